"""What a game adds to a Session: its rival, its clock, how far Undo goes and what comes next.

A game that needs any of it subclasses `Host` in its `host.py`. Like a Session, a Host has no engine
in it.
"""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, Protocol

from py_scripts.core.channel import Channel
from py_scripts.core.events import Advice, Role
from py_scripts.core.game import Move
from py_scripts.core.library import Library
from py_scripts.core.round import AnyRound
from py_scripts.core.search import Search, T


class Table(Protocol):
    """What a Host may use of its Session."""

    round: AnyRound
    role: Role
    events: Channel[object]

    @property
    def board(self) -> Any: ...

    @property
    def library(self) -> Library | None:
        """None where nothing is kept, as in a replay."""

    @property
    def is_live(self) -> bool:
        """The rival may answer: this is no exhibit, and it is not paused."""

    @property
    def seconds(self) -> float:
        """How long this round has been open, without pauses. Always 0 outside `Role.PLAY`."""

    def make(self, move: Any) -> None: ...

    def think(self, search: Search[T], then: Callable[[T], object]) -> None: ...


class Host(Generic[Move]):
    first_options: ClassVar[str] = ""  # what the app offers a new player
    self_test_options: ClassVar[str] = ""
    self_test_moves: ClassVar[int] = 20

    def __init__(self, table: Table) -> None:
        self.table = table

    def hear(self, event: object) -> None:
        """Gets each of the session's events before any other listener."""

    @property
    def intensity(self) -> float:
        """How tense the round is, from 0 to 1, for the music. Never asked in a journey's puzzle."""
        return 0.4

    # Moves.

    def moves_for(self, move: Move) -> Iterable[Move]:
        """The moves to make when the player asks for one. A generator sees each made in turn."""
        return (move,)

    @property
    def is_rivals_turn(self) -> bool:
        return False

    @property
    def has_rivals_move(self) -> bool:
        """False while the move must come from elsewhere. Any request makes the Session ask anew."""
        return True

    def rivals_move(self) -> Search[Move]:
        raise NotImplementedError("a game whose rival has turns must say how it moves")

    @property
    def rivals_delay(self) -> float:
        """The seconds for which the rival holds its move back, so that it can be followed."""
        return 0.0

    @property
    def can_undo(self) -> bool:
        return bool(self.table.round.line)

    def undo_depth(self) -> int:
        """How many moves still stand after the player's Undo."""
        return len(self.table.round.line) - 1

    def advise(self) -> Search[Advice]:
        played = self.table.round
        return Advice((yield from played.game.hint(played.state)))

    def request(self, name: str) -> None:
        """Does what a button of the game's own asks for, such as a review of the round."""
        raise NotImplementedError(f"this game takes no request named {name!r}")

    # Time.

    @property
    def wake_in(self) -> float | None:
        """The seconds until `wake` is due: 0 for every frame, None for never. Asked while live."""
        return None

    def wake(self) -> None:
        """Runs the game's clock up to `table.seconds`."""

    @property
    def needs_attention(self) -> bool:
        """Time matters now, so the app pauses when the player turns away."""
        return False

    def leave(self) -> None:
        """The round is being put away, or paused. Keep what its save does not hold."""

    # The next round.

    def personal_options(self) -> str:
        """The `key=value`s that every new round takes from the player's history."""
        return ""

    def next_options(self) -> str:
        """The `key=value`s of the next level, once this one is won."""
        return ""


AnyHost = Host[Any]
