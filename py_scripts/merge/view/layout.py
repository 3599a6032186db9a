"""Where things are on the tray.

A `Spot` counts rows and columns. A flat measure is as the camera sees it, in tile widths with Y
down, from the foot of the first tile.
"""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from godot import Vector3

from py_scripts.app.board.pieces import Triple
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt
from py_scripts.core.round import AnyRound
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.notation import read_puzzle
from py_scripts.merge.rules.puzzle import Puzzle

AnyBoard = Board | Puzzle
Spot = tuple[float, float]  # a row and a column, or somewhere between
Edges = tuple[float, float, float, float]  # left, top, right and bottom; flat

STRETCH = sqrt(2)  # the 45-degree view shortens depth and height by this much
ROW = 1.16  # flat; the same as in scenes/merge/board.gdshaderinc
MIDDLE_HEIGHT = 0.27
RIM, THICKNESS = 0.12, 0.3
WELL_TOP, WELL_BELOW, WELL_BESIDE = -0.84, 0.46, 0.53
WINDOW_HEIGHT, SAMPLE_PITCH, DIAL_WIDTH = 0.76, 0.68, 0.92
QUEUE_PITCH, PIT_DEPTH = 0.7, 1.0
SMALL, POCKETED = 0.6, 0.7  # the scales of tiles outside the well


class Layout(NamedTuple):
    """It stays the same for a whole round, so the camera never moves."""

    side: int
    samples: int = 0  # how many values the window shows
    has_dial: bool = False
    start: Puzzle | None = None
    goals: tuple[str, ...] = ()
    target: int = 0  # the tile that a puzzle asks for

    @property
    def well(self) -> Edges:
        last = self.side - 1
        return -WELL_BESIDE, WELL_TOP, last + WELL_BESIDE, last * ROW + WELL_BELOW

    @property
    def window(self) -> Edges:
        """Round the values that drop or, in a puzzle, round the tile to make."""
        middle, half = (self.side - 1) / 2, (max(1, self.samples) * SAMPLE_PITCH + 0.14) / 2
        if self.samples:
            middle, top = middle + self.has_dial * DIAL_WIDTH / 2, WELL_TOP - RIM - WINDOW_HEIGHT
        elif self.target:
            top = self.well[3] + RIM
        else:
            return 0, 0, 0, 0
        return middle - half, top, middle + half, top + WINDOW_HEIGHT

    @property
    def dial(self) -> tuple[float, float]:
        left, top, _, bottom = self.window
        return left - DIAL_WIDTH * 0.6, (top + bottom) / 2 - 0.01

    @property
    def reaches(self) -> list[tuple[float, float]]:
        """For each column, the top of its queue's lane and the bottom of its pocket's pit."""
        if self.start is None:
            return [(0.0, 1.0)] * self.side
        return [
            (
                WELL_TOP - len(queue) * QUEUE_PITCH - 0.06 if queue else 0.0,
                self.well[3] + PIT_DEPTH if pocket else 1.0,
            )
            for queue, pocket in zip(self.start.queues, self.start.pockets, strict=True)
        ]

    @property
    def slab(self) -> Edges:
        left, top, right, bottom = self.well
        tops, bottoms = zip(*self.reaches, strict=True)
        top, bottom = min(top, self.window[1], *tops), max(bottom, self.window[3], *bottoms)
        return left - RIM, top - RIM - 0.04, right + RIM, bottom + RIM + 0.02

    @property
    def bounds(self) -> tuple[Vector3, Vector3]:
        left, top, right, bottom = self.slab
        return Vector3(left, 0, top * STRETCH), Vector3(right, 0, (bottom + THICKNESS) * STRETCH)

    @property
    def middle(self) -> Spot:
        return (self.side - 1) / 2, (self.side - 1) / 2

    def in_window(self, order: int) -> Spot:
        left, _, _, bottom = self.window
        return (bottom - 0.25) / ROW, left + 0.07 + (order + 0.5) * SAMPLE_PITCH

    def in_queue(self, col: int, order: int) -> Spot:
        return (WELL_TOP - 0.2 - order * QUEUE_PITCH) / ROW, col

    def in_pocket(self, col: int) -> Spot:
        return (self.well[3] + PIT_DEPTH - 0.3) / ROW, col


def layout_of(played: AnyRound) -> Layout:
    state = played.state
    if isinstance(state, Attempt):
        return _level_layout(state.level)
    return Layout(state.grid.size, len(state.dropping), state.climb is not None)


@lru_cache(maxsize=4)
def _level_layout(level: Level) -> Layout:
    start, goals = read_puzzle(level.rows), dict(level.goals)
    target = 0 if any(start.pockets) else goals.get("tile", 0)  # the pits take its place
    return Layout(start.grid.size, start=start, goals=tuple(goals), target=target)


def point_at(spot: Spot, height: float = 0.0) -> Triple:
    return spot[1], height, spot[0] * ROW * STRETCH


def middle_of(spot: Spot) -> Vector3:
    return Vector3(*point_at(spot, MIDDLE_HEIGHT))


def spot_of(point: Vector3) -> Spot:
    return point.z / (ROW * STRETCH), point.x
