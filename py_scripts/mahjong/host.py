"""What Number Mahjong adds to a Session: the play clock, paid hints and the next level."""

from collections.abc import Iterable
from typing import NamedTuple

from py_scripts.core.events import Advice, Opened, Role, Settled
from py_scripts.core.host import Host, Table
from py_scripts.core.round import AnyRound
from py_scripts.core.search import Search
from py_scripts.mahjong.ai.solver import advise
from py_scripts.mahjong.rules.board import COMBO_MS, Board
from py_scripts.mahjong.rules.layouts import LEVELS
from py_scripts.mahjong.rules.moves import Hint, Move, Shuffle
from py_scripts.mahjong.rules.options import MahjongOptions

SHUFFLE = "shuffle"  # the request of the Shuffle button

# A save knows only the time of its last move. This preference has the clocks of the rounds last
# put away, newest first, each as `KEY-LOG_LENGTH MS`.
LEFT_AT = "mahjong/clock"
CLOCKS_KEPT = 4
LONGEST_CLOCK = 9  # digits


class Ticked(NamedTuple):
    """The play clock. It comes with each `Settled`, and alone when it has news."""

    milliseconds: int
    is_alone: bool


class MahjongHost(Host[Move]):
    first_options = "faces=suits"
    self_test_options = "level=20"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._timed: AnyRound | None = None
        self._opened_at = 0  # the clock when the table's seconds were 0

    def hear(self, event: object) -> None:
        if isinstance(event, Opened) and (event.is_entrance or event.round is not self._timed):
            self._timed, self._opened_at = event.round, 0
            if isinstance(event.board, Board):
                self._opened_at = max(event.board.clock, self._clocks().get(self._stage, 0))
        elif isinstance(event, Settled):
            self.table.events.send(Ticked(self.milliseconds, is_alone=False))

    @property
    def milliseconds(self) -> int:
        """The clock runs from the deal, and stands still in a pause. A puzzle has none."""
        if self._is_running:
            return self._opened_at + int(1000 * self.table.seconds)
        return self.table.board.clock if isinstance(self.table.board, Board) else 0

    @property
    def intensity(self) -> float:
        """Rises as the table empties, and with a combo."""
        board: Board = self.table.board
        cleared = 1 - board.present.bit_count() / max(1, board.size)
        return 0.1 + 0.6 * cleared + 0.1 * board.combo_at(self.milliseconds)

    def moves_for(self, move: Move) -> Iterable[Move]:
        is_timed = isinstance(self.table.board, Board)
        return (move._replace(at=self.milliseconds) if is_timed else move,)

    def request(self, name: str) -> None:
        if name != SHUFFLE:
            super().request(name)
        elif not self.table.round.is_over:
            self.table.make(Shuffle(self.milliseconds))

    def advise(self) -> Search[Advice]:
        """The detail is the solver's verdict. Only a hint with a match to show is paid for."""
        if not isinstance(self.table.board, Board):
            return (yield from super().advise())
        verdict, match = yield from advise(self.table.board)
        return Advice(match, verdict, price=Hint(self.milliseconds) if match else None)

    @property
    def wake_in(self) -> float | None:
        """At the next whole second, or as the combo runs out."""
        if not self._is_running:
            return None
        board, now = self.table.board, self.milliseconds
        combo_left = board.matched_at + COMBO_MS + 1 - now if board.combo_at(now) else 1000
        return min(1000 - now % 1000, combo_left) / 1000

    def wake(self) -> None:
        self.table.events.send(Ticked(self.milliseconds, is_alone=True))

    @property
    def needs_attention(self) -> bool:
        """A table that was dealt a moment ago does not open in a pause."""
        return self._is_running and self.milliseconds >= 1000

    def leave(self) -> None:
        if self.table.library and isinstance(self.table.board, Board):
            others = [
                f"{stage} {clock}"
                for stage, clock in self._clocks().items()
                if not stage.startswith(self.table.round.key)
            ]
            own = [f"{self._stage} {self.milliseconds}"] if self._is_running else []
            self.table.library.prefer(LEFT_AT, " ".join([*own, *others][:CLOCKS_KEPT]))

    def next_options(self) -> str:
        options = MahjongOptions.of(self.table.round.options)
        return "" if options.is_puzzle else f"level={options.level % LEVELS + 1}"

    @property
    def _is_running(self) -> bool:
        is_timed = self.table.role is Role.PLAY and isinstance(self.table.board, Board)
        return is_timed and not self.table.round.is_over

    @property
    def _stage(self) -> str:
        return f"{self.table.round.key}-{len(self.table.round.log)}"

    def _clocks(self) -> dict[str, int]:
        library = self.table.library
        words = library.profile.preference(LEFT_AT, "").split() if library else []
        return {
            stage: int(clock)
            for stage, clock in zip(words[::2], words[1::2], strict=False)
            if clock.isdecimal() and len(clock) <= LONGEST_CLOCK
        }


HOST = MahjongHost
