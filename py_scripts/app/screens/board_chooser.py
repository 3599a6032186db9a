"""Chooses among all of a game's boards: first a kind, and then its level or its day."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from godot import Control, GridContainer

from py_scripts.app.descriptions import mode_name
from py_scripts.app.widgets.calendar import month_grid, month_row
from py_scripts.app.widgets.lists import plain_segment
from py_scripts.app.widgets.make import holding
from py_scripts.app.words import tr
from py_scripts.core.daily import options_of_mode, today
from py_scripts.core.options import DATED
from py_scripts.games import puzzle_games
from py_scripts.online.catalogue import ranked_series
from py_scripts.online.terms import board_of

LEVELS_IN_A_ROW = 5


class BoardChooser:
    def __init__(
        self, game: str, choose: Callable[[str], object], refresh: Callable[[], object]
    ) -> None:
        self._game, self._choose, self._refresh = game, choose, refresh
        self._opened = ""  # a mode of the kind whose levels or days are showing

    def step_back(self) -> bool:
        """False if it is at its first step."""
        was_opened, self._opened = bool(self._opened), ""
        return was_opened

    def contents(self) -> list[Control]:
        if not self._opened:
            return self._kinds()
        if day := day_of(self._opened):
            return [
                month_row(day, lambda day: self._open(on_day(self._opened, day))),
                month_grid(
                    day, (), lambda _: (), lambda day: self._choose(on_day(self._opened, day))
                ),
            ]
        grid = GridContainer()
        grid.columns = LEVELS_IN_A_ROW
        levels = enumerate(series_of(self._game, self._opened), 1)
        tiles = (
            plain_segment(mode, str(number), partial(self._choose, mode)) for number, mode in levels
        )
        return [holding(grid, *tiles)]

    def _kinds(self) -> list[Control]:
        names = {"challenge": tr("Daily five"), "daily": tr("The day's long rounds")}
        rows: list[Control] = [
            plain_segment(kind, names[kind], partial(self._open, f"{kind}-{today()}"))
            for kind in dated_kinds(self._game)
        ]
        for first, *rest in ranked_series(self._game):
            name, go_on = mode_name(self._game, first), self._open if rest else self._choose
            rows.append(
                plain_segment(first, with_range(name, 1 + len(rest)), partial(go_on, first))
            )
        return rows

    def _open(self, mode: str) -> None:
        self._opened = mode
        self._refresh()


def with_range(first: str, count: int) -> str:
    """Names a series by its first level."""
    if count == 1:
        return first
    before, one, after = first.rpartition("1")
    return f"{before}1\u2013{count}{after}" if one else f"{first} …"


def dated_kinds(game: str) -> list[str]:
    kinds = ["challenge"] * (game in puzzle_games()) + ["daily"]
    return [kind for kind in kinds if board_of(game, f"{kind}-{today()}")]


def day_of(mode: str) -> date | None:
    kind, _, day = options_of_mode(mode).partition("=")
    return date.fromisoformat(day) if kind in DATED else None


def on_day(mode: str, day: date) -> str:
    return f"{mode.partition('-')[0]}-{day}"


def series_of(game: str, mode: str) -> list[str]:
    """The levels that the mode is one of, or else all the modes that have none."""
    every = ranked_series(game)
    apart = [series[0] for series in every if len(series) == 1]
    return next((series for series in every if mode in series and series[1:]), apart)


def beside(game: str, mode: str, step: int) -> str | None:
    """The next or the previous board of its kind. There is none after today's."""
    if day := day_of(mode):
        is_open = step < 0 or day < today()
        return on_day(mode, day + timedelta(step)) if is_open else None
    series = series_of(game, mode)
    return series[(series.index(mode) + step) % len(series)] if mode in series else None
