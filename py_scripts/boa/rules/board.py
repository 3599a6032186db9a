"""The maze, the snake and the food, and what one step does to them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

Cell = int  # made by `cell_at`, read by `place`; a number, since searches hash whole snakes
Snake = tuple[Cell, ...]  # from head to tail
Direction = Literal["up", "down", "left", "right"]
Route = tuple[Direction, ...]
Food = Literal["rabbit", "mouse", "mushroom", "key", "frog"]
Obstacle = Literal["wall", "gate", "frog", "arrow", "door"]

LONGEST_SIDE = 50
STRIDE = 64  # more than a side, so a step off one row never lands on the next
OFFSETS: Mapping[Direction, int] = {"up": -STRIDE, "down": STRIDE, "left": -1, "right": 1}
DIRECTIONS: Mapping[int, Direction] = {offset: name for name, offset in OFFSETS.items()}
TIP = 2  # the last segments, which can be bitten


def cell_at(row: int, col: int) -> Cell:
    return row * STRIDE + col


def place(cell: Cell) -> tuple[int, int]:
    """Row and column."""
    return divmod(cell, STRIDE)


def opposite(direction: Direction) -> Direction:
    return DIRECTIONS[-OFFSETS[direction]]


class Fittings(NamedTuple):
    """The one-way arrows, and the doors that are open while the snake lies on a plate."""

    arrows: Mapping[Cell, Direction] = {}
    plates: frozenset[Cell] = frozenset()
    doors: frozenset[Cell] = frozenset()


class Maze:
    """What a level never changes. Beyond its edge is wall."""

    def __init__(
        self,
        rows: int,
        cols: int,
        walls: frozenset[Cell],
        gates: frozenset[Cell],
        menu: Mapping[Cell, Food],
        fittings: Fittings | None = None,
    ) -> None:
        self.arrows, self.plates, self.doors = fittings or Fittings()
        self.rows, self.cols, self.walls, self.gates = rows, cols, walls, gates
        self.menu = menu  # all the food that the level starts with
        self.keys, self.rabbits = self._cells_of("key"), self._cells_of("rabbit")
        self.frogs, self.mushrooms = self._cells_of("frog"), self._cells_of("mushroom")
        floor = {cell_at(row, col) for row in range(rows) for col in range(cols)} - walls
        self.exits: Mapping[Cell, list[Cell]] = {
            cell: [cell + offset for offset in DIRECTIONS if cell + offset in floor]
            for cell in floor
        }
        near_arrows = {cell + step for cell in self.arrows for step in (0, *DIRECTIONS)}
        self.never_blocked = floor - gates - self.frogs - self.doors - near_arrows

    def _cells_of(self, kind: Food) -> frozenset[Cell]:
        return frozenset(cell for cell, food in self.menu.items() if food == kind)

    def distances(self, start: Cell) -> dict[Cell, int]:
        """Steps to each cell that walls don't cut off, nearest first."""
        steps, frontier = {start: 0}, [start]
        for cell in frontier:
            for beside in self.exits[cell]:
                if beside not in steps:
                    steps[beside] = steps[cell] + 1
                    frontier.append(beside)
        return steps


class Board(NamedTuple):
    maze: Maze
    snake: Snake
    food: frozenset[Cell]  # what is left; `maze.menu` names each

    @property
    def heading(self) -> Direction | None:
        """The way the head faces. A snake of one segment faces nowhere."""
        return DIRECTIONS[self.snake[0] - self.snake[1]] if len(self.snake) > 1 else None

    @property
    def is_locked(self) -> bool:
        """Whether the gates are walls."""
        return not self.maze.keys.isdisjoint(self.food)

    @property
    def frogs_block(self) -> bool:
        return not self.maze.rabbits.isdisjoint(self.food)

    @property
    def doors_are_open(self) -> bool:
        return not self.maze.plates.isdisjoint(self.snake)

    @property
    def tip(self) -> Snake:
        """The segments that can be bitten: the last two, but never the head or the neck."""
        return self.snake[max(2, len(self.snake) - TIP) :]

    def ahead(self, direction: Direction) -> Cell:
        return self.snake[0] + OFFSETS[direction]

    def obstacle(self, cell: Cell) -> Obstacle | None:
        """What keeps the head out of a cell. Only for arrows does it matter where the head is."""
        maze = self.maze
        if cell not in maze.exits:
            return "wall"
        if cell in maze.gates and self.is_locked:
            return "gate"
        if cell in maze.frogs and self.frogs_block:
            return "frog"
        if cell in maze.doors and not self.doors_are_open and cell not in self.snake:
            return "door"
        return "arrow" if maze.arrows and self._is_wrong_way(cell) else None

    def _is_wrong_way(self, cell: Cell) -> bool:
        """An arrow is left only the way that it points, and is never entered head-on."""
        head, arrows = self.snake[0], self.maze.arrows
        if cell - head not in DIRECTIONS:
            return False
        if head in arrows and OFFSETS[arrows[head]] != cell - head:
            return True
        return cell in arrows and OFFSETS[arrows[cell]] == head - cell

    def entering(self, cell: Cell) -> Board | None:
        """The board after a step to a cell beside the head, or None if that is no safe step."""
        maze, snake, food = self
        if cell in snake:
            can_bite = cell in self.tip and not self.obstacle(cell)
            return Board(maze, (cell, *snake[:-TIP]), food) if can_bite else None
        if cell not in maze.never_blocked and self.obstacle(cell):
            return None
        if cell not in food:
            return Board(maze, (cell, *snake[:-1]), food)
        grown = (cell, *snake)
        return Board(maze, grown[::-1] if cell in maze.mushrooms else grown, food - {cell})

    def safe_steps(self) -> Iterator[tuple[Direction, Board]]:
        head = self.snake[0]
        for cell in self.maze.exits[head]:
            if after := self.entering(cell):
                yield DIRECTIONS[cell - head], after

    def along(self, route: Route) -> Iterator[tuple[Direction, Board, Board]]:
        """Each step with the boards before and after it, for as long as the steps are safe."""
        board = self
        for direction in route:
            after = board.entering(board.ahead(direction)) if board.food else None
            if after is None:
                return
            yield direction, board, after
            board = after


class Level(NamedTuple):
    start: Board
    name: str = ""
    par: int = 0  # 0 for a given position, which has none
    route: Route = ()
    tip: str = ""
