"""The shape of a maze on screen: an island of floor with a thin rim, and blocks that stand on it.

The walls that only enclose a maze become the rim, which leaves more of the screen to the cells.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from math import pi
from typing import NamedTuple

from py_scripts.boa.rules.board import STRIDE, Board

Square = tuple[int, int]  # column and row; it may lie outside the grid

# A cell's corners, each turned a quarter about Y from the one before, and its two sides there.
CORNERS = (
    ((-1, 0), (0, -1)),
    ((0, 1), (-1, 0)),
    ((1, 0), (0, 1)),
    ((0, -1), (1, 0)),
)


class Shape(IntEnum):
    """How the face of a wall runs through a quarter of a cell."""

    STRAIGHT = 0
    CONVEX = 1
    CONCAVE = 2
    SOLID = 3


class Quarter(NamedTuple):
    x: float
    z: float
    shape: Shape
    turn: float  # unturned, a straight face looks along -X, and a corner along -X and -Z


def island_of(board: Board) -> tuple[set[Square], set[Square]]:
    """All of the island's squares, and those of them that are blocks."""
    maze = board.maze
    open_cells = {*maze.distances(board.snake[0]), *maze.menu}
    floor, blocks = (
        {(it % STRIDE, it // STRIDE) for it in cells} for cells in (open_cells, maze.walls)
    )
    island = floor | blocks
    unsure = sorted(blocks)
    while unsure:  # walls wear away from the corners inwards
        x, z = unsure.pop()
        across, along = {(x - 1, z), (x + 1, z)}, {(x, z - 1), (x, z + 1)}
        if (x, z) in blocks and not across <= island and not along <= island:
            island.remove((x, z))
            blocks.remove((x, z))
            unsure += across | along
    return island, blocks


def block_quarters(blocks: set[Square]) -> Iterator[Quarter]:
    for square in sorted(blocks):
        yield from _quarters(square, blocks, is_solid=True)


def rim_quarters(island: set[Square]) -> Iterator[Quarter]:
    around = {(x + dx, z + dz) for x, z in island for dx, dz in product((-1, 0, 1), repeat=2)}
    for square in sorted(around - island):
        yield from (it for it in _quarters(square, island, False) if it.shape is not Shape.SOLID)


def _quarters(square: Square, others: set[Square], is_solid: bool) -> Iterator[Quarter]:
    """`others` are the solid squares, or else the open ones."""
    x, z = square
    for turns, ((ax, az), (bx, bz)) in enumerate(CORNERS):
        beside = (x + ax, z + az), (x + bx, z + bz), (x + ax + bx, z + az + bz)
        first, second, diagonal = ((it in others) != is_solid for it in beside)
        if first or second:
            shape = Shape.CONVEX if first and second else Shape.STRAIGHT
        else:
            shape = Shape.CONCAVE if diagonal else Shape.SOLID
        turn = (turns - (second and not first)) * pi / 2
        yield Quarter(x + (ax + bx) / 4, z + (az + bz) / 4, shape, turn)
