"""A puzzle's level, and the text file that holds a journey. docs/journeys.md gives the format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from py_scripts.core.goals import Goal, parse_goals
from py_scripts.core.options import JOURNEY_LENGTH
from py_scripts.core.text import InputError, quoted, single_spaced, whole_number

CHAPTER_LENGTH = 10
MOST_MOVES = 500
LONGEST_FILE = 1_000_000
COMMENT = "//"
KEYS = ("chapter", "level", "goal", "limit", "par", "route", "board")
KEY_LINE = re.compile(r"([A-Za-z]+) ?: ?(.*)")


class Level(NamedTuple):
    rows: tuple[str, ...]  # the board as the file draws it
    goals: tuple[Goal, ...]
    par: int  # the fewest moves of the player that win
    limit: int = 0  # the most moves that the player may make; 0 for any number
    route: tuple[str, ...] = ()  # moves that win in par, with any rival's
    number: int = 0
    chapter: str = ""
    line: int = 0  # where it starts in its file


class Entry(NamedTuple):
    """A `key: value` line, and the lines under it."""

    line: int
    key: str
    texts: list[str]


def parse_journey(text: str) -> tuple[Level, ...]:
    """Checks the form of each level. The game checks its board and route when it is opened."""
    if len(text) > LONGEST_FILE:
        raise InputError("a journey has at most {most} characters", most=LONGEST_FILE)
    groups: list[tuple[str, dict[str, Entry]]] = []
    chapter = ""
    for entry in _entries(text):
        with at_line(entry.line):
            if entry.key == "chapter":
                chapter = " ".join(entry.texts)
            elif entry.key == "level":
                groups.append((chapter, {"level": entry}))
            elif not groups:
                raise InputError("{key} comes before the first level", key=entry.key)
            elif groups[-1][1].setdefault(entry.key, entry) is not entry:
                raise InputError("{key} is given twice in one level", key=entry.key)
    return tuple(_level(number, *group) for number, group in enumerate(groups, 1))


def level_text(level: Level) -> str:
    """What `parse_journey` reads back, with the chapter's line if the level begins one."""
    lines = [f"chapter: {level.chapter}\n"] if level.number % CHAPTER_LENGTH == 1 else []
    lines += [f"level: {level.number}", f"goal: {', '.join(map(str, level.goals))}"]
    lines += [f"limit: {level.limit}"] if level.limit else []
    lines += [f"par: {level.par}", f"route: {'; '.join(level.route)}", "board:"]
    return "\n".join([*lines, *(f"  {row}" for row in level.rows), ""])


def journey_text(levels: Sequence[Level]) -> str:
    """Numbers the levels in the order given."""
    return "\n".join(level_text(it._replace(number=n)) for n, it in enumerate(levels, 1))


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("line {line}: {error}", line=line, error=error) from error


def _entries(text: str) -> list[Entry]:
    entries: list[Entry] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = single_spaced(raw.partition(COMMENT)[0])
        with at_line(number):
            if found := KEY_LINE.fullmatch(line):
                if (key := found[1].lower()) not in KEYS:
                    raise InputError(
                        "unknown key {text}; the keys are {known}",
                        text=quoted(key),
                        known=", ".join(KEYS),
                    )
                entries.append(Entry(number, key, [found[2]] if found[2] else []))
            elif line and entries and entries[-1].key in ("board", "route"):
                entries[-1].texts.append(line)
            elif line:
                raise InputError(
                    "expected {form}, not {text}", form="key: value", text=quoted(line)
                )
    return entries


def _level(number: int, chapter: str, entries: dict[str, Entry]) -> Level:
    def count(key: str, low: int, high: int) -> int:
        with at_line(entries[key].line):
            return whole_number(" ".join(entries[key].texts), key, low, high)

    written, start = count("level", 1, JOURNEY_LENGTH), entries["level"].line
    with at_line(start):
        if written != number:
            raise InputError(
                "expected level {number}, not {written}", number=number, written=written
            )
        for key in ("goal", "par", "board"):
            if key not in entries or not entries[key].texts:
                raise InputError("level {number} has no {key}", number=number, key=key)
    with at_line(entries["goal"].line):
        goals = parse_goals(entries["goal"].texts[0])
    par = count("par", 1, MOST_MOVES)
    limit = count("limit", par, MOST_MOVES) if "limit" in entries else 0
    moves = ";".join(entries["route"].texts).lower().split(";") if "route" in entries else []
    route = tuple(filter(None, map(str.strip, moves)))
    return Level(tuple(entries["board"].texts), goals, par, limit, route, number, chapter, start)
