"""A level's picture for the level map, put together from a small stamp for each cell."""

from functools import cache
from math import hypot

from godot import Color, Image, load

from py_scripts.boa.rules.board import Board, Cell, cell_at
from py_scripts.boa.view.models import FOOD_PAINTS, Paint
from py_scripts.boa.view.skin import BoaSkin

SIDE = 20  # pixels for a cell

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
    maze, skin = board.maze, default_skin()
    if cell in board.snake:
        return disc(skin.snake_color, skin.tile_color, 0.55)
    if cell in board.food:
        return disc(skin.paints[FOOD_PAINTS[maze.menu[cell]]], skin.tile_color, 0.38)
    if cell in maze.walls or cell in maze.gates:
        return square(skin.wall_color if cell in maze.walls else skin.paints[Paint.AMBER])
    return square(skin.tile_color if is_inside else Color.TRANSPARENT)


@cache
def default_skin() -> BoaSkin:
    return load("res://scenes/boa/skins/default.tres", BoaSkin)


@cache
def square(color: Color) -> Stamp:
    return (color.to_rgba32().to_bytes(4) * SIDE,) * SIDE


@cache
def disc(color: Color, ground: Color, radius: float) -> Stamp:
    ink, floor = (it.to_rgba32().to_bytes(4) for it in (color, ground))
    offsets = [(pixel + 0.5) / SIDE - 0.5 for pixel in range(SIDE)]
    return tuple(b"".join(ink if hypot(x, y) < radius else floor for x in offsets) for y in offsets)
