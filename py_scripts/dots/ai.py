"""The computer's play."""

from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.dots.grid import Line
from py_scripts.dots.rules import Board


def choose_line(board: Board) -> Search[Line]:
    """Close a box; else give none its third side; else any line."""
    yield
    grid, drawn = board.grid, board.drawn
    free = grid.free(drawn)
    closing = [line for line in free if grid.closed_by(drawn, line)]
    safe = [line for line in free if grid.is_safe(drawn, line)]
    return Rng(board.options.seed + len(free)).choice(closing or safe or free)
