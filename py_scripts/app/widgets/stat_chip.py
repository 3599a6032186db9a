"""One figure of the scoreboard."""

from godot import Color, PanelContainer, StyleBoxFlat, TextureRect, onready

from py_scripts.app.descriptions import Stat
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import icon
from py_scripts.app.words import tr

ROOM_FOR_MARK = 76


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
        self.remove_theme_stylebox_override("panel")
        for label in (self.caption, self.figure):
            label.remove_theme_color_override("font_color")
        panel = self.get_theme_stylebox("panel").duplicate()
        if stat.is_lit and isinstance(panel, StyleBoxFlat):
            panel.bg_color = color
            self.add_theme_stylebox_override("panel", panel)
            for label in (self.caption, self.figure):
                label.add_theme_color_override("font_color", Color.WHITE)
