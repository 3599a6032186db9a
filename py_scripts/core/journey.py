"""How far a player has come on one game's journey."""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.daily import journey_mode
from py_scripts.core.options import JOURNEY_LENGTH
from py_scripts.core.progress import Progress

OPEN_AT_ONCE = 3  # unsolved levels, so that no one level can block the player
LEVELS = range(1, JOURNEY_LENGTH + 1)
MOST_STARS = 3 * JOURNEY_LENGTH


class Journey(NamedTuple):
    stars: tuple[int, ...]  # of each level, from the first; 0 until it is solved

    @staticmethod
    def of(progress: Progress, game: str) -> Journey:
        records = (progress.record(game, journey_mode(number)) for number in LEVELS)
        return Journey(tuple(min(max(0, record.stars), 3) for record in records))

    @property
    def total(self) -> int:
        return sum(self.stars)

    @property
    def unsolved(self) -> list[int]:
        return [number for number in LEVELS if not self.stars[number - 1]]

    @property
    def open_levels(self) -> set[int]:
        return set(LEVELS) - set(self.unsolved[OPEN_AT_ONCE:])

    @property
    def current(self) -> int:
        """The open level after the furthest solved one, so that a skipped level doesn't nag."""
        furthest = max((number for number in LEVELS if self.stars[number - 1]), default=0)
        return self.after(furthest) or min(LEVELS, key=lambda number: self.stars[number - 1])

    def after(self, number: int) -> int:
        """The next unsolved level that is open, else the first one. 0 when all are solved."""
        waiting = self.unsolved[:OPEN_AT_ONCE]
        return next((each for each in waiting if each > number), waiting[0] if waiting else 0)
