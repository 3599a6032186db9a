"""Null-window alpha-beta over webs. A value is the mover's boxes from here on, less the rival's.

Every search asks whether a value reaches a target, and answers with a bound: at or above the
target the value is at least that, and below it the value is at most that.
"""

from typing import NamedTuple

from py_scripts.core.search import Search
from py_scripts.dots.ai.strands import (
    CHAIN_DEAL,
    LENGTH,
    LONG,
    LOOP_DEAL,
    RING,
    Strand,
    Web,
    cut,
)

UNLIMITED = 1 << 60
SLICE = 3500
CUT_WORK = 20
"""Work is counted in strands handled, plus this much for each cut."""


class Sight(NamedTuple):
    """Which sacrifices a search considers. It considers every safe line."""

    safe_left: int
    """Those made with at most so many safe lines left,"""
    cheapest: int
    """and of those, so many of the cheapest."""


EXACT = Sight(UNLIMITED, UNLIMITED)


class OutOfWorkError(Exception):
    """The search has used up its budget."""


class Solver:
    def __init__(self, budget: int = UNLIMITED, sight: Sight = EXACT) -> None:
        self.budget, self.sight = budget, sight
        self.work = 0
        self._next_pause = 0
        self._known: dict[tuple[Strand, ...], tuple[int, int]] = {}

    def bound(self, web: Web, target: int) -> Search[int]:
        strands, _, boxes = web
        low, high = self._known.get(strands) or (-boxes, boxes)
        if low >= target:
            return low
        if high < target:
            return high
        if self.work >= self._next_pause:
            if self.work >= self.budget:
                raise OutOfWorkError
            self._next_pause = self.work + SLICE
            yield
        self.work += 2 * len(strands)
        best = -boxes
        for strand in candidates(web, self.sight):
            value = yield from self.bound_after(web, strand, target)
            if value >= target:
                self._known[strands] = value, high
                return value
            if value > best:
                best = value
        self._known[strands] = low, best
        return best

    def bound_after(self, web: Web, strand: Strand, target: int) -> Search[int]:
        """Bounds the value of opening this strand."""
        length = strand & LENGTH
        if length < LONG:
            self.work += CUT_WORK + len(web[0])
            return -length - (yield from self.bound(cut(web, strand), 1 - length - target))
        # The rival takes all and moves on, or hands some back: at worst the mean of the two.
        back = LOOP_DEAL if strand - length == RING else CHAIN_DEAL
        if back - length < target:
            return back - length - (back - length - web[2]) % 2
        self.work += CUT_WORK + len(web[0])
        rest = cut(web, strand)
        given = web[2] - rest[2]
        dealt = 2 * back - given + (yield from self.bound(rest, target + given - 2 * back))
        if dealt < target:
            return dealt
        taken = -given - (yield from self.bound(rest, 1 - given - target))
        return min(dealt, taken)

    def value(self, web: Web) -> Search[int]:
        low, high, target = -web[2], web[2], 1
        while low < high:
            found = yield from self.bound(web, target)
            if found >= target:
                low, target = found, found + 1
            else:
                high = target = found
        return low


def candidates(web: Web, sight: Sight = EXACT) -> list[Strand]:
    """The strands worth opening: safe lines that leave the fewest safe, then the cheapest gifts."""
    strands, fours, _ = web
    safe = [strand for strand in strands if not strand & LENGTH]
    moves = safe
    if len(safe) > 1:
        spoiled = {}
        for strand in safe:
            dissolving = strand & ~fours
            spoiled[strand] = len([other for other in safe if other & dissolving])
        moves = sorted(spoiled, key=spoiled.__getitem__, reverse=True)
    if len(safe) > sight.safe_left:
        return moves
    gifts = []
    last_kind = -1
    for strand in strands:
        if strand & LENGTH:
            # Of long strands between the same ends, or of lone short chains, the shortest will do.
            kind = strand | LENGTH if strand & LENGTH >= LONG else 0 if strand < LONG else strand
            if kind != last_kind:
                gifts.append(strand)
            last_kind = kind
    gifts.sort(key=LENGTH.__and__)
    return moves + gifts[: sight.cheapest]
