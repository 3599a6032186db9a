"""Rows and tiles for the menu screens."""

from collections.abc import Callable, Sequence
from functools import partial

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    HORIZONTAL_ALIGNMENT_LEFT,
    HORIZONTAL_ALIGNMENT_RIGHT,
    Button,
    Control,
    HBoxContainer,
    PanelContainer,
    TextServer,
    VBoxContainer,
    Vector2,
)

from py_scripts.app.descriptions import Stat, about
from py_scripts.app.widgets.make import button, holding, icon, instance, label
from py_scripts.app.widgets.segments import segment, segments
from py_scripts.app.widgets.stat_chip import StatChip
from py_scripts.app.words import tr
from py_scripts.games import NAMES


def game_tabs(
    chosen: str, choose: Callable[[str], object], among: Sequence[str] = NAMES
) -> VBoxContainer:
    games = {about(game).title: game for game in among}
    return segments("", games, about(chosen).title, lambda title: choose(games[title]))


def figures(stats: Sequence[Stat]) -> HBoxContainer:
    row = HBoxContainer()
    row.custom_minimum_size = Vector2(0, 64)
    for stat in stats:
        chip = instance("app/stat_chip", StatChip)
        chip.ready.connect(partial(chip.describe, stat))
        row.add_child(chip)
    return row


def two_columns(*columns: Sequence[Control]) -> HBoxContainer:
    row = HBoxContainer()
    row.add_theme_constant_override("separation", 32)
    for controls in columns:
        column = holding(VBoxContainer(), *controls)
        column.size_flags_horizontal = Control.SIZE_EXPAND_FILL
        row.add_child(column)
    return row


def entry(name: str, text: str, icon_name: str, pressed: Callable[[], object]) -> Button:
    """A wide button in a list. Its text is shown as it is."""
    made = button(name, text, pressed)
    made.auto_translate_mode = Button.AUTO_TRANSLATE_MODE_DISABLED
    made.icon, made.icon_alignment = icon(icon_name), HORIZONTAL_ALIGNMENT_RIGHT
    made.alignment, made.autowrap_mode = HORIZONTAL_ALIGNMENT_LEFT, TextServer.AUTOWRAP_WORD_SMART
    made.custom_minimum_size = Vector2(48, 54)
    return made


def fact(name: str, value: str) -> PanelContainer:
    labels = label(name, "Body"), label(value, "Heading", wraps=False)
    labels[0].z_index, labels[1].z_index = 1, 2  # so that a list takes three draw calls in all
    row = holding(HBoxContainer(), *labels)
    panel = holding(PanelContainer(), row)
    panel.custom_minimum_size, panel.mouse_filter = Vector2(0, 42), Control.MOUSE_FILTER_PASS
    return panel


def stepper(
    title: str, back: Callable[[], object], on: Callable[[], object] | None
) -> HBoxContainer:
    """A title between two arrows."""
    arrows = button("Earlier", "", back), button("Later", "", on)
    for arrow, (name, spoken) in zip(
        arrows, (("back", tr("Back")), ("next", tr("Next"))), strict=True
    ):
        arrow.icon, arrow.accessibility_name = icon(name), spoken
        arrow.size_flags_horizontal = Control.SIZE_FILL
    arrows[1].disabled = on is None
    return holding(HBoxContainer(), arrows[0], label(title, "Heading", centred=True), arrows[1])


def icon_button(name: str, mark: str, spoken: str, pressed: Callable[[], object]) -> Button:
    made = plain_segment(name, "", pressed)
    made.icon, made.icon_alignment = icon(mark), HORIZONTAL_ALIGNMENT_CENTER
    made.accessibility_name, made.size_flags_horizontal = spoken, Control.SIZE_FILL
    return made


def plain_segment(name: str, text: str, pressed: Callable[[], object]) -> Button:
    """A button whose plate shares a draw call with all others. Its text is shown as it is."""
    made = segment(name, text, False, pressed)
    made.toggle_mode, made.auto_translate_mode = False, Button.AUTO_TRANSLATE_MODE_DISABLED
    made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
    return made
