"""The daily level: a mirrored maze that needs a plan, proved by a search of its own.

Saves replay through this module, so what it makes of a seed must never change. That is why it
does not call the hint's solver, which may improve.
"""

from py_scripts.boa.ai.greedy import greed_wins
from py_scripts.boa.rules.board import Board, Cell, Food, Level, Maze, Route, cell_at, place
from py_scripts.core.rng import Rng
from py_scripts.core.text import phrase

DAILY_NAME = phrase("Daily maze")
ROWS, COLS = 13, 11
MIDDLE = COLS // 2
CROSSINGS = [cell_at(row, col) for row in range(1, ROWS, 2) for col in range(1, MIDDLE + 1, 2)]
SNAKE = tuple(cell_at(row, MIDDLE) for row in range(ROWS - 4, ROWS - 1))
FEWEST_STEPS, MOST_STEPS = 45, 100
BEAM = 40


def daily_level(seed: int) -> Level:
    rng = Rng(seed)
    while True:
        start = _draft(rng)
        route = _prove(start) if start and not greed_wins(start) else ()
        if start and len(route) >= FEWEST_STEPS:
            return Level(start, DAILY_NAME, len(route), route)


def _mirrored(*cells: Cell) -> set[Cell]:
    return {*cells, *(cell_at(row, COLS - 1 - col) for row, col in map(place, cells))}


def _beside(cell: Cell) -> list[Cell]:
    row, col = place(cell)
    return [cell_at(row - 1, col), cell_at(row + 1, col), cell - 1, cell + 1]


def _ways(floor: set[Cell], cell: Cell) -> list[Cell]:
    return [way for way in _beside(cell) if way in floor]


def _draft(rng: Rng) -> Board | None:
    """A prize in a dead end on the middle line, and two mushrooms in dead ends at the sides."""
    prize = cell_at(rng.choice((1, 3, 5, 7)), MIDDLE)
    sides = rng.shuffled([cell for cell in CROSSINGS if place(cell)[1] < MIDDLE])
    floor = _corridors(rng, (prize, sides[0]))
    if len(_ways(floor, prize)) != 1 or len(_ways(floor, sides[0])) != 1:
        return None
    menu: dict[Cell, Food] = dict.fromkeys(_mirrored(sides[0]), "mushroom")
    menu |= dict.fromkeys(_mirrored(sides[1], sides[2]), "rabbit")
    is_locked = rng.below(2) == 1
    menu |= dict.fromkeys(_mirrored(sides[3]), "key" if is_locked else "mouse")
    menu[prize] = rng.choice(("frog", "mouse"))
    gates = frozenset(_ways(floor, prize) if is_locked else ())
    walls = frozenset(cell_at(row, col) for row in range(ROWS) for col in range(COLS)) - floor
    maze = Maze(ROWS, COLS, walls, gates, menu)
    is_whole = len(maze.distances(SNAKE[0])) == len(floor)
    return Board(maze, SNAKE, frozenset(menu)) if is_whole else None


def _corridors(rng: Rng, dead_ends: tuple[Cell, ...]) -> set[Cell]:
    """Closes the links of a full lattice in pairs, and leaves no other dead end."""
    links = [
        cell_at(row, col)
        for row in range(1, ROWS - 1)
        for col in range(1, MIDDLE + 1)
        if (row + col) % 2
    ]
    floor = _mirrored(*CROSSINGS, *links)
    links = rng.shuffled([link for link in links if link not in SNAKE])
    links.sort(key=lambda link: not any(end in dead_ends for end in _beside(link)))
    for link in links:
        rest = floor - _mirrored(link)
        ends = _ways(floor, link)
        if all(len(_ways(rest, end)) >= (1 if end in dead_ends else 2) for end in ends):
            floor = rest
    return floor


def _prove(start: Board) -> Route:
    """A beam search for a winning route. Empty if it finds none."""
    distances = {cell: start.maze.distances(cell) for cell in start.food}

    def promise(entry: tuple[Board, Route]) -> tuple[int, int]:
        board = entry[0]
        return len(board.food), min([distances[cell][board.snake[0]] for cell in board.food])

    seen = {start}
    beam: list[tuple[Board, Route]] = [(start, ())]
    for _ in range(MOST_STEPS):
        reached = []
        for board, route in beam:
            for direction, after in board.safe_steps():
                if not after.food:
                    return (*route, direction)
                if after not in seen:
                    seen.add(after)
                    reached.append((after, (*route, direction)))
        beam = sorted(reached, key=promise)[:BEAM]
    return ()
