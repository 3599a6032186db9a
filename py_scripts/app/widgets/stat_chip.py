"""One figure of the scoreboard."""

from godot import Color, PanelContainer, Rect2, StyleBoxTexture, TextureRect, Vector2, onready

from py_scripts.app.descriptions import Stat
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import icon
from py_scripts.app.words import tr

ROOM_FOR_MARK = 76
LIT_INK = Color(9, 9, 9)  # brightens any ink to white


class StatChip(PanelContainer):
    caption = onready(FittedLabel, "%Caption")
    figure = onready(FittedLabel, "%Figure")
    mark = onready(TextureRect, "%Mark")

    def __init__(self) -> None:
        self.stat = Stat("", "")

    def _ready(self) -> None:
        self.resized.connect(self._show_mark)

    def describe(self, stat: Stat) -> None:
        before, self.stat = self.stat, stat
        self.accessibility_name = f"{tr(stat.label)} {stat.value}"
        if stat == before:
            return
        self.caption.write(stat.label)
        self.figure.write(stat.value)
        if (stat.icon, stat.color, stat.is_lit) != (before.icon, before.color, before.is_lit):
            self._paint(stat)

    def _show_mark(self) -> None:
        self.mark.visible = bool(self.stat.icon) and self.size.x >= ROOM_FOR_MARK

    def _paint(self, stat: Stat) -> None:
        color = stat.color or Color.WHITE
        self._show_mark()
        self.mark.texture = icon(stat.icon) if stat.icon else None
        self.mark.modulate = Color.WHITE if stat.is_lit else color
        # Not theme overrides: each would have every label measured again, on every turn.
        self.caption.self_modulate = self.figure.self_modulate = (
            LIT_INK if stat.is_lit else Color.WHITE
        )
        self.queue_redraw()

    def _draw(self) -> None:
        plate = self.get_theme_stylebox("panel", "Plate")
        if self.stat.is_lit and isinstance(lit := plate.duplicate(), StyleBoxTexture):
            lit.modulate_color = self.stat.color or Color.WHITE
            self.draw_style_box(lit, Rect2(Vector2.ZERO, self.size))
