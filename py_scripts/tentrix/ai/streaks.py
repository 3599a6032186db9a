"""The hint for `scoring=streak`: a plan for the whole tray that keeps the streak alive."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from py_scripts.core.search import Search
from py_scripts.tentrix.ai.solver import best_move, clutter, danger
from py_scripts.tentrix.rules.board import Board, Move, Tray
from py_scripts.tentrix.rules.grid import LINES, SIDE, Blocks, full_lines, indexes
from py_scripts.tentrix.rules.streak import GRACE, NO_STREAK, Streak

BEAM_WIDTH = 30
NODES_A_SLICE = 80
# Worths, in the units of `clutter`.
CLEAR_WORTH, GRACE_WORTH = 22, 9
READY_WORTH = (0, 0, 0, 0, 0, 1, 3, 6, 9, 9, 0)  # of a line, by the blocks in it


class Plan(NamedTuple):
    blocks: Blocks
    tray: Tray
    streak: Streak
    first: Move | None = None


def streak_move(board: Board) -> Search[Move | None]:
    """If the whole tray can be placed, it still can after this move."""
    plans = [Plan(board.blocks, board.tray, board.streak or NO_STREAK)]
    while any(plans[0].tray):
        longer = yield from _extended(plans)
        if not longer:  # staying in the round comes before the streak
            return (yield from best_move(board))
        plans = (yield from _ranked(longer, _rough_cost))[:BEAM_WIDTH]
    return (yield from _ranked(plans, _final_cost))[0].first


def _extended(plans: list[Plan]) -> Search[list[Plan]]:
    found: dict[tuple[Blocks, Tray, Streak], Plan] = {}
    nodes = 0
    for plan in plans:
        for longer in _placements(plan):
            found.setdefault(longer[:3], longer)
            if (nodes := nodes + 1) % NODES_A_SLICE == 0:
                yield
    return list(found.values())


def _placements(plan: Plan) -> Iterator[Plan]:
    kept, missed = plan.streak.after(has_cleared=True), plan.streak.after(has_cleared=False)
    for slot, shape in enumerate(plan.tray):
        if shape and shape not in plan.tray[:slot]:
            rest = (*plan.tray[:slot], None, *plan.tray[slot + 1 :])
            for spot in indexes(shape.spots(plan.blocks)):
                blocks = plan.blocks | shape.blocks << spot
                full = full_lines(blocks)
                first = plan.first or Move(slot, *divmod(spot, SIDE))
                yield Plan(blocks ^ full, rest, kept if full else missed, first)


def _ranked(plans: list[Plan], cost: Callable[[Plan], int]) -> Search[list[Plan]]:
    costs: list[int] = []
    for plan in plans:
        costs.append(cost(plan))
        if len(costs) % NODES_A_SLICE == 0:
            yield
    return [plans[index] for index in sorted(range(len(plans)), key=costs.__getitem__)]


def _rough_cost(plan: Plan) -> int:
    """Blocks in the tray count too, or small pieces would always go first."""
    waiting = sum(len(shape.cells) for shape in plan.tray if shape)
    return clutter(plan.blocks) + 3 * waiting - _streak_worth(plan.streak) - _readiness(plan.blocks)


def _final_cost(plan: Plan) -> int:
    return danger(plan.blocks) - _streak_worth(plan.streak) - 2 * _readiness(plan.blocks)


def _streak_worth(streak: Streak) -> int:
    """The longer a streak, the more it is worth having pieces to spare for it."""
    return CLEAR_WORTH * streak.length + GRACE_WORTH * streak.left * min(streak.length, 9) // GRACE


def _readiness(blocks: Blocks) -> int:
    """Nearly full lines are what the next tray will keep the streak with."""
    return sum([READY_WORTH[(blocks & line).bit_count()] for line in LINES])
