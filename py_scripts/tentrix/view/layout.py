"""Where things lie on screen, in cells: X to the right of the board's corner and Z down from it."""

from math import ceil, floor, hypot
from typing import NamedTuple

from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE
from py_scripts.tentrix.rules.shapes import Shape

Point = tuple[float, float]  # X, Z
Size = tuple[int, int]  # rows, columns

WHOLE: Size = (SIDE, SIDE)
RIM, GAP = 0.24, 0.2
BACK_RIM = RIM / 2  # more at the back, where the first row's blocks hide some
FRAME = SIDE + 2 * RIM
PAD = (FRAME - GAP * (SLOTS - 1)) / SLOTS  # a slot of the tray is a square this wide
NEAR_GAP, FAR_GAP = 0.3, 0.9  # between the board and the tray
FOOT_PIXELS = 30  # kept under the board for the finger that carries a piece to the last row
LARGEST_IN_TRAY, PAD_MARGIN = 0.74, 0.38
SNAP_REACH = 0.85
SHORTEST_TRAY = 6  # a smaller board is not magnified further
PLAQUE, QUEUE = 1.2, 2.1  # their depths, in a layout's `unit`


class Layout(NamedTuple):
    is_beside: bool = False  # else the tray is under the board
    gap: float = NEAR_GAP
    foot: float = 0.0
    size: Size = WHOLE
    has_plaque: bool = False  # above the board, for the streak or the goals
    has_queue: bool = False  # past the tray, for a puzzle's later pieces

    @property
    def span(self) -> float:
        """The length of the tray."""
        return max(*self.size, SHORTEST_TRAY) + 2 * RIM

    @property
    def unit(self) -> float:
        """What would be one cell on a whole board. It scales all but the board itself."""
        return self.span / FRAME

    @property
    def pad(self) -> float:
        return PAD * self.unit

    @property
    def middle(self) -> Point:
        return self.size[1] / 2, self.size[0] / 2

    @property
    def plaque(self) -> Point:
        return self.size[1] / 2, -RIM / 2 - BACK_RIM - PLAQUE * self.unit / 2

    @property
    def near_corner(self) -> Point:
        x, z = self._point(-self.span / 2, -RIM)
        return x, min(z, -RIM - PLAQUE * self.unit * self.has_plaque)

    @property
    def far_corner(self) -> Point:
        depth = self.gap + self.pad + QUEUE * self.unit * self.has_queue
        x, z = self._point(self.span / 2, self._edge + depth)
        return x, z + self.foot

    def middle_of(self, slot: int) -> Point:
        along = (slot - (SLOTS - 1) / 2) * (PAD + GAP) * self.unit
        return self._point(along, self._edge + self.gap + self.pad / 2)

    def queued(self, number: int, count: int) -> Point:
        """The middle of one of the pieces that come after the tray. Each tray stands apart."""
        steps = [at + at // SLOTS / 2 for at in (number, count - 1)]
        along = (steps[0] - steps[1] / 2) * min(QUEUE * self.unit, self.span / (steps[1] + 1))
        return self._point(along, self._edge + self.gap + self.pad + QUEUE * self.unit * 0.6)

    def slot_at(self, point: Point) -> int | None:
        """A slot takes touches from the board's rim to a cell past its own far side."""
        away, along = point if self.is_beside else point[::-1]
        along -= self.middle[self.is_beside]
        is_along = abs(along) <= self.span / 2 - RIM + 1
        if is_along and self._edge <= away <= self._edge + self.gap + self.pad + self.unit:
            return min(max(0, floor((along / self.span + 0.5) * SLOTS)), SLOTS - 1)
        return None

    @property
    def _edge(self) -> float:
        """The side of the board that faces the tray."""
        return self.size[self.is_beside] + RIM

    def _point(self, along: float, away: float) -> Point:
        """`along` counts from the tray's middle, and `away` from the board's far side."""
        along += self.middle[self.is_beside]
        return (away, along) if self.is_beside else (along, away)


UPRIGHT = Layout()


def layout_for(width: float, height: float, upright: Layout = UPRIGHT) -> Layout:
    """The one that makes the board largest in an area of this many pixels."""
    sideways = upright._replace(is_beside=True)
    (wide, long), (broad, tall) = _extent(upright), _extent(sideways)
    under = max(0.01, min(width / wide, height / long))
    beside = min(width / broad, (height - FOOT_PIXELS) / tall)
    if beside > under:
        spare = height - tall * beside
        return sideways._replace(foot=max(0, 2 * FOOT_PIXELS - spare) / beside)
    return upright._replace(gap=min(NEAR_GAP + max(0, height / under - long) / 3, FAR_GAP))


def _extent(layout: Layout) -> Point:
    (left, top), (right, bottom) = layout.near_corner, layout.far_corner
    return right - left, bottom - top


def scale_in_tray(shape: Shape) -> float:
    return min(LARGEST_IN_TRAY, (PAD - 2 * PAD_MARGIN) / max(shape.width, shape.height))


def offsets(shape: Shape) -> list[Point]:
    """Of each block from the piece's middle."""
    left, top = (1 - shape.width) / 2, (1 - shape.height) / 2
    return [(left + col, top + row) for row, col in shape.cells]


def middle_on_board(shape: Shape, move: Move) -> Point:
    return move.col + shape.width / 2, move.row + shape.height / 2


def is_on_board(point: Point, size: Size = WHOLE) -> bool:
    return 0 <= point[0] < size[1] and 0 <= point[1] < size[0]


def kept_on_board(shape: Shape, middle: Point, size: Size = WHOLE) -> Point:
    across, down, (rows, cols) = shape.width / 2, shape.height / 2, size
    return min(max(across, middle[0]), cols - across), min(max(down, middle[1]), rows - down)


def is_offered(shape: Shape, middle: Point, is_over_tray: bool, size: Size = WHOLE) -> bool:
    """Whether a piece held here is meant for the board. Taking it back to the tray is no move."""
    x, z = kept_on_board(shape, middle, size)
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
