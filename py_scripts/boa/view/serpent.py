"""The snake in 3D: a head, and a chain of spheres with a smaller one between each two."""

from collections.abc import Iterator, Sequence
from math import atan2, remainder, tau

from godot import Node3D, Tween, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, rgba
from py_scripts.boa.rules.board import OFFSETS, TIP, Direction, Snake, cell_at, place
from py_scripts.boa.view.arena import HEIGHT
from py_scripts.boa.view.modelling import mesh_of
from py_scripts.boa.view.models import FACES

Spot = complex  # X and Z

GREEN, LINK_GREEN, TIP_YELLOW = rgba("#00ff00"), rgba("#00d01a"), rgba("#ffe03a")
PLAIN, SPOTTED, STRIPED = range(3)  # as body.gdshader numbers them
THICKEST, THINNEST, TIP_SIZES, LINK = 0.84, 0.72, (0.58, 0.7), 0.72
LUNGE, LUNGE_SECONDS, TURN_SECONDS = 0.3, 0.16, 0.1
SWALLOW_SECONDS = 0.05  # for each segment


def spot_of(cell: int) -> Spot:
    row, col = place(cell)
    return complex(col, row)


def way_of(direction: Direction) -> Spot:
    middle = cell_at(1, 1)
    return spot_of(middle + OFFSETS[direction]) - spot_of(middle)


class Serpent(Node3D):
    head = onready(Pieces, "Head")
    body = onready(Pieces, "Body")

    def __init__(self) -> None:
        self.snake: Snake = ()
        self.face = "keen"
        self._from: Sequence[Spot] = ()
        self._to: Sequence[Spot] = ()
        self._start, self._seconds, self._angle = LONG_AGO, 1.0, 0.0
        self._swallowing: Tween | None = None

    def _ready(self) -> None:
        self.head.multimesh.mesh = mesh_of(list(FACES.values()))

    def lay_out(self, snake: Snake, face: str = "keen") -> None:
        self.snake, self.face = snake, face
        self._from = self._to = [spot_of(cell) for cell in snake]
        self._show(self._to[0] - self._to[1] if len(snake) > 1 else 1j, seconds=0)

    def glide(self, snake: Snake, direction: Direction, seconds: float) -> None:
        """From wherever the segments are now. A new one comes out of the old tail."""
        here = self._spots_now()
        self.snake, self._from = snake, [*here, here[-1]][: len(snake)]
        self._to = [spot_of(cell) for cell in snake]
        self._show(way_of(direction), seconds)

    def lunge(self, direction: Direction, face: str = "keen") -> None:
        """The head knocks against something and springs back."""
        way, self.face = way_of(direction), face
        self._from = [self._to[0] + way * LUNGE, *self._spots_now()[1:]]
        self._show(way, LUNGE_SECONDS)

    def swallow(self) -> None:
        """A bulge runs down the body."""
        if self._swallowing:
            self._swallowing.kill()
        self._swallowing = self.create_tween()
        end = len(self.snake) + 2.0
        bulge = self._swallowing.tween_property(
            self.body.shader, "shader_parameter/bulge", end, end * SWALLOW_SECONDS
        )
        bulge.from_(-2.0)
        self._swallowing.tween_property(self.body.shader, "shader_parameter/bulge", -2.0, 0)

    def _spots_now(self) -> list[Spot]:
        done = min(1.0, (self.body.now - self._start) / self._seconds)
        return [old + (new - old) * done for old, new in zip(self._from, self._to, strict=True)]

    def _show(self, facing: Spot, seconds: float) -> None:
        self._seconds = max(seconds, TURN_SECONDS)
        for pieces in (self.head, self.body):
            pieces.motion_seconds = self._seconds
            pieces.shader.set_shader_parameter("seconds", self._seconds)
        self._start = self.body.now if seconds else LONG_AGO
        self.body.fill(self._spheres())
        self.head.fill([self._head(facing, self.head.now if seconds else LONG_AGO)])

    def _head(self, facing: Spot, start: float) -> Piece:
        before, self._angle = self._angle, atan2(facing.real, facing.imag)
        at, back = self._to[0], self._from[0] - self._to[0]
        data = back.real, back.imag, remainder(before - self._angle, tau)
        face = 1, 1, 1, list(FACES).index(self.face)
        return Piece((at.real, HEIGHT, at.imag), face, start, data, turn=self._angle)

    def _spheres(self) -> Iterator[Piece]:
        old, new, count = self._from, self._to, len(self._to)
        for index in range(1, count):
            from_end = count - 1 - index
            is_tip = from_end < TIP and index > 1
            size = (
                TIP_SIZES[from_end] if is_tip else THICKEST - (THICKEST - THINNEST) * index / count
            )
            skin = (TIP_YELLOW, STRIPED) if is_tip else (GREEN, SPOTTED)
            link = (TIP_YELLOW if is_tip and not from_end and index > 2 else LINK_GREEN), PLAIN
            between = (old[index - 1] + old[index]) / 2, (new[index - 1] + new[index]) / 2
            yield self._sphere(index, index, (old[index], new[index]), size, skin)
            yield self._sphere(index, index - 0.5, between, size * LINK, link)

    def _sphere(
        self,
        index: int,
        along: float,
        path: tuple[Spot, Spot],
        size: float,
        skin: tuple[Sequence[float], int],
    ) -> Piece:
        (old, at), ((red, green, blue, _), pattern) = path, skin
        back, ahead = old - at, self._to[index - 1] - self._to[index]
        return Piece(
            (at.real, HEIGHT, at.imag),
            (red, green, blue, along),
            self._start,
            (back.real, back.imag, pattern),
            (size, size, size),
            atan2(ahead.real, ahead.imag),
        )
