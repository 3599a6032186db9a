"""A tile on screen: where it is going, where it came from, and how. Its shader does the moving."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba
from py_scripts.merge.rules.puzzle import ROCK
from py_scripts.merge.view.labels import packed, tile_label
from py_scripts.merge.view.layout import ROW, STRETCH, Spot, point_at
from py_scripts.merge.view.pace import pace

PAINTS, ROCK_STYLE = 14, 255  # as in scenes/merge/tile.gdshader


class Motion(IntEnum):
    """The same numbers as in scenes/merge/pose.gdshaderinc."""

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
    ARRIVE = 10  # drops in from above
    DEAL = 11  # falls from a queue, and grows
    SINK = 12  # falls into a pocket, and shrinks
    HERO = 13  # is held up large, and put back
    LEAVE = 14


class Tile(NamedTuple):
    value: int
    origin: Spot
    goal: Spot
    motion: Motion = Motion.REST
    start: float = LONG_AGO
    scale: float = 1.0

    def spot(self, now: float) -> Spot:
        if self.origin == self.goal:
            return self.goal
        if self.motion in (Motion.SLIDE, Motion.HOP):
            left = (1 - self._progress(now, pace().slide_seconds)) ** 3
        else:
            left = 1 - self._progress(now, pace().fall_seconds) ** 2
        (row, col), (first_row, first_col) = self.goal, self.origin
        return row + (first_row - row) * left, col + (first_col - col) * left

    def sent(self, goal: Spot, motion: Motion, now: float, delay: float = 0.0) -> Tile:
        """Sets off from wherever it is now."""
        return Tile(self.value, self.spot(now), goal, motion, now + delay, self.scale)

    def piece(self, look: int) -> Piece:
        """`look` is a sum of the mood and flags in looks.py."""
        (row, col), (first_row, first_col) = self.goal, self.origin
        data = first_col - col, (first_row - row) * ROW * STRETCH, self.motion + look
        size = self.scale, self.scale, self.scale
        return Piece(point_at(self.goal), print_of(self.value), self.start, data, size)

    def _progress(self, now: float, seconds: float) -> float:
        return min(max(0.0, (now - self.start) / seconds), 1.0)


Moving = TypeVar("Moving", Tile, Piece)


def still_moving(things: Sequence[Moving], among: Pieces) -> list[Moving]:
    ended = among.now - among.motion_seconds
    return [thing for thing in things if thing.start > ended]


def paint_of(value: int) -> int:
    """Its place in a skin's lists of colours."""
    return PAINTS if value == ROCK else (value.bit_length() - 2) % PAINTS


@lru_cache(maxsize=64)
def print_of(value: int) -> Rgba:
    """The label, and a style that picks a paint and a pattern."""
    style = ROCK_STYLE if value == ROCK else (value.bit_length() - 2) % PAINTS**2
    return packed(tile_label(value), style)
