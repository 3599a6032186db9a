"""A row of three stars."""

from godot import BoxContainer, Color, Control, HBoxContainer

from py_scripts.app.widgets.make import holding, picture
from py_scripts.app.words import tr

FAINT = Color(1, 1, 1, 0.25)


def star_row(earned: int, side: float) -> HBoxContainer:
    stars = [picture("star", side) for _ in range(earned)]
    stars += [picture("star_empty", side, FAINT) for _ in range(earned, 3)]
    for index, star in enumerate(stars):
        star.z_index = 6 + (index < earned)  # so that a map's stars take two draw calls in all
    row = holding(HBoxContainer(), *stars)
    row.alignment, row.mouse_filter = BoxContainer.ALIGNMENT_CENTER, Control.MOUSE_FILTER_IGNORE
    row.add_theme_constant_override("separation", int(side / 10))
    row.accessibility_name = tr("{count} of 3 stars", count=earned)
    return row
