"""The solver's answers for real boards, with or without boxes on offer."""

from py_scripts.core.search import Search
from py_scripts.dots.ai.captures import next_offer, take_all
from py_scripts.dots.ai.solver import Solver, candidates
from py_scripts.dots.ai.strands import collapse
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Grid, Line, Lines


def value_of(solver: Solver, grid: Grid, drawn: Lines) -> Search[int]:
    """The mover's boxes from here on, less the rival's."""
    taken, cleared = take_all(grid, drawn)
    rest = yield from solver.value(collapse(grid, cleared)[0])
    back = _cheapest_deal(grid, drawn)
    return max(taken + rest, taken - 2 * back - rest) if back else taken + rest


def line_value(solver: Solver, grid: Grid, drawn: Lines, line: Line) -> Search[int]:
    """The same, if the mover starts with this line."""
    closed = len(grid.closed_by(drawn, line))
    after = yield from value_of(solver, grid, drawn | 1 << line)
    return closed + after if closed else -after


def line_reaching(solver: Solver, board: Board, target: int) -> Search[Line | None]:
    """A line that is worth at least the target to the mover, if there is one."""
    yield
    grid, drawn = board.grid, board.drawn
    taken, cleared = take_all(grid, drawn)
    web, openings = collapse(grid, cleared)
    offer = next_offer(grid, drawn)
    if offer is None:
        for strand in candidates(web):
            if (yield from solver.bound_after(web, strand, target)) >= target:
                return openings[strand][0]
        return None
    yield
    if (yield from solver.bound(web, target - taken)) >= target - taken:
        return offer.take
    if back := _cheapest_deal(grid, drawn):
        most = taken - 2 * back - target
        if (yield from solver.bound(web, most + 1)) <= most:
            return offer.take if offer.deal is None else offer.deal
    return None


def _cheapest_deal(grid: Grid, drawn: Lines) -> int:
    """The boxes that a double-deal would hand back after the free captures, or 0 for no deal."""
    while offer := next_offer(grid, drawn):
        if offer.deal is not None:
            return offer.boxes
        drawn |= 1 << offer.take
    return 0
