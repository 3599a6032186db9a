"""What a player can do in Merge and Double, and the events that come of it.

Events come in the order in which they happen, and each names cells as they are at that moment.
"""

from functools import cache
from typing import Literal, NamedTuple

from py_scripts.core.text import Cause
from py_scripts.merge.rules.grid import Cell

Power = Literal["hammer", "swap", "shuffle"]
Action = Literal["tap"] | Power
POWERS: tuple[Power, ...] = ("hammer", "swap", "shuffle")


class Move(NamedTuple):
    action: Action
    cells: tuple[Cell, ...] = ()  # one for a tap or a hammer, two for a swap

    def __str__(self) -> str:
        return " ".join([self.action, *[f"{row} {col}" for row, col in self.cells]])


def tap(cell: Cell) -> Move:
    return Move("tap", (cell,))


def hammer(cell: Cell) -> Move:
    return Move("hammer", (cell,))


def swap(one: Cell, other: Cell) -> Move:
    return Move("swap", (one, other))


SHUFFLE = Move("shuffle")


class Path(NamedTuple):
    """One tile's way from cell to cell."""

    start: Cell
    end: Cell
    value: int


class Merged(NamedTuple):
    paths: list[Path]  # the tiles that slide into `cell` and vanish, the nearest first
    cell: Cell
    value: int  # what the tapped tile becomes
    points: int


class Smashed(NamedTuple):
    cell: Cell
    value: int


class Swapped(NamedTuple):
    paths: list[Path]


class Shuffled(NamedTuple):
    paths: list[Path]  # every tile, even one that stays


class Fell(NamedTuple):
    paths: list[Path]


class Refilled(NamedTuple):
    paths: list[Path]  # they start stacked above the board, in rows -1, -2...


class NewBest(NamedTuple):
    """The round's highest tile so far was made."""

    value: int


class Earned(NamedTuple):
    power: Power


class FloorRose(NamedTuple):
    """In Climb, the lowest new tile has doubled."""

    floor: int


class Crumbled(NamedTuple):
    """In a puzzle, a rock broke beside a merge."""

    cell: Cell


class Thawed(NamedTuple):
    """In a puzzle, a frozen tile is about to be merged or smashed."""

    cell: Cell


class Pocketed(NamedTuple):
    """In a puzzle, a tile left the bottom row for the pocket under its column."""

    cell: Cell
    value: int


Event = (Merged | Smashed | Swapped | Shuffled | Fell | Refilled | NewBest | Earned) | (
    FloorRose | Crumbled | Thawed | Pocketed
)


@cache  # listing the legal moves asks this of every tile
def none_left(tool: str) -> Cause:
    return Cause("no {tool} is left", tool=tool)
