"""The face that each tile pulls. It shows what the rules say of the tile, so it is worth reading.

The numbers add up with a tile's motion into one, which scenes/merge/pose.gdshaderinc takes apart.
"""

from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.climb import Climb
from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.puzzle import ROCK, Puzzle
from py_scripts.merge.view.layout import AnyBoard

# Moods, in the order of scenes/merge/faces.svg.
CALM, RIGHT, UP, DOWN, THRILLED, WORRIED, ASLEEP, SAD, COLD, GRUMPY, LEFT = range(0, 11 * 16, 16)
HOLLOW = 15 * 16  # in place of a mood: only an outline
LIT, ICED, DULL = 256, 512, 1024
GLANCES = {(0, 1): RIGHT, (0, -1): LEFT, (-1, 0): UP, (1, 0): DOWN}


def look_of(board: AnyBoard, cell: Cell) -> int:
    """A tile that can merge looks at its partner."""
    value, climb = board.value_at(cell), climb_of(board)
    if value == ROCK:
        return GRUMPY
    if isinstance(board, Puzzle) and board.grid.index_of[cell] in board.frozen:
        return COLD + ICED
    if climb and climb.is_in_danger(value):
        return WORRIED
    glance = CALM
    if partners := board.cluster(cell)[1:]:
        glance = GLANCES[partners[0][0] - cell[0], partners[0][1] - cell[1]]
    return (glance or ASLEEP) + DULL if climb and climb.is_stranded(value) else glance


def delighted(look: int) -> int:
    return look if look == GRUMPY else THRILLED + (look & (ICED | DULL))


def climb_of(board: AnyBoard) -> Climb | None:
    return board.climb if isinstance(board, Board) else None
