"""Finds a match that keeps the board winnable, or proves that there is none.

Taking stones off never blocks another. So while the player has broken no pair of the dealt line,
the rest of that line still wins. Otherwise a few depth-first searches try in turn, each with its
own taste in moves and its own budget. A taste depends on the position alone, so a search that won
before a hint was followed wins after it too: once there is a hint, following hints wins.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.moves import Match
from py_scripts.mahjong.rules.table import (
    Line,
    Pair,
    Stone,
    Stones,
    are_paired,
    both,
    by_face,
    each,
)

BUDGETS = (300,) * 20 + (14000,)  # positions; short searches escape an early mistake by restarting
WORK_A_SLICE = 400  # in stones looked at

Verdict = Literal["winnable", "lost", "unknown"]


class Advice(NamedTuple):
    verdict: Verdict
    match: Match | None = None  # on a winning line; None unless winnable with stones left


class _BudgetSpentError(Exception):
    pass


def advise(board: Board, budgets: tuple[int, ...] = BUDGETS) -> Search[Advice]:
    if not board.present:
        return Advice("winnable")
    if line := rest_of_line(board):
        return Advice("winnable", board.match_of(line[0]))
    if not are_paired(board.faces):
        return Advice("lost")
    for taste, budget in enumerate(budgets):
        try:
            pair = yield from _Attempt(board.deal, taste, budget).winning_pair(board.present)
        except _BudgetSpentError:
            continue
        return Advice("lost") if pair is None else Advice("winnable", board.match_of(pair))
    return Advice("unknown")


def rest_of_line(board: Board) -> Line:
    """What is left of the dealt line, or nothing once one of its pairs is broken."""
    rest = tuple(pair for pair in board.deal.line if both(pair) & board.present)
    return rest if 2 * len(rest) == board.present.bit_count() else ()


class _Step(NamedTuple):
    present: Stones
    free: list[Stone]
    untried: Iterator[Pair]


class _Attempt:
    def __init__(self, deal: Deal, taste: int, budget: int) -> None:
        self.table, self.faces, self.budget = deal.table, deal.faces, budget
        self.bearing = dict.fromkeys(deal.faces, 0)
        for stone, face in enumerate(deal.faces):
            self.bearing[face] |= 1 << stone
        self.urgency = _urgency(deal, taste)
        self.work = 0

    def winning_pair(self, start: Stones) -> Search[Pair | None]:
        """Keeps its own stack, as a deep chain of generators is slow to resume."""
        yield
        seen: set[Stones] = set()
        path = [self._step(start, self.table.free(start))]
        opening = None
        while path:
            if self.work >= WORK_A_SLICE:
                self.work = 0
                yield
            self.work += 1
            present, free, untried = path[-1]
            if (pair := next(untried, None)) is None:
                path.pop()
                continue
            opening = pair if len(path) == 1 else opening
            if not (after := present ^ both(pair)):
                return opening
            if after in seen:
                continue
            if len(seen) == self.budget:
                raise _BudgetSpentError
            seen.add(after)
            still_free = [stone for stone in free if stone not in pair]
            path.append(self._step(after, still_free + self.table.freed_by(both(pair), present)))
        return None

    def _step(self, present: Stones, free: list[Stone]) -> _Step:
        self.work += 10 + len(free)
        return _Step(present, free, self._pairs(present, free))

    def _pairs(self, present: Stones, free: list[Stone]) -> Iterator[Pair]:
        urgency = self.urgency
        groups = by_face(sorted(free), self.faces)
        for face, group in groups.items():
            if len(group) == (self.bearing[face] & present).bit_count():
                yield group[0], group[1]  # every stone of this face is free, so it can't hurt
                return
        pairs = [pair for group in groups.values() for pair in combinations(group, 2)]
        self.work += len(pairs) // 2
        pairs.sort(key=lambda pair: -urgency[pair[0]] - urgency[pair[1]])
        yield from pairs[:1]
        # Only a position whose best move has failed is worth the cost of this check.
        if len(pairs) > 1 and self._might_clear(present, free):
            yield from pairs[1:]

    def _might_clear(self, present: Stones, free: list[Stone]) -> bool:
        """Plays by a kinder rule: once a face has had a match, its stones may leave singly."""
        self.work += 3 * present.bit_count()
        waiting: dict[int, Stones] = {}
        opened = set()
        while free:
            taken = 0
            for stone in free:
                face = self.faces[stone]
                if face in opened:
                    taken |= 1 << stone
                elif face in waiting:
                    taken |= 1 << stone | waiting[face]
                    opened.add(face)
                else:
                    waiting[face] = 1 << stone
            free = self.table.freed_by(taken, present)
            present ^= taken
        return not present


def _urgency(deal: Deal, taste: int) -> list[int]:
    """Stones that bury many, above all of their own face, should go first. Tastes add noise."""
    table, rng = deal.table, Rng(taste)
    urgency = []
    for stone, face in enumerate(deal.faces):
        buried = sum(30 if deal.faces[other] == face else 10 for other in each(table.below[stone]))
        beside = 4 * (bool(table.left[stone]) + bool(table.right[stone]))
        urgency.append(buried + beside + rng.below(1 + 8 * min(taste, 4)))
    return urgency
