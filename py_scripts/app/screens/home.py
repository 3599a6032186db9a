"""The home screen: today's challenges, and a card for each game that is one tap from play."""

from functools import partial

from godot import OS, BoxContainer, Button, Color, Container, Control, Vector2, export, onready

from py_scripts.app import settings
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.settings_menu import open_settings
from py_scripts.app.services.feedback import APP
from py_scripts.app.widgets.action_button import ActionButton
from py_scripts.app.widgets.game_card import GameCard, Standing
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.today_card import TodayCard
from py_scripts.core.daily import journey_mode
from py_scripts.core.journey import Journey
from py_scripts.core.library import ORDINARY
from py_scripts.core.text import phrase
from py_scripts.games import NAMES, puzzle_games

PLACES = {
    "friends": (phrase("Friends"), "friends"),
    "awards": (phrase("Awards"), "rosette"),
    "statistics": (phrase("Statistics"), "chart"),
    "leaderboard": (phrase("Ranks"), "trophy"),
    "rounds": (phrase("Share"), "share"),
}
GAP, INSET = 8, 4
WIDEST_LIST, WIDEST_ROW = 560, 1240
STANDING_WORDS = 200  # the height of a standing card below its square picture
LOWEST_LYING, TALLEST_LYING, NARROWEST_STANDING = 64, 150, 136
ROOM_FOR_NAME = 720  # a narrower landscape header drops the app's name


class HomeScreen(Screen):
    picture_delay = export(0.25)  # between one card's picture coming alive and the next's

    page = onready(Container, "%Page")
    header = onready(Container, "%Header")
    app_name = onready(Control, "%Name")
    today_card = onready(TodayCard, "%Header/daily")
    card_list = onready(BoxContainer, "%Cards")
    doors = onready(Container, "%Doors")
    settings_button = onready(Button, "%Settings")

    def __init__(self) -> None:
        self.cards: list[GameCard] = []
        self._due_match = "", ""  # the game whose card says that a match waits, and the match

    def _ready(self) -> None:
        super()._ready()
        self.feedback.use(APP)
        for game in NAMES:
            self._add_card(game)
        self.settings_button.pressed.connect(self._open_settings)
        self.today_card.pressed.connect(partial(self._visit, "daily"))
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

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the cards and buttons go, which saves their draw calls."""
        super().cover(is_covered)
        for buttons in (self.header, self.doors, *self.cards):
            buttons.modulate = Color.TRANSPARENT if is_covered else Color.WHITE
        if not is_covered:
            self.note_sync()
            self.cards[0].lit_button.grab_focus(True)

    def note_presence(self, is_present: bool) -> None:
        if is_present:  # it may be another day
            self.note_sync()

    def note_sync(self) -> None:
        self.today_card.describe(self.storage.library.profile.progress)
        for game, card in zip(NAMES, self.cards, strict=True):
            card.describe(self._standing(game))
        self._show_matches()

    def note_matches(self) -> None:
        self.note_sync()

    def _show_matches(self) -> None:
        """The door counts those that wait for the player, and their game's card tells of one."""
        matches, door = self.online.matches, self.doors.get_node("friends")
        assert isinstance(door, ActionButton) and door.action
        due = sum(match.needs_me for match in matches)
        door.describe(door.action._replace(badge=str(due or ""), is_on=due > 0))
        self._due_match = "", ""
        if matches:
            from py_scripts.app.match_words import headline, most_pressing
            from py_scripts.online.match import GAME

            if match := most_pressing(matches):
                self.cards[NAMES.index(GAME)].announce(headline(match), match.needs_me)
                self._due_match = GAME if match.needs_me else "", match.id

    def reshape(self) -> None:
        area, count = self.device.safe_area.grow(-GAP), len(self.cards)
        is_wide = area.size.x > area.size.y * 1.15
        width = min(area.size.x, WIDEST_ROW if is_wide else WIDEST_LIST)
        self.card_list.vertical = not is_wide
        row = self.app_name.get_parent() if is_wide else self.header
        if self.today_card.get_parent() != row:
            self.today_card.reparent(row, False)
            row.move_child(self.today_card, -2 if is_wide else -1)
        self.app_name.visible = not is_wide or width >= ROOM_FOR_NAME
        rows = self.header, self.doors
        frame = sum(row.get_combined_minimum_size().y + GAP for row in rows) + 3 * INSET
        room, gaps = Vector2(width - 2 * INSET, area.size.y - frame), GAP * (count - 1)
        if is_wide:
            across = max(NARROWEST_STANDING, (room.x - gaps) // count)
            card = Vector2(across, min(room.y, across + STANDING_WORDS))
        else:
            card = Vector2(room.x, min(max(LOWEST_LYING, (room.y - gaps) // count), TALLEST_LYING))
        self.doors.custom_minimum_size = Vector2(min(room.x, WIDEST_LIST), 0)
        for each in self.cards:
            each.shape(card, is_wide)
        height = min(area.size.y, frame + (card.y if is_wide else card.y * count + gaps))
        self.page.size = Vector2(width, height)
        self.page.position = (area.get_center() - self.page.size / 2).round()

    def _add_card(self, game: str) -> None:
        card = instance("app/game_card", GameCard)
        self.cards.append(card)
        self.card_list.add_child(card)
        card.show_game(game)
        card.journey_button.visible = game in puzzle_games()
        card.picture.play(self.picture_delay * len(self.cards))
        card.pressed.connect(partial(self._go_on, game))
        card.journey_button.pressed.connect(partial(self._open_journey, game))
        card.free_button.pressed.connect(partial(self._play, game, ORDINARY))

    def _standing(self, game: str) -> Standing:
        library, last = self.storage.library, self.storage.setting(settings.last_played(game))
        progress = library.profile.progress
        # A profile that doesn't say is a new player's, or one from before the journeys.
        is_free = last == ORDINARY if last else self.storage.setting(settings.how_to_seen(game))
        is_free |= game not in puzzle_games()
        has_round = library.has_moves(game, ORDINARY)
        return Standing(Journey.of(progress, game), progress.best_score(game), has_round, is_free)

    def _go_on(self, game: str) -> None:
        """The card itself does what its lit button says, unless it says that a friend waits."""
        if game == self._due_match[0]:
            self._visit("match", match_id=self._due_match[1])
            return
        standing = self._standing(game)
        level = journey_mode(standing.journey.current)
        self._play(game, ORDINARY if standing.prefers_free_play else level)

    def _open_journey(self, game: str) -> None:
        if self._standing(game).journey.total:
            self._visit("journey", game=game)
        else:
            self._play(game, journey_mode(1))

    def _play(self, game: str, slot: str) -> None:
        self.feedback.play("click")
        self.router.with_games(partial(play_game, self.router, game, slot))

    def _open_settings(self) -> None:
        self.feedback.play("click")
        open_settings(self)

    def _visit(self, place: str, **properties: object) -> None:
        self.feedback.play("click")
        self.router.with_games(partial(self.router.open, f"app/{place}", Screen, **properties))
