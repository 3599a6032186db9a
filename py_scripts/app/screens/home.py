"""The home screen: a card for each game, one tap from play."""

from functools import partial

from godot import OS, BoxContainer, Button, Color, Container, Vector2, onready

from py_scripts.app.descriptions import Action
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.settings_menu import open_settings
from py_scripts.app.services.feedback import APP
from py_scripts.app.widgets.action_button import ActionButton
from py_scripts.app.widgets.game_card import GameCard
from py_scripts.app.widgets.make import instance
from py_scripts.core.library import ORDINARY
from py_scripts.core.text import phrase
from py_scripts.games import NAMES

PLACES = {
    "daily": (phrase("Daily"), "calendar"),
    "statistics": (phrase("Statistics"), "chart"),
    "leaderboard": (phrase("Ranks"), "trophy"),
    "rounds": (phrase("Share"), "share"),
}
GAP = 10
WIDEST_LIST, WIDEST_ROW, TALLEST_STANDING = 560, 1120, 400
LOWEST_LYING, TALLEST_LYING, NARROWEST_STANDING = 73, 150, 136


class HomeScreen(Screen):
    page = onready(Container, "%Page")
    header = onready(Container, "%Header")
    card_list = onready(BoxContainer, "%Cards")
    doors = onready(Container, "%Doors")
    settings_button = onready(Button, "%Settings")

    def __init__(self) -> None:
        self.cards: list[GameCard] = []

    def _ready(self) -> None:
        super()._ready()
        self.feedback.use(APP)
        for game in NAMES:
            card = instance("app/game_card", GameCard)
            self.cards.append(card)
            self.card_list.add_child(card)
            card.pressed.connect(partial(self._play, game))
        self.settings_button.pressed.connect(self._open_settings)
        for name, (title, icon) in PLACES.items():
            door = instance("app/action_button", ActionButton)
            self.doors.add_child(door)
            door.describe(Action(name, title, icon))
            door.pressed.connect(partial(self._visit, name))
        self.page.minimum_size_changed.connect(self.reshape)
        self.cover(False)
        self.reshape()

    def go_back(self) -> None:
        if OS.has_feature("android"):
            self.device.close_requested.emit()

    def _play(self, game: str) -> None:
        self.feedback.play("click")
        play_game(self.router, game)

    def _open_settings(self) -> None:
        self.feedback.play("click")
        open_settings(self)

    def _visit(self, place: str) -> None:
        self.feedback.play("click")
        self.router.open(f"app/{place}", Screen)

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the buttons go, which saves their draw calls."""
        super().cover(is_covered)
        for buttons in (self.settings_button, self.doors, *(card.footer for card in self.cards)):
            buttons.modulate = Color.TRANSPARENT if is_covered else Color.WHITE
        if not is_covered:
            self.note_sync()
            self.cards[0].grab_focus(True)

    def note_sync(self) -> None:
        library = self.storage.library
        for game, card in zip(NAMES, self.cards, strict=True):
            best = library.profile.progress.best_score(game)
            card.describe(game, best, library.has_moves(game, ORDINARY))

    def reshape(self) -> None:
        area, count = self.device.safe_area.grow(-GAP), len(self.cards)
        is_wide = area.size.x > area.size.y * 1.15
        width = min(area.size.x, WIDEST_ROW if is_wide else WIDEST_LIST)
        frame = (
            sum(row.get_combined_minimum_size().y + GAP for row in (self.header, self.doors)) + 8
        )
        room, gaps = Vector2(width - 8, area.size.y - frame), GAP * (count - 1)
        if is_wide:
            across = max(NARROWEST_STANDING, (room.x - gaps) // count)
            card = Vector2(across, min(room.y, TALLEST_STANDING))
        else:
            card = Vector2(0, min(max(LOWEST_LYING, (room.y - gaps) // count), TALLEST_LYING))
        self.doors.custom_minimum_size = Vector2(min(room.x, WIDEST_LIST), 0)
        self.card_list.vertical = not is_wide
        for each in self.cards:
            each.shape(Vector2(card.x or room.x - 4, card.y), is_wide)
        height = min(area.size.y, frame + (card.y if is_wide else card.y * count + gaps))
        self.page.size = Vector2(width, height)
        self.page.position = (area.get_center() - self.page.size / 2).round()
