"""The dates of daily rounds. A day is the player's local date, written YYYY-MM-DD."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta

from py_scripts.core.options import DATED
from py_scripts.core.rng import seed_from
from py_scripts.core.text import InputError, quoted

TRIED = "-tried"  # ends the name of the record that says that a challenge's first try is spent


def today() -> date:
    return date.today()


def seconds_left_today() -> int:
    """Counted in timestamps, so that it is right on the days when the clocks change."""
    midnight = datetime.combine(today() + timedelta(days=1), time())
    return max(0, int(midnight.timestamp() - datetime.now().timestamp()))


def parse_day(text: str, name: str = "daily") -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    # fromisoformat also takes 20261225 and week dates, which would give one day two seeds.
    if day is None or day.isoformat() != text:
        raise InputError(
            "{name} must be a date written YYYY-MM-DD, not {text}", name=name, text=quoted(text)
        )
    return day


def daily_seed(game: str, day: date) -> int:
    return seed_from(f"{game} {day.isoformat()}")


def daily_mode(day: str) -> str:
    return f"daily-{day}"


def challenge_mode(day: str) -> str:
    return f"challenge-{day}"


def journey_mode(number: int) -> str:
    return f"journey-{number}"


def options_of_mode(mode: str) -> str:
    """The options that a dated round's or a journey level's mode or slot stands for, else empty."""
    kind, _, value = mode.partition("-")
    if kind == "journey":
        return f"journey={value}" if value.isascii() and value.isdigit() else ""
    return f"{kind}={value}" if kind in DATED and day_of(daily_mode(value)) else ""


def day_of(mode: str) -> str:
    """The date in a daily round's mode or slot, and empty in any other."""
    day = mode.removeprefix(daily_mode(""))
    try:
        return parse_day(day).isoformat() if day != mode else ""
    except InputError:
        return ""


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days that is still going, and the longest. Today need not be played yet."""
    runs: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in days):
        runs[number] = runs.get(number - 1, 0) + 1
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return current, max(runs.values(), default=0)
