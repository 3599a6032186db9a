"""A level's picture for the level map, put together from a small stamp for each cell."""

from functools import cache
from math import hypot

from godot import Image

from py_scripts.boa.rules.board import Board, Cell, cell_at
from py_scripts.boa.view.models import FOOD_COLORS

SIDE = 20  # pixels for a cell
NOTHING, FLOOR, WALL, GATE, SNAKE = "#00000000", "#05051aff", "#2f4dffff", "#ffb020ff", "#00ff00"

Stamp = tuple[bytes, ...]  # rows of RGBA


def thumbnail(board: Board) -> Image:
    maze = board.maze
    inside = maze.distances(board.snake[0])
    lines: list[bytes] = []
    for row in range(maze.rows):
        cells = (cell_at(row, col) for col in range(maze.cols))
        stamps = [stamp_of(board, cell, cell in inside) for cell in cells]
        lines += map(b"".join, zip(*stamps, strict=True))
    width, height = maze.cols * SIDE, maze.rows * SIDE
    return Image.create_from_data(width, height, False, Image.FORMAT_RGBA8, b"".join(lines))


def stamp_of(board: Board, cell: Cell, is_inside: bool) -> Stamp:
    maze = board.maze
    if cell in board.snake:
        return disc(SNAKE, 0.55)
    if cell in board.food:
        return disc(FOOD_COLORS[maze.menu[cell]], 0.38)
    if cell in maze.walls or cell in maze.gates:
        return square(WALL if cell in maze.walls else GATE)
    return square(FLOOR if is_inside else NOTHING)


@cache
def square(color: str) -> Stamp:
    return (bytes.fromhex(color[1:]) * SIDE,) * SIDE


@cache
def disc(color: str, radius: float) -> Stamp:
    ink, floor = bytes.fromhex(f"{color[1:]}ff"), bytes.fromhex(FLOOR[1:])
    offsets = [(pixel + 0.5) / SIDE - 0.5 for pixel in range(SIDE)]
    return tuple(b"".join(ink if hypot(x, y) < radius else floor for x in offsets) for y in offsets)
