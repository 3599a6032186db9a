"""A board drawn as text, for the journey's file.

+-+.+    `+` is a dot, `-` and `|` are drawn lines, and `.` is a free line or an open box.
|#|..    `#` is a rock: a box that is closed from the start, and nobody's.
+-+.+
"""

from collections.abc import Sequence

from py_scripts.core.text import InputError, quoted
from py_scripts.dots.rules.grid import Grid, Line, Lines, grid_of
from py_scripts.dots.rules.options import LONGEST_SIDE


def drawing_of(grid: Grid, drawn: Lines) -> tuple[str, ...]:
    cells = [["."] * (2 * grid.cols + 1) for _ in range(2 * grid.rows + 1)]
    for row in cells[::2]:
        row[::2] = "+" * (grid.cols + 1)
    for line in grid.free(~drawn):
        down, across = _place(grid, line)
        cells[down][across] = "-" if line < grid.horizontals else "|"
    for box in grid.boxes:
        if grid.sides_drawn(drawn, box) == 4:
            cells[box // grid.cols * 2 + 1][box % grid.cols * 2 + 1] = "#"
    return tuple(map("".join, cells))


def read_drawing(rows: Sequence[str]) -> tuple[Grid, Lines]:
    sizes = range(3, 2 * LONGEST_SIDE + 2, 2)
    if len(rows) not in sizes or len(rows[0]) not in sizes:
        raise InputError(
            "a board is an odd number of rows and of columns, from 3 to {most}", most=sizes[-1]
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                "the board's row {number} has {count} marks, not {wanted}",
                number=number,
                count=len(row),
                wanted=len(rows[0]),
            )
    grid = grid_of(len(rows) // 2, len(rows[0]) // 2)
    places = {line: _place(grid, line) for line in grid.lines}
    drawn = sum(1 << line for line, (down, across) in places.items() if rows[down][across] != ".")
    for number, (row, meant) in enumerate(zip(rows, drawing_of(grid, drawn), strict=True), 1):
        if row != meant:
            raise InputError(
                "the board's row {number} is {text}; try {other}",
                number=number,
                text=quoted(row),
                other=quoted(meant),
            )
    return grid, drawn


def _place(grid: Grid, line: Line) -> tuple[int, int]:
    (top, left), (bottom, right) = grid.ends(line)
    return top + bottom, left + right
