"""Signs over the maze: arrows that stay, and rings and points that fade."""

from godot import export

from py_scripts.app.board.pieces import Piece, Pieces, Rgba
from py_scripts.boa.rules.board import Board, Cell, Direction, Route
from py_scripts.boa.view.spots import angle_of, point_of, way_of

ARROW, RING, POINTS = range(3)  # as mark.gdshader numbers them
SMALL, LARGE = 0.62, 1.0


def to_next_meal(board: Board, route: Route) -> Route:
    for count, (_, before, after) in enumerate(board.along(route), 1):
        if len(after.snake) != len(before.snake):
            return route[:count]
    return route


class Marks(Pieces):
    most_arrows = export(6)

    def __init__(self) -> None:
        super().__init__()
        self.arrows: list[Piece] = []
        self._route: Route = ()
        self._fading: list[Piece] = []

    def clear(self) -> None:
        self.arrows, self._route, self._fading = [], (), []
        self.fill(())

    def show_route(self, board: Board, route: Route) -> None:
        """A large arrow for the next step, and small ones for a few more."""
        self._route = route
        arrows: list[Piece] = []
        for direction, before, _ in board.along(to_next_meal(board, route)[: self.most_arrows]):
            arrows.append(arrow(before, direction, SMALL if arrows else LARGE))
        self._point(arrows)

    def follow(self, board: Board, step: Direction) -> None:
        """A route stays for as long as the snake keeps to it."""
        self.show_route(board, self._route[1:] if self._route[:1] == (step,) else ())

    def show_open_ways(self, board: Board) -> None:
        """Where a waiting snake can go. Food needs no arrow, which would only hide it."""
        if not self._route:
            steps = board.safe_steps()
            self._point([arrow(board, way, SMALL) for way, it in steps if it.food == board.food])

    def ring(self, cell: Cell, color: Rgba, delay: float = 0.0) -> None:
        self._show(Piece(point_of(cell), color, self.now + delay, (RING, 0, 0), (2.6, 1, 2.6)))

    def score(self, cell: Cell, points: int, color: Rgba, delay: float, size: float) -> None:
        data = POINTS, points, len(str(points))
        self._show(Piece(point_of(cell), color, self.now + delay, data, (size, 1, size)))

    def _point(self, arrows: list[Piece]) -> None:
        before, self.arrows = self.arrows, arrows
        if arrows != before:
            self._show()

    def _show(self, *new: Piece) -> None:
        ended = self.now - self.motion_seconds
        self._fading = [*(mark for mark in self._fading if mark.start > ended), *new]
        self.fill([*self.arrows, *self._fading])


def arrow(board: Board, direction: Direction, size: float) -> Piece:
    """On the cell that the step leads to, or just before it if something stands there."""
    cell, way = board.ahead(direction), way_of(direction)
    x, y, z = point_of(cell, 0.2)
    back = way * 0.45 * (cell in board.food)
    at = x - back.real, y, z - back.imag
    return Piece(at, data=(ARROW, 0, 0), size=(size, 1, size), turn=angle_of(way))
