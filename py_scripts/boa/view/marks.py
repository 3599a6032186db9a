"""Signs over the maze: arrows that stay, and rings and points that fade."""

from collections.abc import Iterable, Iterator
from math import atan2

from py_scripts.app.board.pieces import Piece, Pieces, Rgba, rgba
from py_scripts.boa.rules.board import Board, Cell, Direction, Route
from py_scripts.boa.view.arena import point_of
from py_scripts.boa.view.serpent import way_of

ARROW, RING, POINTS = range(3)  # as mark.gdshader numbers them
WHITE, OPEN_WAY = rgba("#ffffff"), rgba("#c8ffd2", 0.9)
HINTED_STEPS = 5


def arrow(cell: Cell, direction: Direction, color: Rgba, size: float) -> Piece:
    way = way_of(direction)
    turn = atan2(way.real, way.imag)
    return Piece(point_of(cell), color, data=(ARROW, 0, 0), size=(size, 1, size), turn=turn)


def route_arrows(board: Board, route: Route) -> Iterator[Piece]:
    """A large arrow for the next step, and small ones for a few more, as far as the next meal."""
    for is_later, (direction, before, after) in enumerate(board.along(route[:HINTED_STEPS])):
        yield arrow(before.ahead(direction), direction, WHITE, 0.7 if is_later else 1.15)
        if len(after.snake) != len(before.snake):
            return


def open_ways(board: Board) -> Iterator[Piece]:
    """Where a waiting snake can go. Food needs no arrow, which would only hide it."""
    for direction, after in board.safe_steps():
        if after.food == board.food:
            yield arrow(board.ahead(direction), direction, OPEN_WAY, 0.7)


class Marks(Pieces):
    def __init__(self) -> None:
        super().__init__()
        self.arrows: list[Piece] = []
        self._fading: list[Piece] = []

    def clear(self) -> None:
        self.arrows, self._fading = [], []
        self.fill(())

    def point(self, arrows: Iterable[Piece]) -> None:
        before, self.arrows = self.arrows, list(arrows)
        if self.arrows != before:
            self._show()

    def ring(self, cell: Cell, color: Rgba = WHITE, delay: float = 0.0) -> None:
        self._show(Piece(point_of(cell), color, self.now + delay, (RING, 0, 0), (3, 1, 3)))

    def score(self, cell: Cell, points: int, color: Rgba, delay: float) -> None:
        data = POINTS, points, len(str(points))
        self._show(Piece(point_of(cell), color, self.now + delay, data, (2.4, 1, 2.4)))

    def _show(self, *new: Piece) -> None:
        ended = self.now - self.motion_seconds
        self._fading = [*(mark for mark in self._fading if mark.start > ended), *new]
        self.fill([*self.arrows, *self._fading])
