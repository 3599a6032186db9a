"""Perfect play, for the small positions of the journey and the challenges.

Frozen: a server checks the rival's lines against it. The choice depends only on the drawn lines and
on exact values, never on how the solver finds them.
"""

from collections.abc import Iterator

from py_scripts.core.search import Search
from py_scripts.dots.ai.captures import take_all
from py_scripts.dots.ai.proof import line_value, value_of
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.rules.grid import Grid, Line, Lines


def perfect_line(grid: Grid, drawn: Lines, solver: Solver | None = None) -> Search[Line]:
    """Of the lines that win the most boxes, the greediest, and of those the lowest."""
    solver = solver or Solver()
    best = yield from value_of(solver, grid, drawn)
    for line in _greediest_first(grid, drawn):
        yield
        if (yield from line_value(solver, grid, drawn, line)) == best:
            return line
    raise ValueError("no line is left to draw")


def _greediest_first(grid: Grid, drawn: Lines) -> Iterator[Line]:
    free = grid.free(drawn)
    yield from (line for line in free if grid.closed_by(drawn, line))
    others = [line for line in free if not grid.closed_by(drawn, line)]
    yield from sorted(others, key=lambda line: cost_of(grid, drawn, line))


def cost_of(grid: Grid, drawn: Lines, line: Line) -> int:
    """How many boxes a line leaves on offer to the other side, or -1 if it closes a box."""
    return -1 if grid.closed_by(drawn, line) else take_all(grid, drawn | 1 << line)[0]


def most_boxes(grid: Grid, drawn: Lines, solver: Solver | None = None) -> Search[int]:
    """How many of the open boxes the side to move gets if both sides play perfectly."""
    lead = yield from value_of(solver or Solver(), grid, drawn)
    return (open_boxes(grid, drawn) + lead) // 2


def open_boxes(grid: Grid, drawn: Lines) -> int:
    return sum(grid.sides_drawn(drawn, box) < 4 for box in grid.boxes)
