"""The colours of scenes/app/accents.tres: gold, and one for each game."""

from godot import Color, Theme, load

# Apart from the app's theme, so that importing this needs no font or icon.
_ACCENTS = load("res://scenes/app/accents.tres", Theme)


def accent(name: str) -> Color:
    return _ACCENTS.get_color(name, "Accent")
