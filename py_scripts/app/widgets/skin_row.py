"""One skin in the picker: its picture, its name, and whether it is chosen or locked."""

from collections.abc import Sequence

from godot import (
    Color,
    Control,
    Label,
    ResourceLoader,
    Texture2D,
    TextureRect,
    Vector2,
    export,
    load,
    onready,
)

from py_scripts.app.board.skin import GameSkin
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import GOLD, icon
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr

SWATCH_SIDE, LOCK_SIDE = 64, 20


class SkinRow(PlateButton):
    chosen_ink = export(Color.BLACK)
    locked_shade = export(Color.GRAY)

    picture = onready(TextureRect, "Picture")
    swatch = onready(Control, "Swatch")
    price = onready(Label, "Price")
    title = onready(FittedLabel, "Row/Title")
    mark = onready(TextureRect, "Row/Mark")

    def __init__(self) -> None:
        super().__init__()
        self._colors: Sequence[Color] = ()

    def _ready(self) -> None:
        self.swatch.draw.connect(self._draw_swatch)

    def describe(self, skin: GameSkin, stars: int, is_chosen: bool) -> None:
        self.disabled = is_locked = stars < skin.stars
        if ResourceLoader.exists(path := skin.resource_path.removesuffix("tres") + "webp"):
            self.picture.texture = load(path, Texture2D)
        else:
            self._colors = list(skin.swatch)
        self.picture.self_modulate = self.locked_shade if is_locked else Color.WHITE
        self.title.write(tr(skin.title))
        self.title.self_modulate = self.chosen_ink if is_chosen else Color.WHITE
        self.price.text, self.price.visible = f"{stars}/{skin.stars}" * is_locked, is_locked
        self.mark.texture = icon("star" if is_locked else "check")
        unlocked = self.chosen_ink if is_chosen else Color.TRANSPARENT
        self.mark.self_modulate = GOLD if is_locked else unlocked
        self.tint(GOLD, None if is_chosen else 0.0)
        self.accessibility_name = f"{self.title.text} {self.price.text}"
        self.swatch.queue_redraw()

    def _draw_swatch(self) -> None:
        """A skin without a picture is its place as a disc, with its pieces on it."""
        centre, side = self.swatch.size / 2, SWATCH_SIDE
        for ground in self._colors[:1]:
            draw_sprite(self.swatch, "disc", centre, side * 1.08, ground)
        pieces = self._colors[1:5]
        for index, color in enumerate(pieces):
            place = Vector2.UP.rotated(6.283 * index / len(pieces) - 0.6) * side * 0.21
            draw_sprite(self.swatch, "puck", centre + place, side * 0.4, color)
        if self.disabled:
            corner = Vector2(LOCK_SIDE + 4, self.swatch.size.y - LOCK_SIDE)
            draw_sprite(self.swatch, "disc", corner, LOCK_SIDE * 1.7, Color(0, 0, 0, 0.75))
            draw_sprite(self.swatch, "lock", corner, LOCK_SIDE, Color.WHITE)
