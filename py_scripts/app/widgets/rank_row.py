"""One line of a leaderboard. The first three ranks sit on medals."""

from functools import partial

from godot import VERTICAL_ALIGNMENT_CENTER, Control, HBoxContainer, PanelContainer, Vector2

from py_scripts.app.widgets.make import holding, label
from py_scripts.app.widgets.medal_row import medal_color
from py_scripts.app.widgets.name_label import name_label
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import figure, grouped
from py_scripts.online.replies import Entry

MEDAL_SIDE, MEDALS = 34, 3


def rank_row(entry: Entry) -> PanelContainer:
    rank = label(grouped(entry.rank), "Rank", centred=True, wraps=False)
    rank.custom_minimum_size = Vector2(MEDAL_SIDE, MEDAL_SIDE)
    rank.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
    name = name_label(entry.name, "Name")
    score = label(figure(entry.score) + "*" * entry.is_assisted, "Rank", wraps=False)
    rank.z_index, score.z_index = 3, 6  # each column has a layer, and so one draw call
    name.z_index = 4 if entry.name.isascii() else 5  # the rest may come from other fonts
    if 1 <= entry.rank <= MEDALS:
        medal = Control()
        medal.z_index, medal.mouse_filter = -2, Control.MOUSE_FILTER_IGNORE
        medal.draw.connect(partial(_draw_medal, medal, entry.rank))
        rank.add_child(medal)
        medal.set_anchors_preset(Control.PRESET_FULL_RECT)
        rank.self_modulate = rank.self_modulate.darkened(0.82)
    else:
        rank.self_modulate = rank.self_modulate.darkened(0.25)
    panel = holding(PanelContainer(), holding(HBoxContainer(), rank, name, score))
    panel.custom_minimum_size, panel.mouse_filter = Vector2(0, 46), Control.MOUSE_FILTER_PASS
    if entry.is_me:
        panel.theme_type_variation = "MyRow"
    return panel


def _draw_medal(medal: Control, rank: int) -> None:
    draw_sprite(medal, "disc", medal.size / 2, MEDAL_SIDE, medal_color(medal, MEDALS + 1 - rank))
