"""The games' pictures in a row, one of which is chosen."""

from collections.abc import Callable
from functools import partial

from godot import Color, Control, HBoxContainer, Vector2

from py_scripts.app.descriptions import about
from py_scripts.app.widgets.living_picture import LivingPicture
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.segments import segment
from py_scripts.app.words import tr
from py_scripts.games import NAMES

HEIGHT, RIM = 64, 4
DIM = Color(0.62, 0.6, 0.72)


def game_row(chosen: str, choose: Callable[[str], object]) -> HBoxContainer:
    row = HBoxContainer()
    row.add_theme_constant_override("separation", 5)
    for game in NAMES:
        title = about(game).title
        tab = segment(title, "", game == chosen, partial(choose, game))
        tab.accessibility_name, tab.custom_minimum_size = tr(title), Vector2(48, HEIGHT)
        picture = instance("app/living_picture", LivingPicture)
        picture.show_game(game)
        picture.z_index, picture.modulate = 3, Color.WHITE if game == chosen else DIM
        tab.add_child(picture)
        picture.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, margin=RIM)
        row.add_child(tab)
    return row
