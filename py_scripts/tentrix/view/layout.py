"""Where things lie on screen, in cells: X to the right of the board's corner and Z down from it."""

from math import ceil, floor, hypot
from typing import NamedTuple

from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE
from py_scripts.tentrix.rules.shapes import Shape

Point = tuple[float, float]  # X, Z

RIM, GAP = 0.24, 0.2
FRAME = SIDE + 2 * RIM
PAD = (FRAME - GAP * (SLOTS - 1)) / SLOTS  # a slot of the tray is a square this wide
NEAR_GAP, FAR_GAP = 0.3, 0.9  # between the board and the tray
FOOT_PIXELS = 30  # kept under the board for the finger that carries a piece to the last row
LARGEST_IN_TRAY, PAD_MARGIN = 0.74, 0.25
SNAP_REACH = 0.85


class Layout(NamedTuple):
    is_beside: bool = False  # else the tray is under the board
    gap: float = NEAR_GAP
    foot: float = 0.0

    @property
    def far_corner(self) -> Point:
        edge, past_tray = SIDE + RIM, SIDE + RIM + self.gap + PAD
        return (past_tray, edge + self.foot) if self.is_beside else (edge, past_tray)

    def middle_of(self, slot: int) -> Point:
        along, away = slot * (PAD + GAP) + PAD / 2 - RIM, SIDE + RIM + self.gap + PAD / 2
        return (away, along) if self.is_beside else (along, away)

    def slot_at(self, point: Point) -> int | None:
        """A slot takes touches from the board's rim to a cell past its own far side."""
        away, along = point if self.is_beside else point[::-1]
        if SIDE + RIM <= away <= SIDE + RIM + self.gap + PAD + 1 and -1 <= along <= SIDE + 1:
            return min(max(0, floor((along + RIM) / FRAME * SLOTS)), SLOTS - 1)
        return None


def layout_for(width: float, height: float) -> Layout:
    """The one that makes the board largest in an area of this many pixels."""
    length = FRAME + NEAR_GAP + PAD
    under = max(0.01, min(width / FRAME, height / length))
    beside = min(width / length, (height - FOOT_PIXELS) / FRAME)
    if beside > under:
        spare = height - FRAME * beside
        return Layout(is_beside=True, foot=max(0, 2 * FOOT_PIXELS - spare) / beside)
    return Layout(gap=min(NEAR_GAP + max(0, height / under - length) / 3, FAR_GAP))


def scale_in_tray(shape: Shape) -> float:
    return min(LARGEST_IN_TRAY, (PAD - 2 * PAD_MARGIN) / max(shape.width, shape.height))


def offsets(shape: Shape) -> list[Point]:
    """Of each block from the piece's middle."""
    left, top = (1 - shape.width) / 2, (1 - shape.height) / 2
    return [(left + col, top + row) for row, col in shape.cells]


def middle_on_board(shape: Shape, move: Move) -> Point:
    return move.col + shape.width / 2, move.row + shape.height / 2


def is_on_board(point: Point) -> bool:
    return 0 <= point[0] < SIDE and 0 <= point[1] < SIDE


def kept_on_board(shape: Shape, middle: Point) -> Point:
    across, down = shape.width / 2, shape.height / 2
    return min(max(across, middle[0]), SIDE - across), min(max(down, middle[1]), SIDE - down)


def is_offered(shape: Shape, middle: Point, is_over_tray: bool) -> bool:
    """Whether a piece held here is meant for the board. Taking it back to the tray is no move."""
    x, z = kept_on_board(shape, middle)
    across, down = abs(middle[0] - x), abs(middle[1] - z)
    if is_over_tray:
        return down <= 0.5 and across <= SNAP_REACH
    return across < shape.width and down < shape.height


def snapped(board: Board, slot: int, shape: Shape, middle: Point) -> Move:
    """The nearest legal move within reach of a piece held here, else the one right under it."""
    col, row = middle[0] - shape.width / 2, middle[1] - shape.height / 2
    around = sorted(
        (hypot(near_row - row, near_col - col), Move(slot, near_row, near_col))
        for near_row in (floor(row), ceil(row))
        for near_col in (floor(col), ceil(col))
    )
    legal = (move for away, move in around if away <= SNAP_REACH and not board.refusal(move))
    return next(legal, around[0][1])
