"""A titled row of choices, one of which is on."""

from collections.abc import Callable, Collection
from functools import partial

from godot import (
    Button,
    ButtonGroup,
    Container,
    GridContainer,
    HFlowContainer,
    Panel,
    VBoxContainer,
    onready,
)

from py_scripts.app.widgets.make import holding, instance, label

MOST_IN_A_ROW = 6
PLATE_COLORS = {
    Button.DRAW_HOVER: "plate_hover",
    Button.DRAW_PRESSED: "plate_pressed",
    Button.DRAW_HOVER_PRESSED: "plate_pressed",
}


class Segment(Button):
    """Its plate lies a layer under its text, so that all plates share one draw call."""

    plate = onready(Panel, "Plate")

    def _draw(self) -> None:
        color = PLATE_COLORS.get(self.get_draw_mode(), "plate")
        self.plate.self_modulate = self.get_theme_color(color)


def segment(name: str, text: str, is_on: bool, pressed: Callable[[], object]) -> Segment:
    made = instance("app/segment", Segment)
    made.name, made.text, made.button_pressed = name, text, is_on
    made.pressed.connect(pressed)
    return made


def segments(
    title: str, choices: Collection[str], chosen: str, choose: Callable[[str], object]
) -> VBoxContainer:
    group, row = ButtonGroup(), row_for(len(choices))
    row.add_theme_constant_override("h_separation", 5)
    for choice in choices:
        made = segment(choice, choice, choice == chosen, partial(choose, choice))
        made.button_group = group
        row.add_child(made)
    column = holding(VBoxContainer(), *([label(title, "Note")] if title else []), row)
    column.add_theme_constant_override("separation", 4)
    return column


def row_for(count: int) -> Container:
    if count <= MOST_IN_A_ROW:
        return HFlowContainer()
    grid = GridContainer()
    grid.columns = 4
    return grid
