"""The rules of Number Mahjong: take off free stones in equal pairs until none is left."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.rng import Rng
from py_scripts.core.text import InputError
from py_scripts.mahjong.rules import dealer
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.faces import face_text
from py_scripts.mahjong.rules.moves import (
    Charged,
    Event,
    Hint,
    Match,
    Matched,
    Move,
    Shuffle,
    Shuffled,
    Stuck,
    Won,
)
from py_scripts.mahjong.rules.table import (
    NOT_FREE,
    Face,
    Obstacle,
    Pair,
    Place,
    Stone,
    Stones,
    Table,
    both,
    by_face,
    each,
)

MATCH_POINTS = 10
BEST_COMBO = 5
COMBO_MS = 5000
HINT_COST = 20
SHUFFLE_COST = 50
PAR_MS_A_STONE = 3000
BONUS_A_STONE = 10


class Board(NamedTuple):
    deal: Deal  # the last deal or shuffle
    present: Stones
    size: int  # stones at the round's start
    rng: int
    score: int = 0
    earned: int = 0  # the points of the matches that stand, so that Undo can take them back
    combo: int = 0  # the last match's; 0 when there is none to build on
    matched_at: int = 0
    clock: int = 0
    helps: int = 0  # hints and shuffles paid for

    @staticmethod
    def opening(deal: Deal, rng: Rng) -> Board:
        return Board(deal, deal.table.everything, len(deal.faces), rng.state)

    def __str__(self) -> str:
        return " ".join(f"{place}={face_text(face)}" for place, face in self.stones.items())

    @property
    def table(self) -> Table:
        return self.deal.table

    @property
    def stones(self) -> dict[Place, Face]:
        return {self.table.places[stone]: self.deal.faces[stone] for stone in each(self.present)}

    @property
    def faces(self) -> list[Face]:
        return [self.deal.faces[stone] for stone in each(self.present)]

    @property
    def free(self) -> list[Place]:
        return [self.table.places[stone] for stone in self.table.free(self.present)]

    @property
    def matches(self) -> list[Match]:
        groups = by_face(self.table.free(self.present), self.deal.faces).values()
        return [self.match_of(pair) for group in groups for pair in combinations(group, 2)]

    @property
    def status(self) -> Status:
        if not self.present:
            return "won"
        table, faces, present = self.table, self.deal.faces, self.present
        seen = set()
        for stone in reversed(range(len(faces))):  # the top layers have a pair soonest
            if present >> stone & 1 and table.is_free(stone, present):
                if faces[stone] in seen:
                    return "playing"
                seen.add(faces[stone])
        return "stuck"

    @property
    def can_shuffle(self) -> bool:
        """A shuffle is useless when no two faces are alike, or all are and none needs to move."""
        faces = self.faces
        kinds = len(set(faces))
        if kinds == len(faces):
            return False
        if kinds > 1:
            return True
        if len(faces) % 2:
            return self.status == "stuck"
        return dealer.careful_line(Table(list(self.stones))) is None

    @property
    def can_hint(self) -> bool:
        return self.status == "playing"

    @property
    def par_ms(self) -> int:
        return PAR_MS_A_STONE * self.size

    @property
    def time_bonus(self) -> int:
        """What a win would add now: all of it at once, and half of it at par."""
        return BONUS_A_STONE * self.size * self.par_ms // (self.par_ms + self.clock)

    @property
    def stars(self) -> int:
        """One for a win, one for keeping to par, and one for needing no hint or shuffle."""
        return 0 if self.present else 1 + (self.clock <= self.par_ms) + (not self.helps)

    def combo_at(self, clock: int) -> int:
        """The combo that still runs at this time, or 0."""
        return self.combo if clock - self.matched_at <= COMBO_MS else 0

    def match_of(self, pair: Pair) -> Match:
        return Match(self.table.places[min(pair)], self.table.places[max(pair)])

    def obstacle(self, place: Place) -> Obstacle | None:
        """Why a stone is not free."""
        return self.table.obstacle(self._stone_at(place), self.present)

    def blockers(self, place: Place) -> list[Place]:
        """The stones that lie on a stone, or else those that hem it in."""
        blocking = self.table.blockers(self._stone_at(place), self.present)
        return [self.table.places[other] for other in each(blocking)]

    def play(self, move: Move) -> tuple[Board, list[Event]]:
        if not self.present:
            raise InputError("the round is over: no stone is left")
        now = self._replace(clock=max(self.clock, move.at or 0))
        match move:
            case Match(first, second):
                return now._match(first, second)
            case Shuffle():
                return now._shuffle() if self.can_shuffle else (self, [])
            case Hint():
                if not self.can_hint:
                    raise InputError("there is no free pair to hint at: undo or shuffle")
                return now._charge(HINT_COST)

    def taken_back_to(self, before: Board) -> Board:
        """Undo takes back the stones and their points, but not the time or the penalties."""
        score = max(0, self.score - max(0, self.earned - before.earned))
        return before._replace(score=score, combo=0, clock=self.clock, helps=self.helps)

    def _stone_at(self, place: Place) -> Stone:
        return self.table.stone_in(self.present, place)

    def _free_pair(self, first: Place, second: Place) -> Pair:
        pair = self._stone_at(first), self._stone_at(second)
        if first == second:
            raise InputError("the stone at {place} can't match itself", place=first)
        for place in (first, second):
            if obstacle := self.obstacle(place):
                raise InputError(NOT_FREE[obstacle], place=place)
        one, other = (face_text(self.deal.faces[stone]) for stone in pair)
        if one != other:
            raise faces_differ(one, first, other, second)
        return pair

    def _match(self, first: Place, second: Place) -> tuple[Board, list[Event]]:
        pair = self._free_pair(first, second)
        combo = min(self.combo_at(self.clock) + 1, BEST_COMBO)
        points = MATCH_POINTS * combo
        after = self._earn(points)._replace(
            present=self.present ^ both(pair), combo=combo, matched_at=self.clock
        )
        freed = tuple(self.table.places[s] for s in self.table.freed_by(both(pair), self.present))
        matched = Matched(first, second, self.deal.faces[pair[0]], points, combo, freed)
        if after.status == "won":
            return after._earn(after.time_bonus), [matched, Won(after.time_bonus, after.stars)]
        if after.status == "stuck":
            return after, [matched, Stuck(after.present.bit_count())]
        return after, [matched]

    def _shuffle(self) -> tuple[Board, list[Event]]:
        stones, rng = self.stones, Rng(self.rng)
        deal = dealer.shuffle(list(stones), list(stones.values()), rng)
        paid, events = self._charge(SHUFFLE_COST)
        after = paid._replace(deal=deal, present=deal.table.everything, rng=rng.state)
        journeys = zip(stones, deal.table.places, strict=True)
        moved = tuple((old, new) for old, new in journeys if old != new)
        return after, [Shuffled(after.stones, moved), *events]

    def _earn(self, points: int) -> Board:
        return self._replace(score=self.score + points, earned=self.earned + points)

    def _charge(self, cost: int) -> tuple[Board, list[Event]]:
        taken = min(cost, self.score)
        return self._replace(score=self.score - taken, helps=self.helps + 1), [Charged(taken)]


def faces_differ(one: str, first: Place, other: str, second: Place) -> InputError:
    return InputError(
        "the faces differ: {one} at {first} and {other} at {second}",
        one=one,
        first=first,
        other=other,
        second=second,
    )
