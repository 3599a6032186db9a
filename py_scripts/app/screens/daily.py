"""The daily five: a day's challenges with their medals, the streak and the calendar."""

from datetime import date
from functools import partial

from godot import (
    Button,
    Color,
    Control,
    HBoxContainer,
    TextServer,
    Timer,
    VBoxContainer,
    Vector2,
    export,
    onready,
)

from py_scripts.app.descriptions import Stat, about
from py_scripts.app.screens.day_sharing import open_day_sharing
from py_scripts.app.screens.entrances import play_challenge, play_game, watch
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.calendar import month_grid, month_row
from py_scripts.app.widgets.challenge_tile import add_tile
from py_scripts.app.widgets.lists import entry, figures, two_columns
from py_scripts.app.widgets.make import GOLD, button, holding, label
from py_scripts.app.words import grouped, tr
from py_scripts.core.daily import daily_mode, seconds_left_today, today
from py_scripts.core.library import daily_slot
from py_scripts.core.medals import Outcome, days_played, forgiving_streaks, outcomes_of
from py_scripts.core.puzzles import DIFFICULTIES
from py_scripts.core.text import phrase
from py_scripts.games import NAMES, puzzle_games

STREAK_RULE = phrase("One challenge a day keeps the streak. One missed day a week is forgiven.")
GRADES = phrase("Easy"), phrase("Medium"), phrase("Hard")


class DailyScreen(MenuScreen):
    can_widen = True
    opening_day = export("")  # YYYY-MM-DD, or empty for today

    minute = onready(Timer, "Minute")

    def __init__(self) -> None:
        self.day = self._today = today()

    def _ready(self) -> None:
        self.day = date.fromisoformat(self.opening_day) if self.opening_day else self.day
        super()._ready()
        self.minute.timeout.connect(self.note_sync)

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the page goes, which saves its draw calls."""
        super().cover(is_covered)
        self.column.modulate = Color.TRANSPARENT if is_covered else Color.WHITE

    def note_presence(self, is_present: bool) -> None:
        if is_present:
            self.note_sync()

    def contents(self) -> list[Control]:
        if self.day == self._today:  # stays on today when midnight passes
            self.day = today()
        self._today = today()
        played = days_played(self.storage.library.profile.progress)
        streak, longest = forgiving_streaks(played, self._today)
        hours, minutes = divmod(-(-seconds_left_today() // 60), 60)
        totals = [
            Stat(phrase("Streak"), str(streak), "flame", GOLD),
            Stat(phrase("Longest"), str(longest)),
            Stat(phrase("Next in"), tr("{hours}h {minutes}m", hours=hours, minutes=minutes)),
        ]
        the_day = [figures(totals), *self._challenges(streak)]
        the_month = [
            month_row(self.day, self._choose),
            month_grid(self.day, played, self._outcomes, self._choose),
        ]
        the_rest = [
            label(tr(STREAK_RULE), "Note"),
            entry("Endless", tr("The day's long rounds"), "endless", self._open_long_rounds),
        ]
        if not self.has_two_columns:
            return [*the_day, *the_month, *the_rest]
        return [two_columns([*the_day, *the_rest], the_month)]

    def _outcomes(self, day: date) -> list[Outcome]:
        return outcomes_of(self.storage.library.profile.progress, puzzle_games(), day)

    def _challenges(self, streak: int) -> list[Control]:
        outcomes, tiles, buttons = self._outcomes(self.day), HBoxContainer(), HBoxContainer()
        tiles.add_theme_constant_override("separation", 5)
        waiting = [
            game for game, it in zip(puzzle_games(), outcomes, strict=True) if not it.is_tried
        ]
        for game, outcome in zip(puzzle_games(), outcomes, strict=True):
            tile = add_tile(tiles, game, outcome, is_next=game in waiting[:1])
            tile.pressed.connect(partial(self._play, game))
        if waiting:
            words = f"{tr('Play')} · {tr(about(waiting[0]).title)}"
            play = button("Play", words, partial(self._play, waiting[0]))
            play.autowrap_mode, play.size_flags_stretch_ratio = TextServer.AUTOWRAP_WORD, 3
            buttons.add_child(play)
        if len(waiting) < len(outcomes):
            share = partial(open_day_sharing, self, self.day, outcomes, streak)
            buttons.add_child(button("Share", phrase("Share"), share))
        if isinstance(main := buttons.get_child(0), Button):
            main.theme_type_variation, main.custom_minimum_size = "PrimaryButton", Vector2(48, 54)
        name = tr("Today") if self.day == self._today else self.day.isoformat()
        grade = tr(GRADES[DIFFICULTIES[self.day.weekday()] // 2])
        heading = label(f"{name} · {grade}", "Heading", centred=True)
        return [heading, tiles, *self._standings(outcomes), buttons]

    def _standings(self, outcomes: list[Outcome]) -> list[Control]:
        tried = {game: it.is_tried for game, it in zip(puzzle_games(), outcomes, strict=True)}
        if not (any(tried.values()) and self.online.has_server):
            return []
        from py_scripts.app.screens.standings import standing_row  # only with a server

        see = partial(watch, self.router, is_mine=False)
        return [standing_row(self, self.day.isoformat(), tried, see)]

    def _open_long_rounds(self) -> None:
        self.feedback.play("click")
        rows = holding(VBoxContainer(), *map(self._long_round_row, NAMES))
        self.overlay.ask(tr("The day's long rounds"), self.day.isoformat(), content=rows)

    def _long_round_row(self, game: str) -> Button:
        day, library = self.day.isoformat(), self.storage.library
        record = library.profile.progress.record(game, daily_mode(day))
        text, mark = tr(about(game).title), "play"
        if record.outcome:
            text, mark = f"{text} · {tr('Best {score}', score=grouped(record.score))}", "check"
        elif library.has_moves(game, daily_slot(day)):
            text = f"{text} · {tr('Continue')}"
        row = entry(game, text, mark, partial(play_game, self.router, game, daily_slot(day)))
        row.add_theme_color_override("icon_normal_color", about(game).accent)
        return row

    def _play(self, game: str) -> None:
        self.feedback.play("click")
        day = self.day.isoformat()
        self.router.lobby = partial(self.router.open, "app/daily", Control, opening_day=day)
        play_challenge(self.router, game, day)

    def _choose(self, day: date) -> None:
        self.feedback.play("click")
        self.day = day
        self.refresh()
