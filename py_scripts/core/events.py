"""What a Session publishes. A game's Host may publish events of its own beside these.

Each call to a Session ends with `Settled`, so a listener that only shows how things stand needs
no other. A `board` is the game's own state, taken out of its `Attempt` if the round is a puzzle.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.round import AnyRound


class Role(Enum):
    PLAY = auto()  # the rival answers and clocks run
    SELF_TEST = auto()  # the same, but clocks stand still
    EXHIBIT = auto()  # only the moves that it is given: a replay, a how-to-play, the terminal


class Advice(NamedTuple):
    """What a hint found. Advice with neither a move nor `is_help` is not held against the round."""

    move: Any
    detail: Any = None  # for the game's view: a reason, a route, or why there is no move
    is_help: bool = False  # it tells the player something even without a move
    price: Any = None  # a move that pays for it, where the rules charge for hints


class Opened(NamedTuple):
    """Show this round as it stands, and forget any selection or hint."""

    round: AnyRound
    board: Any
    role: Role
    is_entrance: bool  # False when a replay jumps or the skin changes, so nothing should build up


class Moved(NamedTuple):
    """If `board is before`, the move changed nothing, as when a snake meets a wall."""

    board: Any
    before: Any
    move: Any
    events: Sequence[Any]  # the rules' own
    is_rivals: bool


class Undone(NamedTuple):
    board: Any
    before: Any


class Hinted(NamedTuple):
    board: Any
    advice: Advice


class PassedBest(NamedTuple):
    """Once in a round, and never if there was no best to pass."""

    score: int


class Ended(NamedTuple):
    """Follows the `Moved` that ended the round, once its records are kept."""

    board: Any
    status: Status
    score: int
    best: int
    best_before: int
    is_new_best: bool
    stars: int  # 0 if the round gives none
    is_first: bool  # False if it had ended before, and was undone


class SaveDue(NamedTuple):
    """Call `Session.save` soon: the app does once the frame is drawn."""


class Settled(NamedTuple):
    """How things stand, now that the session has done all that it can without waiting."""

    round: AnyRound
    board: Any
    role: Role
    best: int
    is_waiting: bool  # for the player's move
    is_paused: bool
    is_thinking: bool
    can_undo: bool
