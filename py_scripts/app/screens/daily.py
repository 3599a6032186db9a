"""The calendar of daily rounds."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from functools import partial

from godot import Button, Control, GridContainer, HBoxContainer, Vector2

from py_scripts.app.descriptions import Stat, about
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.lists import entry, figures, stepper
from py_scripts.app.widgets.make import GOLD, TOUCH_SIZE, button, holding, label
from py_scripts.app.words import grouped, tr
from py_scripts.core.daily import daily_mode, streaks
from py_scripts.core.library import daily_slot
from py_scripts.core.text import phrase
from py_scripts.games import NAMES

MONTHS = phrase(
    "January February March April May June July August September October November December"
)
WEEKDAYS = phrase("Mo Tu We Th Fr Sa Su")
NARROWEST_DAY = 44  # seven of them fit the narrowest phone


def today() -> date:
    return datetime.now(UTC).date()


class DailyScreen(MenuScreen):
    def __init__(self) -> None:
        self.day = today()

    def contents(self) -> list[Control]:
        done = self.storage.library.profile.progress.dailies_done()
        streak, longest = streaks(done, today())
        totals = figures(
            [
                Stat(phrase("Streak"), str(streak), "flame", GOLD),
                Stat(phrase("Longest"), str(longest), "trophy", GOLD),
            ]
        )
        return [totals, self._month_row(), self._calendar(done), *map(self._game_row, NAMES)]

    def _month_row(self) -> HBoxContainer:
        first = self.day.replace(day=1)
        before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
        month = tr(MONTHS).split()[first.month - 1]
        title = tr("{month} {year}", month=month, year=first.year)
        later = partial(self._choose, after) if after <= today() else None
        return stepper(title, partial(self._choose, before), later)

    def _calendar(self, done: Counter[date]) -> GridContainer:
        first, grid = self.day.replace(day=1), GridContainer()
        grid.columns = 7
        grid.add_theme_constant_override("h_separation", 0)
        grid.add_theme_constant_override("v_separation", 0)
        holding(grid, *(label(name, "Note", centred=True) for name in tr(WEEKDAYS).split()))
        holding(grid, *(label("") for _ in range(first.weekday())))
        days = (first + timedelta(days=offset) for offset in range(31))
        return holding(
            grid, *(self._day(day, done[day]) for day in days if day.month == first.month)
        )

    def _day(self, day: date, games_done: int) -> Button:
        made = button(day.isoformat(), str(day.day), partial(self._choose, day))
        made.theme_type_variation, made.disabled = "DayButton", day > today()
        made.custom_minimum_size = Vector2(NARROWEST_DAY, TOUCH_SIZE)
        made.toggle_mode, made.button_pressed = True, day == self.day
        made.accessibility_name = f"{day.isoformat()}, {games_done}/{len(NAMES)}"
        if games_done:
            pips = label("•" * games_done, "Note", centred=True, wraps=False)
            pips.add_theme_color_override(
                "font_color",
                made.get_theme_color("font_pressed_color") if day == self.day else GOLD,
            )
            made.add_child(pips)
            pips.set_anchors_and_offsets_preset(Control.PRESET_BOTTOM_WIDE)
            pips.grow_vertical = Control.GROW_DIRECTION_BEGIN
        return made

    def _game_row(self, game: str) -> Button:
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

    def _choose(self, day: date) -> None:
        self.feedback.play("click")
        self.day = day
        self.refresh()
