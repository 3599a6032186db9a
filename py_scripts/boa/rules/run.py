"""The rules of a round of Boa: points, lives, stars and the way from level to level."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from py_scripts.boa.rules.board import Board, Cell, Direction, Food, Level
from py_scripts.boa.rules.chain import Chain
from py_scripts.boa.rules.events import (
    Ate,
    Began,
    Bit,
    Bumped,
    ChainBroke,
    Chained,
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
    chain: Chain | None = None  # only with scoring=chain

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
            return self._bump(Bumped(direction, obstacle))
        if cell in self.board.snake[1:2]:
            return self, []
        board = self.board.entering(cell)
        if board is None:
            return self._lose_life(Hurt("crash", cell, self.lives - 1))
        chain, chain_events = self._chain_after(board)
        times = chain.links if chain else 1
        events = [*_step_events(self.board, direction, board, times), *chain_events]
        score = self.score + sum(event.points for event in events if isinstance(event, Ate | Bit))
        after = self._replace(board=board, score=score, steps=self.steps + 1, chain=chain)
        if not board.food:
            events.append(Won(after.stars, after.steps, after.has_next))
        elif after.status == "stuck":
            events.append(Trapped(board.snake[0]))
        return after, events

    def _chain_after(self, board: Board) -> tuple[Chain | None, list[Event]]:
        if self.chain is None:
            return None, []
        if len(board.snake) != len(self.board.snake):
            chain = self.chain.linked()
            return chain, [Chained(chain.links)]
        chain = self.chain.aged()
        return chain, [ChainBroke(self.chain.links)] if chain.links < self.chain.links else []

    def _bump(self, bump: Bumped) -> tuple[Run, list[Event]]:
        """Stopping against a wall is safe, so it costs the chain."""
        if self.chain and self.chain.links:
            return self._replace(chain=Chain()), [bump, ChainBroke(self.chain.links)]
        return self, [bump]

    def _lose_life(self, hurt: Hurt) -> tuple[Run, list[Event]]:
        hurting = self._replace(lives=hurt.lives, chain=self.chain and Chain())
        if not hurt.lives:
            return hurting, [hurt]
        start = self.level.start
        again = hurting._replace(board=start, score=self.banked, steps=0)
        return again, [hurt, Restarted(start)]

    def _go_on(self) -> tuple[Run, list[Event]]:
        if not self.is_arcade:
            raise InputError("next is a move of mode=arcade; a puzzle is one level")
        if not self.has_next:
            is_last = self.status == "won"
            raise InputError("this is the last level" if is_last else "the level is not won")
        number = self.number + 1
        level = level_at(number)
        chain = self.chain and Chain()
        after = Run(True, number, level, level.start, self.lives, self.score, self.score, 0, chain)
        return after, [Began(number, level)]


def _step_events(before: Board, direction: Direction, after: Board, times: int) -> Iterator[Event]:
    cell = before.ahead(direction)
    is_mushroom = cell in before.food and cell in before.maze.mushrooms
    yield Moved(direction, before.snake, after.snake[::-1] if is_mushroom else after.snake)
    if cell in before.tip:
        yield Bit(cell, BITE_POINTS * times)
    elif cell in before.food:
        yield from _meal_events(cell, after, times)


def _meal_events(cell: Cell, after: Board, times: int) -> Iterator[Event]:
    maze = after.maze
    food = maze.menu[cell]
    yield Ate(cell, food, POINTS[food] * times)
    if food == "mushroom":
        yield Reversed(after.snake)
    if food == "key" and maze.gates and not after.is_locked:
        yield GatesOpened(maze.gates)
    if food == "rabbit" and maze.frogs and not after.frogs_block:
        yield FrogsWoke(maze.frogs)
