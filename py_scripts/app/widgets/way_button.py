"""One of the two ways into a game from its card: the journey, or free play."""

from godot import Color, TextureRect, export, onready

from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.plate_button import PlateButton


class WayButton(PlateButton):
    ink = export(Color.WHITE)
    lit_ink = export(Color.BLACK)

    mark = onready(TextureRect, "Row/Mark")
    caption = onready(FittedLabel, "Row/Caption")

    def describe(self, text: str, accent: Color, is_lit: bool) -> None:
        self.caption.write(text)
        self.tint(accent, 1.0 if is_lit else None)
        self.mark.self_modulate = ink = self.lit_ink if is_lit else self.ink
        if self.caption.get_theme_color("font_color") != ink:  # unlike a modulate, this batches
            self.caption.add_theme_color_override("font_color", ink)
