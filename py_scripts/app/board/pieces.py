"""Many pieces in one draw call, moved by their shader and not by Python.

A piece says when its motion starts. A tween runs the shader's `clock` until all have come to rest;
scenes/app/shaders/motion.gdshaderinc reads both.
"""

from collections.abc import Iterable
from functools import cached_property
from math import cos, sin
from struct import Struct
from typing import NamedTuple

from godot import AABB, Color, MultiMeshInstance3D, ShaderMaterial, Tween, Vector3, export, onready

from py_scripts.app import settings
from py_scripts.app.board.uniforms import material_of
from py_scripts.app.services.storage import Storage

Triple = tuple[float, float, float]
Rgba = tuple[float, float, float, float]

LONG_AGO = -1000.0
ROW = Struct("20f")  # of a MultiMesh's buffer: a transform, a colour and custom data
EVERYWHERE = AABB(Vector3(-40, -4, -40), Vector3(80, 12, 80))  # the engine can't see our motion


class Piece(NamedTuple):
    at: Triple
    color: Rgba = (1, 1, 1, 1)  # the shader's COLOR
    start: float = LONG_AGO  # on the clock of `Pieces.now`
    data: Triple = (0, 0, 0)  # INSTANCE_CUSTOM.yzw, with about three digits of precision
    size: Triple = (1, 1, 1)
    turn: float = 0.0  # about Y


UNSEEN = Piece((0, 0, 0), size=(0, 0, 0))


def rgba(color: Color, alpha: float | None = None) -> Rgba:
    return color.r, color.g, color.b, color.a if alpha is None else alpha


class Pieces(MultiMeshInstance3D):
    """Needs a MultiMesh with colours and custom data and a ShaderMaterial, both local to scene."""

    motion_seconds = export(0.5)  # from a piece's start until it rests

    storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        self.shown: list[Piece] = []
        self._buffer, self._filled_at, self._last_start = b"", 0.0, LONG_AGO
        self._ticking: Tween | None = None

    def _ready(self) -> None:
        self.multimesh.custom_aabb = EVERYWHERE
        self.fill(())

    @cached_property
    def shader(self) -> ShaderMaterial:
        return material_of(self)

    @property
    def now(self) -> float:
        """Seconds of animation so far. It stands still while nothing moves."""
        return self._filled_at + float(self.shader.get_shader_parameter("clock") or 0.0)

    def fill(self, pieces: Iterable[Piece]) -> None:
        """Replaces all pieces. One whose start is unchanged moves on without a jump."""
        self.shown = shown = list(pieces)
        self._filled_at = now = self.now  # custom data are half floats, so times count from here
        rows, last_start, row = [], LONG_AGO, ROW.pack
        # Even an empty set draws a piece, so that its shader compiles before play.
        for (x, y, z), (r, g, b, a), start, (u, v, w), (sx, sy, sz), turn in shown or (UNSEEN,):
            xx, xz, zx, zz = sx, 0.0, 0.0, sz
            if turn:
                xx, xz, zx, zz = cos(turn) * sx, sin(turn) * sz, -sin(turn) * sx, cos(turn) * sz
            last_start = start if start > last_start else last_start
            t = start - now if start - now > LONG_AGO else LONG_AGO
            rows.append(
                row(xx, 0.0, xz, x, 0.0, sy, 0.0, y, zx, 0.0, zz, z, r, g, b, a, t, u, v, w)
            )
        self._buffer, self._last_start = b"".join(rows), last_start
        self._send_buffer()

    def fill_like(self, other: "Pieces") -> None:
        """For the shadows of a set that has just been filled."""
        self.shown, self._filled_at = other.shown, other._filled_at
        self._buffer, self._last_start = other._buffer, other._last_start
        self._send_buffer()

    def _send_buffer(self) -> None:
        multimesh, count = self.multimesh, len(self._buffer) // ROW.size
        if multimesh.instance_count != count:
            multimesh.instance_count = count
        multimesh.buffer = memoryview(self._buffer).cast("f")
        self._run_clock(self._last_start + self.motion_seconds - self._filled_at)

    def _run_clock(self, seconds: float) -> None:
        if self._ticking:
            self._ticking.kill()
        is_still = seconds <= 0 or self.storage.setting(settings.REDUCED_MOTION)
        self.shader.set_shader_parameter("clock", max(0.0, seconds) if is_still else 0.0)
        self._ticking = None if is_still else self.create_tween()
        if self._ticking:
            self._ticking.tween_property(self.shader, "shader_parameter/clock", seconds, seconds)
