"""What a game must offer for Round, the app, the terminal and the server to play it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from py_scripts.core.daily import daily_seed, parse_day
from py_scripts.core.options import DATED, Option, Options, Value, parse_values, split_pairs
from py_scripts.core.search import Search
from py_scripts.core.text import InputError

State = TypeVar("State")
Move = TypeVar("Move")
Event_co = TypeVar("Event_co", covariant=True)

Status = Literal["playing", "stuck", "won", "lost", "draw"]


class Game(Protocol[State, Move, Event_co]):
    """Pure rules: no clock, no engine, and states that never change.

    `str(move)` is a move's text. Moves, positions and snapshots are single-spaced ASCII without
    `~` or `;`, which a save uses. Whatever reads text raises InputError, and nothing else.
    """

    name: str
    version: int
    """Rises when the same options and moves would give another round."""
    first_day: str = ""
    """The first date whose daily round and challenge this version deals; empty in version 1."""
    options_class: type[Options] = Options
    options: Mapping[str, Option]
    """`options_class.released()`: the game's own options that every save names."""

    @abstractmethod
    def start(self, options: Options) -> State:
        """Deals a round from `options.seed`."""

    @abstractmethod
    def setup(self, options: Options, position: str) -> State:
        """Starts from a given position."""

    @abstractmethod
    def parse_move(self, text: str) -> Move:
        """Reads lower-case, single-spaced text."""

    @abstractmethod
    def play(self, state: State, move: Move) -> tuple[State, Sequence[Event_co]]:
        """Raises InputError if the move is illegal. One that changes nothing returns `state`."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[Move]: ...

    @abstractmethod
    def hint(self, state: State) -> Search[Move | None]: ...

    @abstractmethod
    def position(self, state: State) -> str: ...

    @abstractmethod
    def score(self, state: State) -> int: ...

    @abstractmethod
    def status(self, state: State) -> Status: ...

    @abstractmethod
    def snapshot(self, state: State) -> str:
        """All of the state that the options don't give, for a checkpoint."""

    @abstractmethod
    def restore(self, options: Options, snapshot: str) -> State: ...

    @abstractmethod
    def mode(self, options: Options) -> str:
        """Names the rounds whose scores compare, such as `fair` or `level-7`."""

    def details(self, state: State) -> Mapping[str, object]:
        """What a text reply adds. The profile keeps the best `stars` and `time_ms` of a win."""
        return {}

    def is_over(self, state: State) -> bool:
        return self.status(state) in ("won", "lost", "draw")

    def is_undoable(self, move: Move) -> bool:
        """False for a move that Undo passes over, such as a paid hint."""
        return True

    def undone(self, before: State, after: State) -> State:
        """What Undo gives back. Raises InputError where the game allows none."""
        return before

    def daily_options(self, seed: int) -> Mapping[str, Value]:
        """The options of the daily round with this seed, where they are not the defaults."""
        return {}

    def keeps_help_apart(self, options: Options) -> bool:
        """Whether a best made with hints or undos has a record of its own in this mode."""
        return False

    def puzzles(self) -> Game[Any, Move, Any] | None:
        """The rules of the game's journey and challenges: a `core.puzzles.Puzzles`."""
        return None


AnyGame = Game[Any, Any, object]


def parse_options(game: AnyGame, text: str) -> Options:
    """Reads `key=value ...` and fills in the rest. A date or a journey's level fixes the others."""
    declared = {key: it.kind for key, it in game.options_class.declared.items()}
    known = {**declared, **game.options}
    pairs = split_pairs(text)
    if len(kinds := [key for key in (*DATED, "journey") if key in pairs]) > 1:
        raise InputError(
            "a round can't have both {kind} and {other}", kind=kinds[0], other=kinds[1]
        )
    days = {key: parse_day(pairs.pop(key), key) for key in DATED if key in pairs}
    given = parse_values(known, pairs)
    defaults: dict[str, Value] = {key: option.default for key, option in known.items()}
    if not kinds:
        return game.options_class(defaults | given)
    fixed = defaults | {key: given[key] for key in ("journey", "attempt") if key in given}
    fixed |= {key: day.isoformat() for key, day in days.items()}
    if "daily" in days:
        seed = daily_seed(game.name, days["daily"])
        fixed |= {**game.daily_options(seed), "seed": seed}
    else:
        given.pop("seed", None)  # a puzzle has no chance in it
    for key, value in given.items():
        if value != fixed[key]:
            raise InputError(
                "the {kind} round is the same for everyone, so {key} can't be set",
                kind=kinds[0],
                key=key,
            )
    return game.options_class(fixed)
