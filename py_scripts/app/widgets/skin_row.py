"""One skin in the picker: its colours, its name, and whether it is chosen or locked."""

from collections.abc import Sequence

from godot import Color, Control, Label, TextureRect, Vector2, onready

from py_scripts.app.board.skin import GameSkin
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import GOLD, icon
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr


class SkinRow(PlateButton):
    swatch = onready(Control, "Row/Swatch")
    title = onready(FittedLabel, "Row/Title")
    price = onready(Label, "Row/Price")
    mark = onready(TextureRect, "Row/Mark")

    def __init__(self) -> None:
        super().__init__()
        self._colors: Sequence[Color] = ()

    def _ready(self) -> None:
        self.swatch.draw.connect(self._draw_swatch)

    def describe(self, skin: GameSkin, stars: int, is_chosen: bool) -> None:
        self._colors, self.disabled = list(skin.swatch), stars < skin.stars
        self.title.write(tr(skin.title))
        self.price.text = f"{stars}/{skin.stars}" if self.disabled else ""
        self.mark.texture = icon("star" if self.disabled else "check")
        self.mark.self_modulate = GOLD if self.disabled or is_chosen else Color.TRANSPARENT
        self.tint(GOLD, None if is_chosen else 0.0)
        self.accessibility_name = f"{self.title.text} {self.price.text}"
        self.swatch.queue_redraw()

    def _draw_swatch(self) -> None:
        """The skin's place as a disc, with its pieces on it."""
        centre, side = self.swatch.size / 2, self.swatch.size.x
        draw_sprite(self.swatch, "disc", centre, side * 1.16, Color(1, 1, 1, 0.3))
        for ground in self._colors[:1]:
            draw_sprite(self.swatch, "disc", centre, side * 1.08, ground)
        pieces = self._colors[1:5]
        for index, color in enumerate(pieces):
            place = Vector2.UP.rotated(6.283 * index / len(pieces) - 0.6) * side * 0.21
            draw_sprite(self.swatch, "puck", centre + place, side * 0.4, color)
        if self.disabled:
            draw_sprite(self.swatch, "disc", centre, side * 1.08, Color(0, 0, 0, 0.4))
            draw_sprite(self.swatch, "lock", centre, side * 0.5, Color.WHITE)
