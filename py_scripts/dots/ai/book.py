"""The best lines in the openings of the 3x3 board, which are too wide to search in time.

assets/dots/openings.txt has a row for each position of up to five lines, once for all its mirror
images. tools/levels/dots_book.py writes it.
"""

from functools import cache
from itertools import product

from py_scripts.core.assets import read_asset
from py_scripts.dots.rules.grid import Dot, Grid, Line, Lines, grid_of

SIDE = 3
MOST_LINES = 5

Symmetry = tuple[Line, ...]
"""Where each line goes."""


def book_lines(grid: Grid, drawn: Lines) -> list[Line]:
    """Every line that wins the most boxes, or none if the position is not in the book."""
    if (grid.rows, grid.cols) != (SIDE, SIDE) or drawn.bit_count() > MOST_LINES:
        return []
    key, symmetry = smallest_image(drawn)
    book = _book()
    row = book.index(f"\n{key:06x} ")
    best = int(book[row + 8 : row + 14], 16)
    return [line for line in grid.lines if best >> symmetry[line] & 1]


def smallest_image(drawn: Lines) -> tuple[Lines, Symmetry]:
    """The position that stands for all those equal to this one, and the symmetry that gives it."""
    lines = grid_of(SIDE, SIDE).free(~drawn)
    return min((sum(1 << each[line] for line in lines), each) for each in _symmetries())


@cache
def _book() -> str:
    return read_asset("dots/openings.txt")


@cache
def _symmetries() -> list[Symmetry]:
    """Turns and flips of the board. The two outer sides of a corner box can also change places."""
    grid = grid_of(SIDE, SIDE)
    line_between = {frozenset(grid.ends(line)): line for line in grid.lines}
    symmetries = [
        tuple(
            line_between[frozenset(_moved(dot, *flips) for dot in grid.ends(line))]
            for line in grid.lines
        )
        for flips in product((False, True), repeat=3)
    ]
    for corner in product((0, SIDE), repeat=2):
        one, other = (line for line in grid.lines if corner in grid.ends(line))
        swap = {one: other, other: one}
        symmetries += [tuple(swap.get(line, line) for line in each) for each in symmetries]
    return symmetries


def _moved(dot: Dot, upside_down: bool, mirrored: bool, transposed: bool) -> Dot:
    row, col = SIDE - dot[0] if upside_down else dot[0], SIDE - dot[1] if mirrored else dot[1]
    return (col, row) if transposed else (row, col)
