"""A small bar chart of recent scores."""

from collections.abc import Sequence

from godot import Color, Control, Rect2, StyleBoxTexture, Vector2

from py_scripts.app.widgets.make import icon
from py_scripts.app.words import grouped, tr

BARS, HEIGHT, PADDING, LABEL_HEIGHT = 20, 132, 12, 20
CORNER = 3


class Chart(Control):
    def __init__(self) -> None:
        self.scores: Sequence[int] = ()
        self.color = Color.WHITE

    def plot(self, scores: Sequence[int], color: Color) -> None:
        self.scores, self.color = scores[-BARS:], color
        self.custom_minimum_size, self.mouse_filter = Vector2(0, HEIGHT), Control.MOUSE_FILTER_PASS
        self.accessibility_name = f"{tr('Recent rounds')}: {', '.join(map(str, self.scores))}"
        self.queue_redraw()

    def _draw(self) -> None:
        whole = Rect2(Vector2.ZERO, self.size)
        self.draw_style_box(self.get_theme_stylebox("panel", "PanelContainer"), whole)
        plot = whole.grow(-PADDING).grow_individual(0, -LABEL_HEIGHT, 0, 0)
        step, highest = plot.size.x / BARS, max(self.scores, default=0)
        bar = StyleBoxTexture()
        bar.texture = icon("bar")
        bar.set_texture_margin_all(CORNER)
        for index in range(BARS):
            score = self.scores[index] if index < len(self.scores) else None
            height = max(2 * CORNER, plot.size.y * (score or 0) / max(1, highest))
            alpha = 0.12 if score is None else 1 if score == highest else 0.6
            bar.modulate_color = Color(self.color.r, self.color.g, self.color.b, alpha)
            left = plot.position.x + index * step + 2
            self.draw_style_box(bar, Rect2(left, plot.end.y - height, step - 4, height))
        if self.scores:
            font, text = self.get_theme_default_font(), grouped(highest)
            width = font.get_string_size(text, 0, -1, 13).x
            middle = plot.position.x + (self.scores.index(highest) + 0.5) * step
            left = min(max(PADDING, middle - width / 2), plot.end.x - width)
            self.draw_string(font, Vector2(left, plot.position.y - 6), text, 0, -1, 13)
