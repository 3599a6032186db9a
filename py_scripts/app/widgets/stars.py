"""A row of three stars."""

from godot import BoxContainer, Color, Control, HBoxContainer

from py_scripts.app.widgets.make import holding, picture
from py_scripts.app.words import tr

FAINT = Color(1, 1, 1, 0.25)


def star_row(earned: int, side: float) -> HBoxContainer:
    stars = [picture("star", side) for _ in range(earned)]
    stars += [picture("star_empty", side, FAINT) for _ in range(earned, 3)]
    row = holding(HBoxContainer(), *stars)
    row.alignment, row.mouse_filter = BoxContainer.ALIGNMENT_CENTER, Control.MOUSE_FILTER_IGNORE
    row.add_theme_constant_override("separation", int(side / 10))
    row.accessibility_name = tr("{count} of 3 stars", count=earned)
    return row
