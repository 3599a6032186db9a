"""Each game's totals, recent rounds and best scores."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from godot import Control

from py_scripts.app.descriptions import Stat, about, mode_name
from py_scripts.app.screens.entrances import watch
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.chart import Chart
from py_scripts.app.widgets.lists import entry, fact, figures, game_tabs
from py_scripts.app.widgets.make import button, label
from py_scripts.app.words import grouped, tr
from py_scripts.core.daily import options_of_mode
from py_scripts.core.library import finished_slot
from py_scripts.core.options import DATED
from py_scripts.core.progress import Result
from py_scripts.core.text import phrase
from py_scripts.games import NAMES, find_game

ROWS_AT_FIRST, LAST_DATE = 5, 32_000_000_000  # Windows has no local time past the year 3000


class StatisticsScreen(MenuScreen):
    def __init__(self) -> None:
        self.game = NAMES[0]
        self._opened: set[str] = set()

    def _ready(self) -> None:
        """Opens at the game that was last finished."""
        results = self.storage.library.profile.progress.results
        self.game = max(NAMES, key=lambda game: [it.ended for it in results.get(game, [])[-1:]])
        super()._ready()

    def contents(self) -> list[Control]:
        progress = self.storage.library.profile.progress
        tally, results = progress.tally(self.game), progress.results.get(self.game, [])
        totals = [Stat(phrase("Played"), grouped(tally.played))]
        totals += [Stat(phrase("Won"), grouped(tally.won))] if tally.won else []
        totals += [Stat(phrase("Average"), grouped(tally.points // max(1, tally.played)))]
        totals += [Stat(phrase("Best"), grouped(progress.best_score(self.game)))]
        chart = Chart()
        chart.name = "Chart"
        chart.plot([result.score for result in results], about(self.game).accent)
        top = [game_tabs(self.game, self._choose), figures(totals), chart]
        if not results:
            top.append(label(tr("Finish a round, and it shows here."), "Body", centred=True))
        records = progress.records_of(self.game)
        modes = sorted(
            (mode for mode in records if records[mode].score and not _is_puzzle_or_dated(mode)),
            key=lambda m: (len(m), m),
        )
        bests = [partial(fact, mode_name(self.game, m), grouped(records[m].score)) for m in modes]
        rounds = [partial(self._round_row, result) for result in reversed(results)]
        return [
            *top,
            *self._section(phrase("Recent rounds"), rounds),
            *self._section(phrase("Best scores"), bests),
        ]

    def _section(self, title: str, rows: Sequence[Callable[[], Control]]) -> list[Control]:
        if not rows:
            return []
        shown = rows if title in self._opened else rows[:ROWS_AT_FIRST]
        more = (
            [button("More", phrase("Show all"), partial(self._open, title))]
            if shown != rows
            else []
        )
        return [label(tr(title), "Heading"), *(make() for make in shown), *more]

    def _round_row(self, result: Result) -> Control:
        day = date.fromtimestamp(min(result.ended, LAST_DATE))
        is_dated = options_of_mode(result.mode).startswith(DATED)
        about_it = mode_name(self.game, result.mode) + f" · {day}" * (not is_dated)
        if not self.storage.library.has_round(self.game, finished_slot(result.key)):
            return fact(about_it, grouped(result.score))  # played on another device
        text = f"{grouped(result.score)} · {about_it}"
        return entry(f"Round-{result.key}", text, "watch", partial(self._watch, result.key))

    def _choose(self, game: str) -> None:
        self.feedback.play("click")
        self.game, self._opened = game, set()
        self.refresh()

    def _open(self, title: str) -> None:
        self._opened.add(title)
        self.refresh()

    def _watch(self, key: str) -> None:
        if played := self.storage.library.open_round(find_game(self.game), finished_slot(key)):
            watch(self.router, played)


def _is_puzzle_or_dated(mode: str) -> bool:
    """Their bests are on the map and in the calendar."""
    return mode.startswith((*DATED, "journey"))
