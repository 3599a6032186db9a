"""Draws the medals of a day's challenges. They differ by their number of stars, too."""

from collections.abc import Sequence

from godot import CanvasItem, Color, Control, Vector2

from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr
from py_scripts.core.medals import Outcome
from py_scripts.core.text import phrase

NAMES = (phrase("No medal"), phrase("Bronze"), phrase("Silver"), phrase("Gold"))
THEME_COLORS = ("none", "bronze", "silver", "gold")
STAR_PLACES = (
    (),
    ((0.0, -0.02),),
    ((-0.14, -0.02), (0.14, -0.02)),
    ((-0.15, 0.07), (0.15, 0.07), (0.0, -0.16)),
)
STAR_SIDES = (0.0, 0.5, 0.34, 0.32)


class MedalRow(Control):
    def __init__(self) -> None:
        self._outcomes: Sequence[Outcome] = ()

    def describe(self, outcomes: Sequence[Outcome]) -> None:
        self._outcomes = outcomes
        self.queue_redraw()

    def _draw(self) -> None:
        side = min(self.size.y, self.size.x / max(1, len(self._outcomes)))
        for index, outcome in enumerate(self._outcomes):
            centre = Vector2((index + 0.5) * side, self.size.y / 2)
            if outcome.is_tried:
                draw_medal(self, centre, side, outcome.stars, medal_color(self, outcome.stars))
            else:
                faint = self.get_theme_color("open", "Medal")
                draw_sprite(self, "ring", centre, side * 0.9, faint)
                draw_sprite(self, "star", centre, side * 0.42, faint)


def draw_medal(canvas: CanvasItem, centre: Vector2, side: float, stars: int, color: Color) -> None:
    draw_sprite(canvas, "medal", centre, side, color)
    for place in STAR_PLACES[stars]:
        at = centre + Vector2(*place) * side
        draw_sprite(canvas, "star", at, STAR_SIDES[stars] * side, color.lightened(0.6))


def medal_color(control: Control, stars: int) -> Color:
    return control.get_theme_color(THEME_COLORS[stars], "Medal")


def medal_name(outcome: Outcome) -> str:
    return tr(NAMES[outcome.stars]) if outcome.is_tried else tr("Play")
