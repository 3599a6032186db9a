"""The dates of daily rounds. A day is a UTC day, written YYYY-MM-DD."""

from datetime import date

from py_scripts.core.rng import seed_from
from py_scripts.core.text import InputError, quoted


def parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    # fromisoformat also takes 20261225 and week dates, which would give one day two seeds.
    if day is None or day.isoformat() != text:
        raise InputError(f"daily must be a date written YYYY-MM-DD, not {quoted(text)}")
    return day


def daily_seed(game: str, day: date) -> int:
    return seed_from(f"{game} {day.isoformat()}")
