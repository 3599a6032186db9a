from typing import Generic, TypeVar

from godot import Camera3D, Color, Material, Node, Vector3, export, onready, signal
from things.piece import Piece

T = TypeVar("T")


class Counting:
    frames = 0

    def _process(self, delta: float):
        self.frames += 1


class Board(Counting, Piece, Generic[T]):
    title = export("none")
    tint = export(Color.WHITE)
    offset = export(Vector3.ZERO)
    skin = export(Material)
    target = export(Node)
    chosen = signal(tuple, str)
    camera = onready(Camera3D, "%Camera")
    piece = onready(Piece, "Piece")
    wrong = onready(Camera3D, "Piece")
    missing = onready(Node, "Nothing")

    def _ready(self):
        super()._ready()
        self.calls.append("Board._ready")

    @property
    def height(self):
        return self.position.y

    @height.setter
    def height(self, value):
        self.position = Vector3(0, value, 0)
