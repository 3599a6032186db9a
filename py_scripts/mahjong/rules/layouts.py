"""The 100 layouts, read from their drawings. docs/games/mahjong.md gives the format."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from py_scripts.core.assets import read_asset, reading
from py_scripts.core.text import Cause, InputError, quoted, single_spaced, whole_number
from py_scripts.mahjong.rules.table import Place

FAMILIES = ("shapes", "animals", "cartoons", "rivers", "aliens")
FAMILY_SIZE = 20
LEVELS = len(FAMILIES) * FAMILY_SIZE
HARDEST = 5
FEWEST_STONES, MOST_STONES = 24, 144
WIDEST_DRAWING, TALLEST_DRAWING = 32, 16
STACKS, LOWERED_STACKS = "123456", "abcdef"
HEADING = "= NAME | difficulty N | traps N"

Row = tuple[int, str]  # a line of the file with its number
Cell = tuple[int, int]


class Layout(NamedTuple):
    level: int
    name: str  # in English
    family: str
    difficulty: int  # 1 to 5, by how often a random player clears it
    traps: int  # for the dealer
    places: tuple[Place, ...]  # bottom layer first; the least X and Y are 0

    @property
    def extent(self) -> tuple[int, int]:
        """Width and height, in half stones."""
        return max(p.x for p in self.places) + 2, max(p.y for p in self.places) + 2


def layout(level: int) -> Layout:
    return family(FAMILIES[(level - 1) // FAMILY_SIZE])[(level - 1) % FAMILY_SIZE]


def all_layouts() -> list[Layout]:
    return [found for name in FAMILIES for found in family(name)]


@cache
def family(name: str) -> tuple[Layout, ...]:
    with reading(file := f"{name}.txt"):
        text = read_asset(f"mahjong/{file}")
    layouts = parse_family(name, text)
    if len(layouts) != FAMILY_SIZE:
        raise InputError(
            "{file} must have {wanted} layouts, not {count}",
            file=file,
            wanted=FAMILY_SIZE,
            count=len(layouts),
        )
    return layouts


def parse_family(name: str, text: str) -> tuple[Layout, ...]:
    first = FAMILIES.index(name) * FAMILY_SIZE + 1
    try:
        return tuple(
            _parse_layout(level, name, heading, rows)
            for level, (heading, *rows) in enumerate(_sections(text), first)
        )
    except InputError as error:
        raise InputError("{file}, {error}", file=f"{name}.txt", error=error) from error


def _fault(line: int, cause: object) -> InputError:
    return InputError("line {line}: {error}", line=line, error=cause)


def _sections(text: str) -> list[list[Row]]:
    """Each heading with the rows under it."""
    sections: list[list[Row]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if line.lstrip().startswith("="):
            sections.append([])
        elif not sections:
            raise _fault(
                number,
                Cause(
                    "expected a heading {heading}, not {text}", heading=HEADING, text=quoted(line)
                ),
            )
        sections[-1].append((number, line.rstrip()))
    return sections


def _parse_layout(level: int, family: str, heading: Row, rows: list[Row]) -> Layout:
    line, text = heading
    try:
        name, difficulty, traps = _parse_heading(text)
    except InputError as error:
        raise _fault(line, error) from error
    stones = _parse_drawing(rows)
    if len(stones) % 2 or not FEWEST_STONES <= len(stones) <= MOST_STONES:
        raise _fault(
            line,
            Cause(
                "{text} has {count} stones, but needs an even number from {least} to {most}",
                text=quoted(name),
                count=len(stones),
                least=FEWEST_STONES,
                most=MOST_STONES,
            ),
        )
    if not any(z for z, _, _ in stones):
        raise _fault(line, Cause("{text} has one layer, but needs two or more", text=quoted(name)))
    left, top = min(x for _, _, x in stones), min(y for _, y, _ in stones)
    places = tuple(Place(x - left, y - top, z) for z, y, x in sorted(stones))
    return Layout(level, name, family, difficulty, traps, places)


def _parse_heading(text: str) -> tuple[str, int, int]:
    name, *fields = text.strip()[1:].split("|")
    match [field.lower().split() for field in fields]:
        case [["difficulty", difficulty], ["traps", traps]] if name.strip():
            return (
                single_spaced(name),
                whole_number(difficulty, "difficulty", 1, HARDEST),
                whole_number(traps, "traps", 0, 100),
            )
    raise InputError("expected a heading {heading}, not {text}", heading=HEADING, text=quoted(text))


def _parse_drawing(rows: list[Row]) -> list[tuple[int, int, int]]:
    """Each stone's Z, Y and X."""
    heights: dict[Cell, int] = {}
    stones: list[tuple[int, int, int]] = []
    for line, x, y, mark in sorted(_marks(rows), key=lambda found: found[3] in "+*"):
        y += mark in LOWERED_STACKS or mark == "*"
        cells = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
        under = {heights.get(cell, 0) for cell in cells}
        if mark in "+*":
            if 0 in under or len(under) > 1:
                raise _fault(
                    line,
                    Cause(
                        "the {mark} in column {column} needs level stones under it",
                        mark=mark,
                        column=x + 1,
                    ),
                )
            floor, height = min(under), 1
        elif under != {0}:
            raise _fault(line, Cause("the stack in column {column} overlaps another", column=x + 1))
        else:
            floor, height = 0, (STACKS if mark in STACKS else LOWERED_STACKS).index(mark) + 1
        heights.update(dict.fromkeys(cells, floor + height))
        stones += [(z, y, x) for z in range(floor, floor + height)]
    return stones


def _marks(rows: list[Row]) -> Iterator[tuple[int, int, int, str]]:
    """Each mark's line, X, Y and character."""
    for row, (line, text) in enumerate(rows):
        if row >= TALLEST_DRAWING or len(text) > WIDEST_DRAWING:
            raise _fault(
                line,
                Cause(
                    "a drawing has at most {tallest} lines of {widest} characters",
                    tallest=TALLEST_DRAWING,
                    widest=WIDEST_DRAWING,
                ),
            )
        for x, mark in enumerate(text):
            if mark in " .":
                continue
            if mark not in STACKS + LOWERED_STACKS + "+*":
                raise _fault(
                    line,
                    Cause(
                        "{mark} in column {column} is none of 1-6, a-f, +, * and .",
                        mark=repr(mark),
                        column=x + 1,
                    ),
                )
            yield line, x, 2 * row, mark
