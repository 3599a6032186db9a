"""What a player can do, and what a view is told of it.

A move's `at` is the round's play clock in milliseconds, or None to let no time pass.
"""

from collections.abc import Mapping
from typing import NamedTuple

from py_scripts.mahjong.rules.table import Face, Place


class Match(NamedTuple):
    first: Place
    second: Place
    at: int | None = None

    def __str__(self) -> str:
        return _stamped(f"match {self.first} {self.second}", self.at)


class Shuffle(NamedTuple):
    at: int | None = None
    word: str = "shuffle"  # as tuples, Shuffle() and Hint() would otherwise be equal

    def __str__(self) -> str:
        return _stamped(self.word, self.at)


class Hint(NamedTuple):
    """Pays for a hint. The solver finds it, so play this only once there is one to show."""

    at: int | None = None
    word: str = "hint"

    def __str__(self) -> str:
        return _stamped(self.word, self.at)


Move = Match | Shuffle | Hint


def _stamped(move: str, at: int | None) -> str:
    return move if at is None else f"{move} @{at}"


class Matched(NamedTuple):
    first: Place
    second: Place
    face: Face
    points: int
    combo: int
    freed: tuple[Place, ...]


class Shuffled(NamedTuple):
    stones: Mapping[Place, Face]
    moved: tuple[tuple[Place, Place], ...]  # from and to, where the old places had no solution


class Charged(NamedTuple):
    points: int  # what was really taken, as the score stops at 0


class Stuck(NamedTuple):
    stones_left: int


class Won(NamedTuple):
    bonus: int
    stars: int


Event = Matched | Shuffled | Charged | Stuck | Won
