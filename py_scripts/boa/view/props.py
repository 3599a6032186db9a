"""What stands in the maze: food, gates, arrows, plates and doors."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from godot import export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces
from py_scripts.boa.rules.board import Board, Cell
from py_scripts.boa.view.models import FITTINGS, PROPS, props_mesh
from py_scripts.boa.view.spots import HEIGHT, angle_of, point_of, way_of

MODEL_NUMBERS = {name: number for number, name in enumerate(PROPS)}
ON_TOP = {"sleeping frog": 0.9, "padlock": 0.95}  # of a plinth or a gate, and this much smaller
SINKS_BY = {"door": 0.6, "plate": 0.06}

Prop = tuple[Cell, str]


class Motion(IntEnum):
    """As prop_motion.gdshaderinc numbers them."""

    APPEAR = 0
    VANISH = 1
    WOBBLE = 2
    SINK = 3
    RISE = 4
    TREMBLE = 5


def props_of(board: Board) -> Iterator[Prop]:
    maze = board.maze
    for cell in board.food:
        if cell in maze.frogs and board.frogs_block:
            yield from ((cell, "plinth"), (cell, "sleeping frog"))
        else:
            yield cell, maze.menu[cell]
    for cell in maze.gates if board.is_locked else ():
        yield from ((cell, "gate"), (cell, "padlock"))
    for cell in maze.doors:
        yield from ((cell, "door"), (cell, "doorway"))
    yield from ((cell, "arrow") for cell in maze.arrows)
    yield from ((cell, "plate") for cell in maze.plates)


def sunken(board: Board) -> set[Prop]:
    """The plates that are pressed, and the doors that are open."""
    plates = {(cell, "plate") for cell in board.maze.plates if cell in board.snake}
    return plates | {(cell, "door") for cell in board.maze.doors if board.obstacle(cell) != "door"}


class Props(Pieces):
    food_size = export(1.06)

    shadows = onready(Pieces, "Shadows")

    def __init__(self) -> None:
        super().__init__()
        self.standing: dict[Prop, Piece] = {}
        self.sunk: set[Prop] = set()
        self._leaving: list[Piece] = []
        self._board: Board

    def _ready(self) -> None:
        super()._ready()
        self.multimesh.mesh = props_mesh()

    def lay_out(self, board: Board, delay: float | None = None) -> None:
        """With a delay, everything pops up after it."""
        self._board, self.sunk, self._leaving = board, sunken(board), []
        start = LONG_AGO if delay is None else self.now + delay
        self.standing = {prop: self._piece(prop, Motion.APPEAR, start) for prop in props_of(board)}
        self.standing |= {prop: self._piece(prop, Motion.SINK, start) for prop in self.sunk}
        self._show()

    def follow(self, board: Board, delay: float = 0.0) -> None:
        """What has gone shrinks away, what is new pops up, and doors sink or rise."""
        before, was_sunk = self.standing, self.sunk
        self._board, self.sunk, props = board, sunken(board), set(props_of(board))
        if props == set(before) and self.sunk == was_sunk:
            return
        now = self.now
        start = now + delay
        self.standing = {
            it: before.get(it) or self._piece(it, Motion.APPEAR, start) for it in props
        }
        for prop in self.sunk ^ was_sunk:
            motion = Motion.SINK if prop in self.sunk else Motion.RISE
            self.standing[prop] = self._piece(prop, motion, start)
        self._leaving = [old for old in self._leaving if old.start + self.motion_seconds > now]
        self._leaving += (self._piece(it, Motion.VANISH, start) for it in before.keys() - props)
        self._show()

    def stir(self, cells: Iterable[Cell], motion: Motion) -> None:
        stirred, now = set(cells), self.now
        if props := [prop for prop in self.standing.keys() - self.sunk if prop[0] in stirred]:
            self.standing |= {prop: self._piece(prop, motion, now) for prop in props}
            self._show()

    def _piece(self, prop: Prop, motion: Motion, start: float) -> Piece:
        cell, model = prop
        x, y, z = point_of(cell)
        size = ON_TOP.get(model, 1.0 if model in FITTINGS else self.food_size)
        at = (
            (x, y + 0.36, z + 0.12)
            if model in ON_TOP
            else (x, y, z + 0.1 * (model not in FITTINGS))
        )
        turn = angle_of(way_of(self._board.maze.arrows[cell])) if model == "arrow" else 0.0
        data = MODEL_NUMBERS[model], motion, model in FITTINGS
        return Piece(at, (SINKS_BY.get(model, 0), 0, 0, 1), start, data, (size, size, size), turn)

    def _show(self) -> None:
        pieces, lead = [*self.standing.values(), *self._leaving], self.shadows.now - self.now
        self.fill(pieces)
        on_floor = (it for it in pieces if it.at[1] == HEIGHT and not it.data[2])
        self.shadows.fill(it._replace(start=it.start + lead) for it in on_floor)
