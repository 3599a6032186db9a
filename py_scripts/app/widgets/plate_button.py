"""A button on a coloured plate. The plate has a layer of its own, so plates share a draw call."""

from functools import cached_property

from godot import Button, Color, Panel, StyleBoxTexture, export, onready

LIGHTER = {Button.DRAW_HOVER: 0.08, Button.DRAW_PRESSED: 0.2, Button.DRAW_HOVER_PRESSED: 0.2}


class PlateButton(Button):
    color = export(Color.WHITE)
    tint_share = export(0.16)  # how much of an accent `tint` mixes in

    plate = onready(Panel, "Plate")

    def __init__(self) -> None:
        self._shown: Color | None = None

    def tint(self, accent: Color, share: float | None = None) -> None:
        self._shown = self.color.lerp(accent, self.tint_share if share is None else share)
        self.queue_redraw()

    def _draw(self) -> None:
        color = self.color if self._shown is None else self._shown
        color = color.lightened(LIGHTER.get(self.get_draw_mode(), 0.0))
        if self._style.modulate_color != color:
            self._style.modulate_color = color

    @cached_property
    def _style(self) -> StyleBoxTexture:
        """The plate's own. A node's `self_modulate` would start a draw call for each colour."""
        style = self.plate.get_theme_stylebox("panel").duplicate()
        assert isinstance(style, StyleBoxTexture)
        self.plate.add_theme_stylebox_override("panel", style)
        return style
