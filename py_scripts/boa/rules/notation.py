"""Boards and routes as text."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from py_scripts.boa.rules.board import (
    DIRECTIONS,
    LONGEST_SIDE,
    OFFSETS,
    Board,
    Cell,
    Direction,
    Fittings,
    Food,
    Maze,
    Route,
    cell_at,
    place,
)
from py_scripts.core.text import Cause, InputError, damage, quoted, stored, whole_number

WALL, FLOOR, GATE = "#", ".", "G"
FOODS: Mapping[str, Food] = {"r": "rabbit", "m": "mouse", "u": "mushroom", "k": "key", "f": "frog"}
LETTERS = {food: letter for letter, food in FOODS.items()}
SIGNS = WALL + FLOOR + "".join(FOODS) + GATE
PLATE, DOOR = "o", "D"
ARROWS: Mapping[str, Direction] = {"A": "up", "V": "down", "<": "left", ">": "right"}
ARROW_SIGNS = {direction: sign for sign, direction in ARROWS.items()}
ALL_SIGNS = SIGNS + "".join(ARROWS) + PLATE + DOOR  # the level pack has only SIGNS
INITIALS = {direction[0].upper(): direction for direction in OFFSETS}
LONGEST_POSITION = 20_000
LONGEST_ROUTE = 1000


def check_row(row: str, width: int, signs: str = SIGNS) -> None:
    if strange := row.strip(signs):
        raise InputError(
            "{text} is not a cell; the cells are {known}",
            text=quoted(strange[0]),
            known=" ".join(signs),
        )
    if len(row) != width:
        raise InputError(
            "the row {text} has {count} cells, but the first has {width}",
            text=quoted(row),
            count=len(row),
            width=width,
        )


def parse_maze(rows: Sequence[str]) -> Maze:
    if not 1 <= len(rows) <= LONGEST_SIDE or not 1 <= len(rows[0]) <= LONGEST_SIDE:
        raise InputError("a grid has 1 to {most} rows and 1 to {most} columns", most=LONGEST_SIDE)
    for row in rows:
        check_row(row, len(rows[0]), ALL_SIGNS)
    signs = signs_of(rows)
    return Maze(
        len(rows),
        len(rows[0]),
        frozenset(cell for cell, sign in signs.items() if sign == WALL),
        frozenset(cell for cell, sign in signs.items() if sign == GATE),
        {cell: FOODS[sign] for cell, sign in signs.items() if sign in FOODS},
        Fittings(
            {cell: ARROWS[sign] for cell, sign in signs.items() if sign in ARROWS},
            frozenset(cell for cell, sign in signs.items() if sign == PLATE),
            frozenset(cell for cell, sign in signs.items() if sign == DOOR),
        ),
    )


def signs_of(rows: Sequence[str]) -> dict[Cell, str]:
    return {cell_at(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}


def parse_board(position: str) -> Board:
    if len(position) > LONGEST_POSITION:
        raise InputError(damage(f"a position has at most {LONGEST_POSITION} characters"))
    grid, bar, segments = position.partition("|")
    if not bar:
        raise InputError(
            "expected {form}, not {text}", form="GRID | R,C R,C ...", text=quoted(position)
        )
    maze = parse_maze([row.strip() for row in grid.split("/")])
    snake = tuple(parse_cell(maze, segment) for segment in segments.split())
    board = Board(maze, snake, frozenset(maze.menu))
    check_snake(board)
    return board


def parse_cell(maze: Maze, text: str) -> Cell:
    row, comma, col = text.partition(",")
    if not comma:
        raise InputError(damage(f"a segment is written ROW,COL, not {quoted(text)}"))
    return cell_at(
        whole_number(row, stored("a segment's row"), 0, maze.rows - 1),
        whole_number(col, stored("a segment's column"), 0, maze.cols - 1),
    )


def check_snake(board: Board) -> None:
    if not board.snake:
        raise InputError(damage("the snake needs at least one segment"))
    seen = set()
    for cell in board.snake:
        under = board.maze.menu[cell] if cell in board.food else board.obstacle(cell)
        if under and under != "arrow":
            at = cell_text(cell)
            cause = Cause("the snake lies on something else at {place}", place=at)
            raise InputError(cause.in_place_of(f"the snake lies on a {under} at {at}"))
        if cell in seen:
            raise InputError("the snake crosses itself at {place}", place=cell_text(cell))
        seen.add(cell)
    for front, back in pairwise(board.snake):
        if front - back not in DIRECTIONS:
            raise InputError(
                "the segments {place} and {other} don't touch",
                place=cell_text(front),
                other=cell_text(back),
            )


def cell_text(cell: Cell) -> str:
    return "{},{}".format(*place(cell))


def board_text(board: Board) -> str:
    maze = board.maze
    signs = dict.fromkeys(maze.walls, WALL) | {c: LETTERS[maze.menu[c]] for c in board.food}
    signs |= {cell: ARROW_SIGNS[direction] for cell, direction in maze.arrows.items()}
    signs |= dict.fromkeys(maze.plates, PLATE) | dict.fromkeys(maze.doors, DOOR)
    if board.is_locked:
        signs |= dict.fromkeys(maze.gates, GATE)
    grid = "/".join(
        "".join([signs.get(cell_at(row, col), FLOOR) for col in range(maze.cols)])
        for row in range(maze.rows)
    )
    return f"{grid} | {' '.join(map(cell_text, board.snake))}"


def parse_route(text: str) -> Route:
    """Reads runs such as `U3 R L2`."""
    route: list[Direction] = []
    for run in text.upper().split():
        if run[0] not in INITIALS:
            raise InputError(
                "a route is made of runs such as U3, D, L2 or R, not {text}", text=quoted(run)
            )
        route += [INITIALS[run[0]]] * whole_number(run[1:] or "1", Cause("a run"), 1, LONGEST_SIDE)
        if len(route) > LONGEST_ROUTE:
            raise InputError("a route has at most {most} steps", most=LONGEST_ROUTE)
    return tuple(route)


def route_text(route: Route) -> str:
    runs = ((direction[0].upper(), len(list(run))) for direction, run in groupby(route))
    return " ".join(f"{initial}{count if count > 1 else ''}" for initial, count in runs)
