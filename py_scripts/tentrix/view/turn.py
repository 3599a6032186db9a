"""A move's events, gathered for the parts that show it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from py_scripts.core.events import Moved
from py_scripts.tentrix.rules.board import Cleared, Dealt, Placed, Streaked, StreakEnded, Struck
from py_scripts.tentrix.view.layout import Point, middle_on_board

T = TypeVar("T")


class Turn(NamedTuple):
    placed: Placed
    cleared: Cleared | None
    struck: Struck
    streak: int  # what this move's clear made it, or 0
    has_ended_streak: bool
    has_emptied: bool
    has_dealt: bool
    points: int

    @property
    def middle(self) -> Point:
        return middle_on_board(self.placed.shape, self.placed.move)

    @property
    def lines(self) -> int:
        return self.cleared.lines if self.cleared else 0


def turn_of(moved: Moved) -> Turn:
    events = moved.events
    streaked = _first(events, Streaked)
    return Turn(
        placed=events[0],
        cleared=_first(events, Cleared),
        struck=_first(events, Struck) or Struck((), (), ()),
        streak=streaked.length if streaked else 0,
        has_ended_streak=_first(events, StreakEnded) is not None,
        has_emptied=not moved.board.blocks,  # celebrated even where it scores nothing
        has_dealt=_first(events, Dealt) is not None,
        points=moved.board.score - moved.before.score,
    )


def _first(events: Sequence[object], kind: type[T]) -> T | None:
    return next((event for event in events if isinstance(event, kind)), None)
