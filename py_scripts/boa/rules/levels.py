"""The level pack. docs/games/boa.md describes its format."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from py_scripts.boa.rules.board import OFFSETS, Board, Level, Route, Snake, place
from py_scripts.boa.rules.notation import (
    FLOOR,
    LONGEST_ROUTE,
    SIGNS,
    cell_text,
    check_row,
    parse_maze,
    parse_route,
    signs_of,
)
from py_scripts.core.assets import read_asset, reading
from py_scripts.core.text import Cause, InputError, quoted, single_spaced, whole_number

T = TypeVar("T")

PACK = "boa/levels.txt"
LEVEL_COUNT = 60
WIDEST, TALLEST = 15, 25
LONGEST_PACK = 1_000_000
FIELDS = ("level", "tip", "par", "route")
COMMENT, HEAD = ";", "@"
BODY = {"^": OFFSETS["up"], "v": OFFSETS["down"], "<": OFFSETS["left"], ">": OFFSETS["right"]}
SNAKE_SIGNS = HEAD + "".join(BODY)


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: object) -> InputError:
        return InputError(
            "line {number} of the level pack: {error}", number=self.number, error=cause
        )

    def read(self, parse: Callable[..., T], *context: object) -> T:
        try:
            return parse(self.text, *context)
        except InputError as error:
            raise self.error(error) from error


class Entry(NamedTuple):
    """One level's lines, sorted but not yet read."""

    fields: dict[str, Line]
    rows: list[Line]

    @property
    def title(self) -> Line:
        return self.fields["level"]

    def field(self, key: str) -> Line:
        if key not in self.fields or not self.fields[key].text:
            raise self.fields.get(key, self.title).error(Cause("the level has no {key}", key=key))
        return self.fields[key]


@cache
def level_at(number: int) -> Level:
    """Counts from 1. Only this level is read."""
    return read_level(_shipped()[number - 1])


def level_names() -> list[str]:
    return [entry.title.text for entry in _shipped()]


@cache
def _shipped() -> list[Entry]:
    with reading(PACK):
        entries = split_pack(read_asset(PACK))
    if len(entries) != LEVEL_COUNT:
        raise InputError(
            "the level pack has {count} levels, not {wanted}",
            count=len(entries),
            wanted=LEVEL_COUNT,
        )
    return entries


def parse_pack(text: str) -> list[Level]:
    return [read_level(entry) for entry in split_pack(text)]


def split_pack(text: str) -> list[Entry]:
    if len(text) > LONGEST_PACK:
        raise InputError("a level pack has at most {most} characters", most=LONGEST_PACK)
    entries: list[Entry] = []
    for number, raw in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        line = Line(number, single_spaced(raw))
        if line.text and not line.text.startswith(COMMENT):
            _file_line(line, entries)
    if not entries:
        raise InputError("the level pack has no level")
    return entries


def _file_line(line: Line, entries: list[Entry]) -> None:
    key, colon, value = line.text.partition(":")
    key = key.strip().lower()
    if colon and key == "level":
        entries.append(Entry({}, []))
    if not entries:
        raise line.error(
            Cause("expected {form}, not {text}", form="level: NAME", text=quoted(line.text))
        )
    if not colon:
        entries[-1].rows.append(line)
    elif key not in FIELDS:
        raise line.error(
            Cause(
                "unknown field {text}; the fields are {known}",
                text=quoted(key),
                known=", ".join(FIELDS),
            )
        )
    elif key in entries[-1].fields:
        raise line.error(Cause("the level has a second {key}", key=key))
    else:
        entries[-1].fields[key] = Line(line.number, value.strip())


def read_level(entry: Entry) -> Level:
    if not entry.title.text:
        raise entry.title.error(Cause("the level has no name"))
    start = read_board(entry)
    route = entry.field("route").read(_winning_route, start)
    par = entry.field("par").read(whole_number, "par", len(route), LONGEST_ROUTE)
    tip = entry.fields["tip"].text if "tip" in entry.fields else ""
    return Level(start, entry.title.text, par, route, tip)


def read_board(entry: Entry) -> Board:
    rows = entry.rows
    if not rows:
        raise entry.title.error(Cause("the level has no grid"))
    for row in rows:
        row.read(check_row, len(rows[0].text), SIGNS + SNAKE_SIGNS)
    if len(rows) > TALLEST or len(rows[0].text) > WIDEST:
        raise rows[0].error(
            Cause(
                "a level is at most {widest} cells wide and {tallest} tall",
                widest=WIDEST,
                tallest=TALLEST,
            )
        )
    without_snake = str.maketrans(dict.fromkeys(SNAKE_SIGNS, FLOOR))
    maze = parse_maze([row.text.translate(without_snake) for row in rows])
    if not maze.menu:
        raise rows[0].error(Cause("the level has no food"))
    return Board(maze, _read_snake(rows), frozenset(maze.menu))


def _read_snake(rows: Sequence[Line]) -> Snake:
    """Each segment is an arrow that points to the one before it."""
    signs = signs_of([row.text for row in rows])
    snake = [cell for cell, sign in signs.items() if sign == HEAD]
    if len(snake) != 1:
        raise rows[0].error(
            Cause("the grid needs one head, {head}, not {count}", head=HEAD, count=len(snake))
        )
    behind = {cell + BODY[sign]: cell for cell, sign in signs.items() if sign in BODY}
    while snake[-1] in behind:
        snake.append(behind[snake[-1]])
    for cell, sign in signs.items():
        if sign in BODY and cell not in snake:
            cause = Cause(
                "the segment at {place} is not in one chain with the head", place=cell_text(cell)
            )
            raise rows[place(cell)[0]].error(cause)
    return tuple(snake)


def _winning_route(text: str, start: Board) -> Route:
    route = parse_route(text)
    boards = [start, *(after for _, _, after in start.along(route))]
    if len(boards) <= len(route):
        if boards[-1].food:
            raise InputError("step {number} of the route is not safe", number=len(boards))
        raise InputError("step {number} of the route comes after the win", number=len(boards))
    if boards[-1].food:
        raise InputError("the route leaves food at {place}", place=cell_text(min(boards[-1].food)))
    return route
