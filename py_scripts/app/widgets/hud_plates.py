"""The plates of the scoreboard and its buttons, in the colour of a dark skin's background."""

from functools import cache

from godot import Color, StyleBoxTexture, Theme, load

PLATES = (
    ("PanelContainer", "panel"),
    *(("ToolButton", state) for state in ("normal", "hover", "pressed", "disabled")),
)
BRIGHTEST, OPACITY = 0.38, 0.94  # a brighter plate would drown its small captions


@cache
def plates_on(background: Color) -> Theme:
    """The menus' plates are a white veil, through which a board's scenery would cross the text."""
    menus, theme = load("res://scenes/app/theme.tres", Theme), Theme()
    ground = Color.from_hsv(background.h, background.s, min(background.v, BRIGHTEST))
    theme.set_type_variation("ToolButton", "Button")
    for kind, name in PLATES:
        plate = menus.get_stylebox(name, kind).duplicate()
        assert isinstance(plate, StyleBoxTexture)
        veiled = ground.lightened(plate.modulate_color.a)
        plate.modulate_color = Color(veiled, OPACITY)
        theme.set_stylebox(name, kind, plate)
    return theme
