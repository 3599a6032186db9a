"""Decisions by search, under one budget.

Each is made several times, with ever more sacrifices in sight, and the last answer stands. So a
position too big to solve still gets the answer of the widest search that could finish.
"""

from collections.abc import Sequence
from contextlib import suppress

from py_scripts.core.search import Search
from py_scripts.dots.ai.solver import EXACT, UNLIMITED, OutOfWorkError, Sight, Solver, candidates
from py_scripts.dots.ai.strands import LENGTH, Strand, Web, safe_count

BUDGET = 1_300_000
POLISH = BUDGET // 12
"""What an inexact search may spend on a wider margin, once it has its answer."""
GREEDY = Sight(safe_left=0, cheapest=1)
WIDER = (Sight(0, UNLIMITED), Sight(3, UNLIMITED), EXACT)
SMALL_WEB = 30
"""With up to so many boxes open, an exact endgame costs little more than a greedy one."""


def budget_for(web: Web) -> int:
    """The same work takes more time on a big board, so only its endgame gets all the budget."""
    return BUDGET if web[2] <= SMALL_WEB or not safe_count(web) else BUDGET * 2 // 3


def sights_for(web: Web) -> list[Sight]:
    safe = safe_count(web)
    wider = [sight for sight in WIDER if sight is EXACT or sight.safe_left < safe]
    return wider if web[2] <= SMALL_WEB and safe else [GREEDY, *wider]


class Contest:
    """Finds the best of some moves. The first of `moves` is always the best so far."""

    def __init__(self, web: Web, moves: Sequence[Strand]) -> None:
        self.web, self.moves = web, list(moves)

    def settle(self, solver: Solver, needed: int) -> Search[int]:
        """Finds a move worth `needed`, else the best. Returns what it is worth at least."""
        first = self.moves[0]
        found = yield from self._find(solver, needed, is_hopeful=True)
        if found < needed:
            self._prefer(first)
        while found < needed:
            needed = found
            found = yield from self._find(solver, needed)
        return found

    def widen(self, solver: Solver, value: int) -> Search[None]:
        """Looks for moves worth more than `value`, until there is none."""
        while (found := (yield from self._find(solver, value + 1))) > value:
            value = found

    def _find(self, solver: Solver, target: int, is_hopeful: bool = False) -> Search[int]:
        ceiling = -UNLIMITED
        for move in self.moves[:]:
            if is_hopeful and not move & LENGTH:
                self._prefer(move)  # a safe line not yet refuted beats those that are
            found = yield from solver.bound_after(self.web, move, target)
            if found >= target:
                self._prefer(move)
                return found
            ceiling = max(ceiling, found)
        return ceiling

    def _prefer(self, move: Strand) -> None:
        self.moves.remove(move)
        self.moves.insert(0, move)


def best_strand(web: Web, lead: int) -> Search[Strand]:
    """The strand to open: first one that wins the game, then the one that wins most boxes."""
    contest, left = Contest(web, candidates(web)), budget_for(web)
    with suppress(OutOfWorkError):
        for sight in sights_for(web):
            solver = Solver(left, sight)
            value = yield from contest.settle(solver, 1 - lead)
            if sight is not EXACT:
                solver.budget = min(left, solver.work + POLISH)
            with suppress(OutOfWorkError):
                yield from contest.widen(solver, value)
            left -= solver.work
    return contest.moves[0]


def is_deal_better(rest: Web, boxes: int, sights: Sequence[Sight] = ()) -> Search[bool]:
    """Whether to hand back `boxes`, so that the rival has to move first in the rest."""
    is_better, left = False, budget_for(rest)
    with suppress(OutOfWorkError):
        for sight in sights or sights_for(rest):
            solver = Solver(left, sight)
            is_better = (yield from solver.bound(rest, -boxes)) < -boxes
            left -= solver.work
    return is_better
