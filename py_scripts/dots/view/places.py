"""Where dots, lines and boxes lie in the scene. A box is one unit wide."""

from math import floor, pi

from godot import Vector3

from py_scripts.app.board.pieces import LONG_AGO, Piece, Rgba, Triple
from py_scripts.dots.rules.grid import Box, Grid, Line

ROW_DEPTH = 1.2  # the camera's tilt shortens it, so that a box looks square
HEIGHT = 0.1  # of the middle of a dot or a line
LINE_WIDTH = 0.124
THICK = (1, 0, 0)  # the data of a rod that stands out


def dot_place(row: float, col: float) -> Triple:
    return col, HEIGHT, row * ROW_DEPTH


def middle_of(grid: Grid, line: Line) -> Triple:
    (top, left), (bottom, right) = grid.ends(line)
    return dot_place((top + bottom) / 2, (left + right) / 2)


def centre_of(grid: Grid, box: Box) -> Triple:
    row, col = divmod(box, grid.cols)
    return col + 0.5, 0, (row + 0.5) * ROW_DEPTH


def rod(grid: Grid, line: Line, color: Rgba, start: float = LONG_AGO) -> Piece:
    if line < grid.horizontals:
        return Piece(middle_of(grid, line), color, start)
    return Piece(middle_of(grid, line), color, start, size=(ROW_DEPTH, 1, 1), turn=-pi / 2)


def box_at(grid: Grid, point: Vector3) -> Box | None:
    row, col = floor(point.z / ROW_DEPTH), floor(point.x)
    return row * grid.cols + col if 0 <= row < grid.rows and 0 <= col < grid.cols else None


def line_near(grid: Grid, point: Vector3, among: list[Line], reach: float) -> Line | None:
    """The nearest line whose hit area, `reach` of a box to either side, holds the point."""
    row, col = point.z / ROW_DEPTH, point.x
    hits = []
    for line in among:
        (top, left), (bottom, right) = grid.ends(line)
        along, across = abs(col - (left + right) / 2), abs(row - (top + bottom) / 2)
        if line >= grid.horizontals:
            along, across = across, along
        if along <= 0.5 and across <= reach:
            hits.append((along + across, line))
    return min(hits)[1] if hits else None
