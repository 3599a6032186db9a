"""The daily five: each day's medals, the streak of days, and the result to share."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from py_scripts.core.daily import TRIED, challenge_mode, parse_day
from py_scripts.core.progress import Progress
from py_scripts.core.round import HELPED
from py_scripts.core.text import InputError

GOLD = 3
FORGIVES_EVERY = 7  # days
MARKS = "⬛🥉🥈🥇"  # in a shared result, by stars
NOT_TRIED = "⬜"
DATED_RECORD = re.compile(rf"\w+/(?:daily|challenge)-([0-9-]{{10}})(?:-v\d+)?(?:{HELPED})?")
DAY_CODE = re.compile(r"quintet-day-([0-9-]{10})", re.IGNORECASE)


class Outcome(NamedTuple):
    """How one day's challenge went."""

    is_tried: bool  # the try that counts is over, so any other is practice
    stars: int = 0  # 1 for bronze, 2 for silver and 3 for gold


def outcome_of(progress: Progress, game: str, day: date) -> Outcome:
    mode = challenge_mode(day.isoformat())
    first = progress.record(game, mode)
    is_tried = first.outcome or progress.record(game, mode + TRIED).outcome
    return Outcome(bool(is_tried), min(max(0, first.stars), GOLD))


def outcomes_of(progress: Progress, games: Sequence[str], day: date) -> list[Outcome]:
    return [outcome_of(progress, game, day) for game in games]


def is_crowned(outcomes: Sequence[Outcome]) -> bool:
    return all(outcome.stars == GOLD for outcome in outcomes)


def days_played(progress: Progress, least_stars: int = 0) -> set[date]:
    """The days of which any challenge or daily round was played to its end."""
    ended = (key for key, it in progress.records.items() if it.outcome and it.stars >= least_stars)
    texts = {found[1] for found in map(DATED_RECORD.fullmatch, ended) if found}
    return {day for text in texts if (day := _date(text))}


def forgiving_streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The days played in the run that is still going, and in the longest.

    A run survives a single missed day if it has missed none in the six days before. Today need
    not be played yet. Days after today, from a wrong clock or another time zone, count later.
    """
    now = today.toordinal()
    played = sorted(day.toordinal() for day in days if day <= today)
    start = since_miss = longest = 0  # where the run begins, and where its last miss left it
    missed = -FORGIVES_EVERY
    for index, day in enumerate([*played, now] if now not in played else played):
        gap = day - played[index - 1] if index else 1
        if gap == 2:
            start = start if day - 1 - missed >= FORGIVES_EVERY else since_miss
            missed, since_miss = day - 1, index
        elif gap > 2:
            start, since_miss, missed = index, index, -FORGIVES_EVERY
        longest = max(longest, min(index + 1, len(played)) - start)
    return len(played) - start, longest


def marks(outcomes: Sequence[Outcome]) -> str:
    """A day's results as emoji, which give nothing of the puzzles away."""
    return "".join(MARKS[it.stars] if it.is_tried else NOT_TRIED for it in outcomes)


def day_code(day: date) -> str:
    return f"quintet-day-{day.isoformat()}"


def day_in(text: str) -> date | None:
    """The day of a shared result, from its link or from the whole message."""
    found = DAY_CODE.search(text)
    return _date(found[1]) if found else None


def _date(text: str) -> date | None:
    try:
        return parse_day(text)
    except InputError:
        return None
