"""A game on the home screen: its picture, its best score and the way in."""

from godot import (
    BoxContainer,
    Button,
    Label,
    StyleBoxFlat,
    TextServer,
    Texture2D,
    TextureRect,
    Vector2,
    load,
    onready,
)

from py_scripts.app.descriptions import about
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.words import grouped, tr

SMALLEST_PICTURE = 56


class GameCard(Button):
    parts = onready(BoxContainer, "%Parts")
    picture = onready(TextureRect, "%Picture")
    title = onready(FittedLabel, "%Title")
    blurb = onready(Label, "%Blurb")
    best = onready(FittedLabel, "%Best")
    way_in = onready(Label, "%WayIn")
    footer = onready(BoxContainer, "%Footer")

    def describe(self, game: str, best_score: int, has_round: bool) -> None:
        described = about(game)
        self.name = game
        self.picture.texture = load(f"res://scenes/{game}/card.webp", Texture2D)
        self.title.write(tr(described.title))
        self.blurb.text = tr(described.blurb)
        self.best.write(tr("Best {score}", score=grouped(best_score)) if best_score else "")
        self.way_in.text = tr("Continue") if has_round else tr("Play")
        pill = self.way_in.get_theme_stylebox("normal").duplicate()
        if isinstance(pill, StyleBoxFlat):
            pill.bg_color = described.accent
            self.way_in.add_theme_stylebox_override("normal", pill)
        self.accessibility_name = f"{self.title.text}, {self.way_in.text}. {self.best.text}"

    def shape(self, size: Vector2, is_standing: bool) -> None:
        """A standing card has its picture on top; a lying one, on the left."""
        self.custom_minimum_size = size
        self.parts.vertical = self.footer.vertical = is_standing
        side = max(SMALLEST_PICTURE, min(size.y - 16, size.x * 0.36))
        self.picture.custom_minimum_size = Vector2(0, 24) if is_standing else Vector2(side, 0)
        self.blurb.visible = size.y >= (300 if is_standing else 112)
        lines = (2 if size.x >= 150 else 3) if is_standing else 0
        self.blurb.custom_minimum_size = Vector2(0, 19 * lines)
        self.title.autowrap_mode = (
            TextServer.AUTOWRAP_WORD_SMART if is_standing else TextServer.AUTOWRAP_OFF
        )
        self.title.custom_minimum_size = Vector2(0, 54 if is_standing else 0)
