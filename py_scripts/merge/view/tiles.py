"""A tile on screen: where it is going, where it came from, and how. Its shader does the moving."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from godot import Vector3

from py_scripts.app.board.pieces import LONG_AGO, Piece, Rgba, Triple
from py_scripts.merge.view.labels import packed, tile_label
from py_scripts.merge.view.palette import GOAL, paint_number

Spot = tuple[float, float]  # a row and a column, or somewhere between

# Rows lie deeper than columns are wide, so that at 45 degrees a cell looks about square.
ROW_DEPTH = 1.06 * sqrt(2)
MIDDLE_HEIGHT = 0.125
LIT, GILDED = 16, 16  # flags beside a motion and beside a paint


class Motion(IntEnum):
    """The same numbers and times as in scenes/merge/tile.gdshader."""

    REST = 0
    FALL = 1
    DOUBLE = 2  # appears, squashes and stretches, and falls meanwhile
    ABSORB = 3  # slides into the tapped tile and is gone
    SLIDE = 4
    HOP = 5
    CRUSH = 6
    WOBBLE = 7
    NOD = 8
    HELD = 9


FALL_SECONDS, ABSORB_SECONDS, SLIDE_SECONDS = 0.22, 0.12, 0.3


class Tile(NamedTuple):
    value: int
    origin: Spot
    goal: Spot
    motion: Motion = Motion.REST
    start: float = LONG_AGO

    def spot(self, now: float) -> Spot:
        if self.motion in (Motion.SLIDE, Motion.HOP):
            left = (1 - self._progress(now, SLIDE_SECONDS)) ** 3
        else:
            left = 1 - self._progress(now, FALL_SECONDS) ** 2
        (row, col), (first_row, first_col) = self.goal, self.origin
        return row + (first_row - row) * left, col + (first_col - col) * left

    def sent(self, goal: Spot, motion: Motion, now: float, delay: float = 0.0) -> Tile:
        """Sets off from wherever it is now."""
        return Tile(self.value, self.spot(now), goal, motion, now + delay)

    def piece(self, is_lit: bool = False) -> Piece:
        (row, col), (first_row, first_col) = self.goal, self.origin
        data = first_col - col, (first_row - row) * ROW_DEPTH, self.motion + LIT * is_lit
        return Piece(point_at(self.goal), face_of(self.value), self.start, data)

    def _progress(self, now: float, seconds: float) -> float:
        return min(max(0.0, (now - self.start) / seconds), 1.0)


def point_at(spot: Spot, height: float = 0.0) -> Triple:
    return spot[1], height, spot[0] * ROW_DEPTH


def middle_of(spot: Spot) -> Vector3:
    return Vector3(*point_at(spot, MIDDLE_HEIGHT))


def spot_of(point: Vector3) -> Spot:
    return point.z / ROW_DEPTH, point.x


@lru_cache(maxsize=64)
def face_of(value: int) -> Rgba:
    return packed(tile_label(value), paint_number(value) + GILDED * (value >= GOAL))
