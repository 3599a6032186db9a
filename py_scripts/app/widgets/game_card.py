"""A game on the home screen: its picture, how far the player has come, and the two ways in."""

from functools import partial
from typing import NamedTuple

from godot import BoxContainer, Control, Label, TextServer, Vector2, onready

from py_scripts.app.descriptions import about
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.living_picture import LivingPicture
from py_scripts.app.widgets.make import GOLD, TOUCH_SIZE
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.widgets.way_button import WayButton
from py_scripts.app.words import figure, tr
from py_scripts.core.journey import MOST_STARS, Journey

PADDING = 8
ROOMY_LYING, ROOMY_STANDING = 108, 300  # the heights from which the buttons have words


class Standing(NamedTuple):
    """What a card says of the player."""

    journey: Journey
    best: int
    has_round: bool  # of free play
    prefers_free_play: bool


class GameCard(PlateButton):
    parts = onready(BoxContainer, "%Parts")
    picture = onready(LivingPicture, "%Picture")
    body = onready(BoxContainer, "%Body")
    title = onready(FittedLabel, "%Title")
    star = onready(Control, "%Star")
    stars = onready(Label, "%Stars")
    note = onready(FittedLabel, "%Note")
    ways = onready(BoxContainer, "%Ways")
    journey_button = onready(WayButton, "%Ways/Journey")
    free_button = onready(WayButton, "%Ways/Free")

    def __init__(self) -> None:
        super().__init__()
        self._is_blurb, self._is_roomy = False, True
        self.lit_button: WayButton

    def show_game(self, game: str) -> None:
        self.name = game
        self.journey_button.name, self.free_button.name = f"{game}-journey", f"{game}-free"
        self.tint(about(game).accent)
        self.picture.show_game(game)
        self.mouse_entered.connect(self.picture.play)
        for way in (self.journey_button, self.free_button):
            # A touch passes on to the card, so that a drag can scroll. It must not press both.
            way.pressed.connect(partial(self.notification, Control.NOTIFICATION_SCROLL_BEGIN))

    def describe(self, standing: Standing) -> None:
        described, (journey, best, has_round, prefers_free_play) = about(self.name), standing
        self.title.write(tr(described.title))
        self.star.visible = self.stars.visible = journey.total > 0
        self.stars.text = f"{journey.total}/{MOST_STARS}"
        self._is_blurb = not (best or journey.total)
        level = tr("Level {number}", number=journey.current)
        best_text = tr("Best {score}", score=figure(best)) if best else ""
        fact = level if journey.total and not (prefers_free_play and best) else best_text
        self.note.remove_theme_color_override("font_color")
        self.note.write(tr(described.blurb) if self._is_blurb else fact)
        self._show_note()
        free = tr("Continue") if has_round else tr("Free play")
        journey_text = tr("Journey") if journey.total else level  # it opens the map, or level 1
        self.journey_button.describe(journey_text, described.accent, not prefers_free_play)
        self.free_button.describe(free, described.accent, prefers_free_play)
        self.lit_button = self.free_button if prefers_free_play else self.journey_button
        self.journey_button.accessibility_name = f"{self.title.text}, {tr('Journey')}, {level}"
        self.free_button.accessibility_name = f"{self.title.text}, {free}"
        self.accessibility_name = f"{self.title.text}, {free if prefers_free_play else level}"

    def announce(self, news: str, is_urgent: bool) -> None:
        """Takes the place of the stars and the note, until the next `describe`."""
        self._is_blurb = self.star.visible = self.stars.visible = False
        self.note.visible = True
        self.note.write(news)
        if is_urgent:
            self.note.add_theme_color_override("font_color", GOLD)
            self.accessibility_name = f"{self.title.text}, {news}"

    def shape(self, size: Vector2, is_standing: bool) -> None:
        """A standing card has its picture on top, and a lying one has it on the left."""
        self._is_roomy = is_roomy = size.y >= (ROOMY_STANDING if is_standing else ROOMY_LYING)
        self.custom_minimum_size = size
        self.parts.vertical = is_standing
        self.body.vertical = is_standing or is_roomy
        self.body.size_flags_vertical = Control.SIZE_FILL
        self.ways.vertical = is_standing and is_roomy
        side = min(size.y - 2 * PADDING, size.x * 0.3)
        self.picture.custom_minimum_size = Vector2(0 if is_standing else side, 0)
        self._show_note()
        wraps = TextServer.AUTOWRAP_WORD_SMART if self.ways.vertical else TextServer.AUTOWRAP_OFF
        self.note.autowrap_mode = wraps
        self.note.custom_minimum_size = Vector2(0, 40 if self.ways.vertical else 0)
        for button in (self.journey_button, self.free_button):
            button.caption.visible = is_roomy
            button.custom_minimum_size = Vector2(TOUCH_SIZE, TOUCH_SIZE)

    def _show_note(self) -> None:
        """A small card has room for the stars or the best score, but not for both."""
        self.note.visible = self._is_roomy or not (self._is_blurb or self.stars.visible)
