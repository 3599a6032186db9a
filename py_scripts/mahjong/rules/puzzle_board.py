"""The table of a journey's level or a challenge: no clock, no shuffle, and special stones.

Gold stones are there to be collected. Locked ones wait until every key is gone. A wild stone
matches any other. An ember must be taken within its count of matches.
"""

from __future__ import annotations

from itertools import combinations
from typing import Literal, NamedTuple

from py_scripts.core.text import InputError
from py_scripts.mahjong.rules.board import MATCH_POINTS, faces_differ
from py_scripts.mahjong.rules.faces import WILD, are_alike, face_text
from py_scripts.mahjong.rules.moves import Event, Match, Matched, Stuck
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
    each,
)

GOLD_POINTS = 20

MarkKind = Literal["gold", "key", "lock", "ember"]


class Mark(NamedTuple):
    kind: MarkKind
    left: int = 0  # the matches that an ember has left


class Unlocked(NamedTuple):
    places: tuple[Place, ...]


class Burnt(NamedTuple):
    places: tuple[Place, ...]


PuzzleEvent = Event | Unlocked | Burnt


class Setting(NamedTuple):
    """A puzzle's stones before the first match. A stone has at most one mark."""

    table: Table
    faces: tuple[Face, ...]
    gold: Stones = 0
    keys: Stones = 0
    locks: Stones = 0
    embers: tuple[tuple[Stone, int], ...] = ()  # each with the last match that can take it

    def made(self, present: Stones) -> int:
        """How many matches it took to leave these stones."""
        return (len(self.faces) - present.bit_count()) // 2

    def locked(self, present: Stones) -> Stones:
        return self.locks & present if self.keys & present else 0

    def burnt(self, present: Stones) -> Stones:
        made = self.made(present)
        return present & sum(1 << stone for stone, last in self.embers if last <= made)

    def free(self, present: Stones) -> list[Stone]:
        unlocked = present ^ self.locked(present)
        # Searches spend most of their time here, so Table.is_free is written out.
        return [
            stone
            for stone, bit, above, left, right in self.table.surroundings
            if bit & unlocked and not (above & present or (left & present and right & present))
        ]

    def pairs(self, present: Stones) -> list[Pair]:
        if self.embers and self.burnt(present):
            return []
        faces, pairs = self.faces, combinations(self.free(present), 2)
        if WILD in faces:
            return [(one, other) for one, other in pairs if are_alike(faces[one], faces[other])]
        return [(one, other) for one, other in pairs if faces[one] == faces[other]]


class PuzzleBoard(NamedTuple):
    setting: Setting
    present: Stones

    @property
    def table(self) -> Table:
        return self.setting.table

    @property
    def stones(self) -> dict[Place, Face]:
        return {self.table.places[stone]: self.setting.faces[stone] for stone in each(self.present)}

    @property
    def marks(self) -> dict[Place, Mark]:
        setting, made = self.setting, self.setting.made(self.present)
        marks = {stone: Mark("ember", last - made) for stone, last in setting.embers}
        marks |= dict.fromkeys(each(setting.gold), Mark("gold"))
        marks |= dict.fromkeys(each(setting.keys), Mark("key"))
        marks |= dict.fromkeys(each(setting.locked(self.present)), Mark("lock"))
        places = self.table.places
        return {places[stone]: mark for stone, mark in marks.items() if self.present >> stone & 1}

    @property
    def free(self) -> list[Place]:
        return [self.table.places[stone] for stone in self.setting.free(self.present)]

    @property
    def matches(self) -> list[Match]:
        return [self.match_of(pair) for pair in self.setting.pairs(self.present)]

    @property
    def gold_taken(self) -> int:
        return (self.setting.gold & ~self.present).bit_count()

    @property
    def score(self) -> int:
        return MATCH_POINTS * self.setting.made(self.present) + GOLD_POINTS * self.gold_taken

    def match_of(self, pair: Pair) -> Match:
        return Match(self.table.places[min(pair)], self.table.places[max(pair)])

    def obstacle(self, place: Place) -> Obstacle | Literal["locked"] | None:
        """Why a stone is not free."""
        stone = self.table.stone_in(self.present, place)
        if self.setting.locked(self.present) >> stone & 1:
            return "locked"
        return self.table.obstacle(stone, self.present)

    def blockers(self, place: Place) -> list[Place]:
        """The keys that a locked stone waits for, or else the stones in its way."""
        if self.obstacle(place) == "locked":
            return self._places(self.setting.keys & self.present)
        return self._places(self.table.blockers(self.table.stone_at[place], self.present))

    def play(self, match: Match) -> tuple[PuzzleBoard, list[PuzzleEvent]]:
        setting, pair = self.setting, self._free_pair(match.first, match.second)
        after = PuzzleBoard(setting, self.present ^ both(pair))
        face = max((setting.faces[stone] for stone in pair), key=lambda face: face != WILD)
        were_free = self.free
        freed = tuple(place for place in after.free if place not in were_free)
        points = after.score - self.score
        events: list[PuzzleEvent] = [Matched(match.first, match.second, face, points, 1, freed)]
        if opened := setting.locked(self.present) & ~setting.locked(after.present):
            events.append(Unlocked(tuple(self._places(opened))))
        if burnt := setting.burnt(after.present):
            events.append(Burnt(tuple(self._places(burnt))))
        elif after.present and not setting.pairs(after.present):
            events.append(Stuck(after.present.bit_count()))
        return after, events

    def _places(self, stones: Stones) -> list[Place]:
        return [self.table.places[stone] for stone in each(stones)]

    def _free_pair(self, first: Place, second: Place) -> Pair:
        pair = self.table.stone_in(self.present, first), self.table.stone_in(self.present, second)
        if first == second:
            raise InputError("the stone at {place} can't match itself", place=first)
        for place in (first, second):
            if obstacle := self.obstacle(place):
                raise InputError(NOT_FREE[obstacle], place=place)
        faces = [self.setting.faces[stone] for stone in pair]
        if not are_alike(*faces):
            one, other = map(face_text, faces)
            raise faces_differ(one, first, other, second)
        return pair
