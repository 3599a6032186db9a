"""Small pictures from one sheet, so that any number of them take one draw call."""

from functools import cache

from godot import CanvasItem, Color, Rect2, Texture2D, Vector2, load

NAMES = (
    *("puck", "star", "lock", "glow"),
    *("medal", "ring", "crown", "pin"),
    *("disc", "tree", "pine", "cactus"),
    *("crystal", "rock", "mushroom", "tuft"),
)
COLUMNS = 4


def draw_sprite(canvas: CanvasItem, name: str, centre: Vector2, side: float, tint: Color) -> None:
    """Call it from `_draw`."""
    box = Rect2(centre.x - side / 2, centre.y - side / 2, side, side)
    canvas.draw_texture_rect_region(sheet(), box, _region(name), tint)


@cache
def sheet() -> Texture2D:
    return load("res://assets/sprites.svg", Texture2D)


@cache
def _region(name: str) -> Rect2:
    (row, column), cell = divmod(NAMES.index(name), COLUMNS), sheet().get_width() / COLUMNS
    return Rect2(column * cell, row * cell, cell, cell)
