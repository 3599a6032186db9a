"""The map of one game's journey. It opens at the current level."""

from functools import partial

from godot import Button, Container, Label, Rect2, ScrollContainer, Vector2, export, onready

from py_scripts.app.descriptions import about
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.questions import tell_refusal
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.skins import open_skins
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.journey_map import JourneyMap
from py_scripts.app.widgets.living_picture import LivingPicture
from py_scripts.app.words import tr
from py_scripts.core.daily import journey_mode
from py_scripts.core.journey import MOST_STARS, Journey
from py_scripts.core.levels import CHAPTER_LENGTH
from py_scripts.core.puzzles import Puzzles
from py_scripts.core.text import InputError, phrase
from py_scripts.games import find_game

CLOSE_UP = Rect2(0.27, 0.36, 0.42, 0.42)  # a whole board could not be made out on the pin


class JourneyScreen(Screen):
    game = export("")

    page = onready(Container, "%Page")
    home_button = onready(Button, "%Home")
    skins_button = onready(Button, "%Skins")
    title = onready(FittedLabel, "%Title")
    stars = onready(Label, "%Stars")
    scroll = onready(ScrollContainer, "%Scroll")
    chart = onready(JourneyMap, "%Map")
    portrait = onready(LivingPicture, "%Portrait")

    def __init__(self) -> None:
        self._current = 1

    def _ready(self) -> None:
        super()._ready()
        journey = Journey.of(self.storage.library.profile.progress, self.game)
        self._current = journey.current
        self.feedback.use(self.game)
        self.title.write(tr(about(self.game).title))
        self.stars.text = f"{journey.total}/{MOST_STARS}"
        self.portrait.show_game(self.game)
        self.portrait.crop(CLOSE_UP)
        self.chart.fill(journey, self._chapters(), about(self.game).accent)
        self.chart.chosen.connect(self._play)
        self.home_button.pressed.connect(self.leave)
        self.skins_button.pressed.connect(partial(open_skins, self, self.game))
        self.scroll.resized.connect(self._shape_map)
        self.reshape()
        self._shape_map()
        self.cover(bool(self.overlay.dialogs))

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        if not is_covered:
            self.chart.level_buttons[self._current - 1].grab_focus(True)

    def reshape(self) -> None:
        safe = self.device.safe_area
        self.page.position, self.page.size = safe.position, safe.size

    def _chapters(self) -> list[str]:
        puzzles = find_game(self.game).puzzles()
        try:
            levels = puzzles.journey if isinstance(puzzles, Puzzles) else ()
        except InputError as error:
            tell_refusal(self.overlay, phrase("This round can't be opened"), error)
            return []
        return [level.chapter for level in levels[::CHAPTER_LENGTH]]

    def _shape_map(self) -> None:
        self.chart.shape(self.scroll.size)
        # The bars learn the map's new length only when the container is next sorted.
        length = self.chart.custom_minimum_size
        corner = self.chart.place_of(self._current) - self.scroll.size * Vector2(0.45, 0.58)
        bars = self.scroll.get_h_scroll_bar(), self.scroll.get_v_scroll_bar()
        for bar, most, value in zip(bars, length, corner, strict=True):
            bar.max_value, bar.value = most, value

    def _play(self, number: int) -> None:
        self.feedback.play("click")
        self.router.lobby = partial(self.router.open, "app/journey", Screen, game=self.game)
        play_game(self.router, self.game, journey_mode(number))
