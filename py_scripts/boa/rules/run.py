"""The rules of a round of Boa: points, lives, stars and the way from level to level."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from py_scripts.boa.rules.board import Board, Cell, Direction, Food, Level
from py_scripts.boa.rules.events import (
    Ate,
    Began,
    Bit,
    Bumped,
    Event,
    FrogsWoke,
    GatesOpened,
    Hurt,
    Moved,
    Restarted,
    Reversed,
    Trapped,
    Won,
)
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.core.game import Status
from py_scripts.core.text import InputError

Move = Direction | Literal["retry", "next"]

POINTS: Mapping[Food, int] = {"rabbit": 10, "mouse": 25, "mushroom": 15, "key": 20, "frog": 50}
BITE_POINTS = 100
LIVES = 3


def two_star_steps(par: int) -> int:
    """The most steps that still earn two stars. Par or better earns three."""
    return par * 3 // 2


class Run(NamedTuple):
    is_arcade: bool
    number: int
    level: Level
    board: Board
    lives: int = LIVES
    score: int = 0
    banked: int = 0  # the score that the level began with
    steps: int = 0  # since the level last started

    @property
    def status(self) -> Status:
        if not self.lives:
            return "lost"
        if not self.board.food:
            return "won"
        return "playing" if any(self.board.safe_steps()) else "stuck"

    @property
    def has_next(self) -> bool:
        return self.is_arcade and self.number < LEVEL_COUNT and self.status == "won"

    @property
    def stars(self) -> int:
        """0 until the level is won, and for a given position."""
        par = self.level.par
        if self.status != "won" or not par:
            return 0
        return 1 + (self.steps <= two_star_steps(par)) + (self.steps <= par)

    @property
    def moves(self) -> list[Move]:
        match self.status:
            case "playing":
                return [direction for direction, _ in self.board.safe_steps()]
            case "stuck":
                return ["retry"]
            case _:
                return ["next"] if self.has_next else []

    def play(self, move: Move) -> tuple[Run, list[Event]]:
        if move == "next":
            return self._go_on()
        if not self.lives or not self.board.food:
            raise InputError("the level is won" if self.lives else "no life is left")
        if move == "retry":
            return self._lose_life(Hurt("retry", self.board.snake[0], self.lives - 1))
        return self._step(move)

    def _step(self, direction: Direction) -> tuple[Run, list[Event]]:
        cell = self.board.ahead(direction)
        if obstacle := self.board.obstacle(cell):
            return self, [Bumped(direction, obstacle)]
        if cell in self.board.snake[1:2]:
            return self, []
        board = self.board.entering(cell)
        if board is None:
            return self._lose_life(Hurt("crash", cell, self.lives - 1))
        events = list(_step_events(self.board, direction, board))
        points = sum(event.points for event in events if isinstance(event, Ate | Bit))
        after = self._replace(board=board, score=self.score + points, steps=self.steps + 1)
        if not board.food:
            events.append(Won(after.stars, after.steps, after.has_next))
        elif after.status == "stuck":
            events.append(Trapped(board.snake[0]))
        return after, events

    def _lose_life(self, hurt: Hurt) -> tuple[Run, list[Event]]:
        if not hurt.lives:
            return self._replace(lives=0), [hurt]
        start = self.level.start
        again = self._replace(board=start, lives=hurt.lives, score=self.banked, steps=0)
        return again, [hurt, Restarted(start)]

    def _go_on(self) -> tuple[Run, list[Event]]:
        if not self.is_arcade:
            raise InputError("next is a move of mode=arcade; a puzzle is one level")
        if not self.has_next:
            is_last = self.status == "won"
            raise InputError("this is the last level" if is_last else "the level is not won")
        number = self.number + 1
        level = level_at(number)
        after = Run(True, number, level, level.start, self.lives, self.score, banked=self.score)
        return after, [Began(number, level)]


def _step_events(before: Board, direction: Direction, after: Board) -> Iterator[Event]:
    cell = before.ahead(direction)
    is_mushroom = cell in before.food and cell in before.maze.mushrooms
    yield Moved(direction, before.snake, after.snake[::-1] if is_mushroom else after.snake)
    if cell in before.tip:
        yield Bit(cell, BITE_POINTS)
    elif cell in before.food:
        yield from _meal_events(cell, after)


def _meal_events(cell: Cell, after: Board) -> Iterator[Event]:
    maze = after.maze
    food = maze.menu[cell]
    yield Ate(cell, food, POINTS[food])
    if food == "mushroom":
        yield Reversed(after.snake)
    if food == "key" and maze.gates and not after.is_locked:
        yield GatesOpened(maze.gates)
    if food == "rabbit" and maze.frogs and not after.frogs_block:
        yield FrogsWoke(maze.frogs)
