"""The hint: a plan for the whole tray that leaves the board as open as it can."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from py_scripts.core.search import Search
from py_scripts.tentrix.rules.board import Board, Move, Tray
from py_scripts.tentrix.rules.grid import (
    EVERY_CELL,
    LEFT_COLUMN,
    RIGHT_COLUMN,
    SIDE,
    TOP_ROW,
    Blocks,
    indexes,
)
from py_scripts.tentrix.rules.shapes import SHAPE_OF

BEAM_WIDTH = 24
NODES_A_SLICE = 100
BOTTOM_ROW = TOP_ROW << SIDE * (SIDE - 1)
# What it costs to have no room for the shapes that most often end a round.
AWKWARD = {"###/###/###": 24, "#####": 10, "#/#/#/#/#": 10} | dict.fromkeys(
    ("###/#../#..", "###/..#/..#", "#../#../###", "..#/..#/###"), 5
)


class Plan(NamedTuple):
    blocks: Blocks
    tray: Tray
    first: Move | None = None


def best_move(board: Board) -> Search[Move | None]:
    """If the whole tray can be placed, it still can after this move."""
    start = Plan(board.blocks, board.tray)
    plan = yield from _best_plan(start, BEAM_WIDTH)
    if any(plan.tray):
        # The beam may have dropped the only way, so try all: at most 3 x 100 x 2 x 100 pairs.
        plan = yield from _best_plan(start, None)
    return plan.first


def _best_plan(start: Plan, width: int | None) -> Search[Plan]:
    """Of the plans that place the most pieces, the one with the safest board."""
    plans = [start]
    while longer := (yield from _extended(plans)):
        plans = longer if width is None else (yield from _ranked(longer, clutter))[:width]
    return (yield from _ranked(plans, danger))[0]


def _extended(plans: list[Plan]) -> Search[list[Plan]]:
    found: dict[tuple[Blocks, Tray], Plan] = {}
    nodes = 0
    for plan in plans:
        nodes += 1
        for longer in _placements(plan):
            nodes += 1
            found.setdefault((longer.blocks, longer.tray), longer)
        if nodes >= NODES_A_SLICE:
            nodes = 0
            yield
    return list(found.values())


def _placements(plan: Plan) -> Iterator[Plan]:
    for slot, shape in enumerate(plan.tray):
        if shape and shape not in plan.tray[:slot]:
            rest = (*plan.tray[:slot], None, *plan.tray[slot + 1 :])
            for spot in indexes(shape.spots(plan.blocks)):
                first = plan.first or Move(slot, *divmod(spot, SIDE))
                yield Plan(shape.dropped(plan.blocks, spot), rest, first)


def _ranked(plans: list[Plan], cost: Callable[[Blocks], int]) -> Search[list[Plan]]:
    """The cheapest first. Blocks in the tray count too, or small pieces would always go first."""
    costs: list[int] = []
    for plan in plans:
        waiting = sum(len(shape.cells) for shape in plan.tray if shape)
        costs.append(cost(plan.blocks) + 3 * waiting)
        if len(costs) % NODES_A_SLICE == 0:
            yield
    return [plans[index] for index in sorted(range(len(plans)), key=costs.__getitem__)]


def clutter(blocks: Blocks) -> int:
    """Counts blocks, the edges of the free space, and free cells shut in on three or four sides."""
    free = EVERY_CELL ^ blocks
    left, right = free & (blocks << 1 | LEFT_COLUMN), free & (blocks >> 1 | RIGHT_COLUMN)
    above, below = free & (blocks << SIDE | TOP_ROW), free & (blocks >> SIDE | BOTTOM_ROW)
    # Each run of free cells has two ends, so one side counts for both.
    runs = left.bit_count() + above.bit_count()
    nooks = left & right & (above | below) | above & below & (left | right)
    holes = left & right & above & below
    return 2 * blocks.bit_count() + 4 * runs + 2 * nooks.bit_count() + 3 * holes.bit_count()


def danger(blocks: Blocks) -> int:
    shut_out = sum(cost for text, cost in AWKWARD.items() if not SHAPE_OF[text].spots(blocks))
    return clutter(blocks) + shut_out
