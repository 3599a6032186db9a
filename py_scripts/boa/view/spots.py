"""Where cells are in the scene. A cell is one unit, until the shaders make the rows deeper."""

from math import atan2

from py_scripts.app.board.pieces import Triple
from py_scripts.boa.rules.board import OFFSETS, Cell, Direction, cell_at, place

Spot = complex  # X and Z

HEIGHT = 0.42  # of the walls, and of the middle of all else


def spot_of(cell: Cell) -> Spot:
    row, col = place(cell)
    return complex(col, row)


def point_of(cell: Cell, height: float = HEIGHT) -> Triple:
    row, col = place(cell)
    return col, height, row


def way_of(direction: Direction) -> Spot:
    middle = cell_at(1, 1)
    return spot_of(middle + OFFSETS[direction]) - spot_of(middle)


def angle_of(way: Spot) -> float:
    """About Y, from facing the player."""
    return atan2(way.real, way.imag)
