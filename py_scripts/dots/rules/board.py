"""The rules of Dots & Boxes: whoever closes a box owns it and moves again."""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.options import Options
from py_scripts.core.text import InputError
from py_scripts.dots.rules.grid import Box, Grid, Line, Lines
from py_scripts.dots.rules.options import DotsOptions

Player = int


class Drawn(NamedTuple):
    line: Line
    player: Player


class Closed(NamedTuple):
    box: Box
    player: Player


Event = Drawn | Closed


class Board(NamedTuple):
    options: Options
    grid: Grid
    drawn: Lines = 0
    turn: Player = 0
    lines_of: tuple[Lines, Lines] = (0, 0)  # lines given at the start are nobody's
    boxes_of: tuple[int, int] = (0, 0)  # a bit for each box

    def __str__(self) -> str:
        bits = f"{self.drawn:0{len(self.grid.lines)}b}"[::-1]
        return f"{self.grid.rows} {self.grid.cols} {bits}"

    @property
    def scores(self) -> tuple[int, int]:
        return self.boxes_of[0].bit_count(), self.boxes_of[1].bit_count()

    @property
    def lead(self) -> int:
        """How many boxes the side to move is ahead."""
        return self.scores[self.turn] - self.scores[1 - self.turn]

    @property
    def status(self) -> Status:
        """As player 0 sees it."""
        if self.drawn != self.grid.all_lines:
            return "playing"
        mine, theirs = self.scores
        return "won" if mine > theirs else "lost" if mine < theirs else "draw"

    @property
    def is_solo(self) -> bool:
        """Player 1 is the computer."""
        return DotsOptions.of(self.options).players == 1

    @property
    def is_computers_turn(self) -> bool:
        return self.turn == 1 and self.is_solo and self.status == "playing"

    def draw(self, line: Line) -> tuple[Board, list[Event]]:
        if line not in self.grid.lines:
            raise InputError(
                "there is no line {line}: the last is {last}",
                line=line,
                last=len(self.grid.lines) - 1,
            )
        if self.drawn >> line & 1:
            raise InputError("line {line} is already drawn", line=line)
        closed = self.grid.closed_by(self.drawn, line)
        after = self._replace(
            drawn=self.drawn | 1 << line,
            turn=self.turn if closed else 1 - self.turn,
            lines_of=given(self.lines_of, self.turn, 1 << line),
            boxes_of=given(self.boxes_of, self.turn, sum(1 << box for box in closed)),
        )
        return after, [Drawn(line, self.turn), *(Closed(box, self.turn) for box in closed)]


def given(owned: tuple[int, int], player: Player, more: int) -> tuple[int, int]:
    return (owned[0], owned[1] | more) if player else (owned[0] | more, owned[1])
