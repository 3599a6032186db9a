"""One level on the level map."""

from godot import Button, Container, Label, Texture2D, TextureRect, onready

from py_scripts.app.descriptions import LevelCard
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import GOLD
from py_scripts.app.widgets.stars import star_row
from py_scripts.app.words import tr


class LevelTile(Button):
    column = onready(Container, "Column")
    picture = onready(TextureRect, "Column/Picture")
    title = onready(FittedLabel, "Column/Title")
    note = onready(Label, "Column/Note")

    def describe(self, card: LevelCard, picture: Texture2D, is_current: bool) -> None:
        self.name, self.disabled = f"Level{card.number}", card.is_locked
        self.title.write(f"{card.number}.\u00a0{tr(card.name)}")
        self.picture.texture, self.note.text = picture, card.note
        stars = star_row(card.stars, 16)
        self.column.add_child(stars)
        self.accessibility_name = f"{self.title.text}, {card.note}, {stars.accessibility_name}"
        if is_current:
            self.title.add_theme_color_override("font_color", GOLD)
