"""Touches on the board. A press shows a line and the release draws it; sliding away cancels.

A box that has three sides can also be tapped, and a finger that sweeps on from it along its chain
draws each line that it crosses.
"""

from collections.abc import Sequence

from godot import Vector2, Vector3

from py_scripts.app.board.input import BoardInput, Stroke
from py_scripts.core.channel import Channel
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Box, Line
from py_scripts.dots.view.places import HEIGHT, LINE_WIDTH, box_at, line_near, middle_of

FINGER_REACH, FURTHEST_REACH = 20, 0.42  # in pixels and in boxes


class DotsInput(BoardInput[Board, Line]):
    def __init__(self) -> None:
        super().__init__()
        self.aims: Channel[Line | None] = Channel()  # the line that a release would draw
        self._pressed: Line | None = None
        self._swept: Box | None = None  # the box that a sweep has reached

    def _ready(self) -> None:
        super()._ready()
        self.gestures.pressed.connect(self._press)
        self.gestures.dragged.connect(self._slide)
        self.gestures.released.connect(self._release)
        self.gestures.cancelled.connect(self._let_go)
        self.gestures.hovered.connect(lambda at: self._aim(self._line_at(at)))

    def strokes(self, move: Line) -> Sequence[Stroke]:
        return [[self.camera.to_screen(Vector3(*middle_of(self.board.grid, move)))]]

    def places(self) -> Sequence[Vector3]:
        grid = self.board.grid
        return [Vector3(*middle_of(grid, line)) for line in grid.free(self.board.drawn)]

    def _press(self, at: Vector2) -> None:
        self._pressed = self._line_at(at)
        is_in_box = self._line_near(at) is None and self.is_waiting
        self._swept = self._box_at(at) if is_in_box else None
        self._aim(self._pressed)
        if self._pressed is not None and self.is_waiting:
            self.effects.sound("tap")

    def _slide(self, to: Vector2) -> None:
        for line, beyond in self._crossed(to):
            self._pressed, self._swept = None, beyond
            self._draw(line)
        self._aim(self._pressed if self._line_at(to) == self._pressed else None)

    def _release(self, at: Vector2) -> None:
        line = self._pressed
        self._let_go()
        if line is not None and line == self._line_at(at):
            self._draw(line)

    def _let_go(self) -> None:
        self._pressed = self._swept = None
        self._aim(None)

    def _aim(self, line: Line | None) -> None:
        self.aims.send(line if self.is_waiting else None)

    def _draw(self, line: Line) -> None:
        if self.is_waiting:
            self.effects.vibrate(10)
            self.moves.send(line)

    def _crossed(self, to: Vector2) -> list[tuple[Line, Box | None]]:
        """The lines of the chain that lead to the finger, each with the box beyond it.

        It looks two boxes ahead, since a quick finger cuts corners.
        """
        grid, drawn, box, reached = self.board.grid, self.board.drawn, self._swept, self._box_at(to)
        crossed: list[tuple[Line, Box | None]] = []
        while box is not None and grid.sides_drawn(drawn, box) == 3 and len(crossed) < 2:
            line = grid.free_side(drawn, box)
            box, drawn = grid.across(line, box), drawn | 1 << line
            crossed.append((line, box))
            if box == reached and (box is not None or self._line_near(to) == line):
                return crossed
        return []

    def _line_at(self, pixel: Vector2) -> Line | None:
        """The line under the finger, or else the one that closes the box under it."""
        grid, drawn, box = self.board.grid, self.board.drawn, self._box_at(pixel)
        line = self._line_near(pixel)
        if line is None and box is not None and grid.sides_drawn(drawn, box) == 3:
            return grid.free_side(drawn, box)
        return line

    def _line_near(self, pixel: Vector2) -> Line | None:
        """A hit area is three times the line's width, or a finger's if that is more."""
        finger = min(FINGER_REACH / self.camera.pixels_per_unit, FURTHEST_REACH)
        grid, point = self.board.grid, self.camera.to_board(pixel, HEIGHT)
        return line_near(grid, point, grid.free(self.board.drawn), max(1.5 * LINE_WIDTH, finger))

    def _box_at(self, pixel: Vector2) -> Box | None:
        return box_at(self.board.grid, self.camera.to_board(pixel, HEIGHT))
