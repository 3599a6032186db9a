"""A titled row of choices, one of which is on."""

from collections.abc import Callable, Collection
from functools import partial

from godot import ButtonGroup, Container, GridContainer, HFlowContainer, VBoxContainer

from py_scripts.app.widgets.make import button, holding, label

MOST_IN_A_ROW = 5


def segments(
    title: str, choices: Collection[str], chosen: str, choose: Callable[[str], object]
) -> VBoxContainer:
    group, row = ButtonGroup(), row_for(len(choices))
    row.add_theme_constant_override("h_separation", 5)
    for choice in choices:
        segment = button(choice, choice, partial(choose, choice))
        segment.theme_type_variation = "Segment"
        segment.toggle_mode, segment.button_group = True, group
        segment.button_pressed = choice == chosen
        row.add_child(segment)
    column = holding(VBoxContainer(), *([label(title, "Note")] if title else []), row)
    column.add_theme_constant_override("separation", 4)
    return column


def row_for(count: int) -> Container:
    if count <= MOST_IN_A_ROW:
        return HFlowContainer()
    grid = GridContainer()
    grid.columns = 4
    return grid
