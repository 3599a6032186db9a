"""A board drawn with its snake in place, as the journey and the challenges write it.

`@` is the head, and the digits from 1 are the segments behind it.
"""

from collections.abc import Mapping, Sequence

from py_scripts.boa.rules.board import Board, Cell, cell_at
from py_scripts.boa.rules.notation import (
    ALL_SIGNS,
    FLOOR,
    check_row,
    check_snake,
    parse_maze,
    signs_of,
)
from py_scripts.core.text import InputError

SEGMENTS = "@123456789"
_WITHOUT_SNAKE = str.maketrans(dict.fromkeys(SEGMENTS, FLOOR))


def read_picture(rows: Sequence[str]) -> Board:
    for row in rows:
        check_row(row, len(rows[0]), ALL_SIGNS + SEGMENTS)
    maze = parse_maze([row.translate(_WITHOUT_SNAKE) for row in rows])
    found = sorted((SEGMENTS.index(it), at) for at, it in signs_of(rows).items() if it in SEGMENTS)
    if not found or [number for number, _ in found] != list(range(len(found))):
        raise InputError("the snake is @ and then 1, 2, 3 and so on, each once")
    board = Board(maze, tuple(cell for _, cell in found), frozenset(maze.menu))
    check_snake(board)
    return board


def rows_of(signs: Mapping[Cell, str], rows: int, cols: int) -> tuple[str, ...]:
    return tuple("".join([signs[cell_at(row, col)] for col in range(cols)]) for row in range(rows))
