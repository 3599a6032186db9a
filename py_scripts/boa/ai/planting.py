"""Drafts a small maze that can be won: a snake wanders, and things are planted along its way.

Challenges are made with this module, so what it makes of a seed must never change.
"""

from typing import NamedTuple

from py_scripts.boa.rules.board import DIRECTIONS, TIP, Cell, Maze, cell_at, place
from py_scripts.boa.rules.notation import ARROW_SIGNS, DOOR, FLOOR, FOODS, PLATE, WALL
from py_scripts.boa.rules.pictures import SEGMENTS
from py_scripts.core.rng import Rng

ARROW = ">"  # in a recipe: an arrow, whichever way it will point
MOST_STEPS = 60

Signs = dict[Cell, str]


class Recipe(NamedTuple):
    cols: int
    rows: int
    walls: int
    length: int  # of the snake
    things: str  # as a position writes them, in the order in which the snake meets them


def plant(rng: Rng, recipe: Recipe) -> Signs | None:
    """The sign of every cell, or None if this try came to nothing."""
    maze = _draft_maze(rng, recipe)
    snake = [rng.choice(sorted(maze.exits))]
    while len(snake) < recipe.length:
        free = [cell for cell in maze.exits[snake[0]] if cell not in snake]
        if not free:
            return None
        snake.insert(0, rng.choice(free))
    signs = dict.fromkeys(maze.walls, WALL) | dict.fromkeys(maze.exits, FLOOR)
    signs |= dict(zip(snake, SEGMENTS, strict=False))
    return signs if _Wanderer(rng, maze, snake, signs).plant(recipe.things) else None


def _draft_maze(rng: Rng, recipe: Recipe) -> Maze:
    """Walls in pairs, mirrored or half turned, which leave the floor whole and few dead ends."""
    rows, cols = recipe.rows, recipe.cols
    cells = [cell_at(row, col) for row in range(rows) for col in range(cols)]
    is_turned, floor = rng.below(2), set(cells)
    for cell in rng.shuffled(cells):
        row, col = place(cell)
        rest = floor - {cell, cell_at(rows - 1 - row if is_turned else row, cols - 1 - col)}
        if len(cells) - len(floor) < recipe.walls and rest != floor and _is_sound(rest):
            floor = rest
    return Maze(rows, cols, frozenset(cells) - floor, frozenset(), {})


def _is_sound(floor: set[Cell]) -> bool:
    frontier = [min(floor)]
    seen, dead_ends = set(frontier), 0
    for cell in frontier:
        ways = [cell + offset for offset in DIRECTIONS if cell + offset in floor]
        dead_ends += len(ways) == 1
        frontier += [way for way in ways if way not in seen]
        seen.update(ways)
    return len(seen) == len(floor) and dead_ends <= 2


class _Wanderer:
    def __init__(self, rng: Rng, maze: Maze, snake: list[Cell], signs: Signs) -> None:
        self.rng, self.maze, self.snake, self.signs = rng, maze, snake, signs
        self.visited = set(snake)
        self.dead_ends = {cell for cell, exits in maze.exits.items() if len(exits) == 1}

    def plant(self, things: str) -> bool:
        """Each thing goes on a cell that the snake enters for the first time, so its walk wins."""
        left = list(things)
        for _ in range(MOST_STEPS):
            # A dead end is a trap, unless it holds a mushroom or the last meal.
            ends = self.dead_ends - self.visited if len(left) == 1 or left[0] == "u" else set()
            cell = self._choose(ends)
            if cell is None:
                return False
            spare = len(self.maze.exits) - len(self.visited)
            is_due = cell not in self.visited and self.rng.below(spare) < len(left) * 5 // 4
            is_due = cell in ends if ends else is_due
            self._enter(cell, left.pop(0) if is_due and self._place(left[0], cell) else FLOOR)
            if not left:
                return True
        return False

    def _choose(self, wanted: set[Cell]) -> Cell | None:
        """A wanted dead end, else any other step, and by preference onto a new cell."""
        exits, body = self.maze.exits, self.snake[: max(2, len(self.snake) - TIP)]
        ways = [cell for cell in exits[self.snake[0]] if cell not in body and self._is_open(cell)]
        if ends := [cell for cell in ways if cell in wanted]:
            return ends[0]
        ways = [cell for cell in ways if cell not in self.dead_ends]
        fresh = [cell for cell in ways if cell not in self.visited]
        return self.rng.choice(ways + fresh * 4) if ways else None

    def _is_open(self, cell: Cell) -> bool:
        head, signs = self.snake[0], self.signs
        if signs[cell] == DOOR and all(signs[segment] != PLATE for segment in self.snake):
            return False
        forth, back = (ARROW_SIGNS[DIRECTIONS[step]] for step in (cell - head, head - cell))
        return signs[cell] != back and (
            signs[head] == forth or signs[head] not in ARROW_SIGNS.values()
        )

    def _place(self, thing: str, cell: Cell) -> bool:
        ahead = cell - self.snake[0]
        if thing == ARROW:
            if cell + ahead not in self.maze.exits:
                return False
            thing = ARROW_SIGNS[DIRECTIONS[ahead]]
        elif thing == DOOR:
            if self.signs[self.snake[-1]] != FLOOR:
                return False
            self.signs[self.snake[-1]] = PLATE
        self.signs[cell] = thing
        return True

    def _enter(self, cell: Cell, thing: str) -> None:
        self.visited.add(cell)
        lost = TIP if cell in self.snake else 0 if thing in FOODS else 1
        self.snake = [cell, *self.snake[: len(self.snake) - lost]]
        if FOODS.get(thing) == "mushroom":
            self.snake.reverse()
