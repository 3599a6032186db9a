"""What Boa adds to a Session: runs along corridors, Arcade's clock, stars and the next level."""

from collections.abc import Iterable
from typing import NamedTuple

from py_scripts.boa.ai.hints import Advice as Guidance
from py_scripts.boa.corridor import run_ahead
from py_scripts.boa.game import GAME
from py_scripts.boa.pace import Pace
from py_scripts.boa.rules.events import Hurt
from py_scripts.boa.rules.levels import LEVEL_COUNT
from py_scripts.boa.rules.options import BoaOptions
from py_scripts.boa.rules.run import Move, Run
from py_scripts.boa.steering import Steering
from py_scripts.core.events import Advice, Moved, Opened, Role, Settled
from py_scripts.core.host import Host, Table
from py_scripts.core.progress import Record
from py_scripts.core.puzzles import Puzzles, board_of
from py_scripts.core.search import Search

DAZED_SECONDS = 0.7  # after a crash in Arcade, swipes are dropped for this long


class Driven(NamedTuple):
    """Sent before `Opened` reaches the view: the time of a step if the snake moves by itself."""

    step_seconds: float | None


class Halted(NamedTuple):
    """A snake that moves by itself is standing still until the next swipe."""


class BoaHost(Host[Move]):
    first_options = "mode=arcade scoring=chain"
    self_test_options = "mode=puzzle level=25"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.steering, self.pace = Steering(), Pace(1)
        self._woke_at = self._dazed_until = 0.0

    @property
    def run(self) -> Run:
        run: Run = self.table.board
        return run

    @property
    def is_driven(self) -> bool:
        """The snake moves by itself."""
        return self.run.is_arcade and self.table.role is Role.PLAY

    @property
    def intensity(self) -> float:
        """Rises as the food goes, with a chain, and on the last life."""
        run = self.run
        eaten = 1 - len(run.board.food) / max(1, len(run.level.start.food))
        links = run.chain.links if run.chain else 0
        return 0.25 + 0.4 * eaten + 0.06 * links + 0.3 * (run.is_arcade and run.lives == 1)

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self.steering, self.pace = Steering(), Pace(BoaOptions.of(event.round.options).speed)
            self._dazed_until = 0.0
            self.table.events.send(Driven(self.pace.step_seconds if self.is_driven else None))
        elif isinstance(event, Moved) and self.is_driven:
            self.steering.notice(event.events)
            if any(isinstance(it, Hurt) for it in event.events):
                self._dazed_until = self.table.seconds + DAZED_SECONDS
            self._keep_stars()
        elif isinstance(event, Settled) and event.is_paused:
            self.pace.resume()

    def moves_for(self, move: Move) -> Iterable[Move]:
        if move == "retry" or move == "next":
            return (move,)
        if self.run.status != "playing":
            return ()
        if not self.is_driven:
            return run_ahead(self.run.board, move) if self._runs_ahead else (move,)
        if self.table.seconds >= self._dazed_until:  # a swipe too late for a crash starts nothing
            if self.steering.is_waiting:
                self.pace.set_off()
                self._woke_at = self.table.seconds
            self.steering.swipe(move, self.run.board)
        return ()

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.is_driven

    def undo_depth(self) -> int:
        """Back to the last swipe. The steps tell where that was, so a reopened round knows too."""
        played = self.table.round
        depth = len(played.line) - 1
        while self._runs_ahead and depth > 0:
            move = GAME.parse_move(played.line[depth - 1])
            if move == "retry" or move == "next":
                break
            before: Run = board_of(played.state_at(depth - 1))
            if run_ahead(before.board, move)[1:2] != (played.line[depth],):
                break
            depth -= 1
        return depth

    def advise(self) -> Search[Advice]:
        """The detail is the whole route, or why there is none."""
        played = self.table.round
        if isinstance(played.game, Puzzles):
            route = tuple((yield from played.game.route(played.state)) or ())
            guidance = Guidance("found" if route else "impossible", route)
        elif self.run.has_next:
            return Advice("next", Guidance("found"))
        else:
            guidance = yield from GAME.guide.advise(self.run)
        move = guidance.route[0] if guidance.route else None
        return Advice(move, guidance, is_help=guidance.verdict != "unknown")

    def request(self, name: str) -> None:
        """The buttons Retry and Next level make those moves."""
        self.table.make(GAME.parse_move(name))

    @property
    def wake_in(self) -> float | None:
        is_moving = self.is_driven and not self.steering.is_waiting
        return 0 if is_moving and self.run.status == "playing" else None

    def wake(self) -> None:
        elapsed, self._woke_at = self.table.seconds - self._woke_at, self.table.seconds
        if self.wake_in is None or not self.pace.advance(elapsed):
            return
        if step := self.steering.next_step(self.run.board):
            self.table.make(step)
        if self.steering.is_waiting:
            self.table.events.send(Halted())

    @property
    def needs_attention(self) -> bool:
        return self.is_driven and self.run.status == "playing" and bool(self.table.round.line)

    def next_options(self) -> str:
        run = self.run
        has_more = self._is_numbered and not run.is_arcade and run.number < LEVEL_COUNT
        return f"mode=puzzle level={run.number + 1}" if has_more and run.status == "won" else ""

    @property
    def _runs_ahead(self) -> bool:
        return self.table.role is not Role.EXHIBIT and not self.run.is_arcade

    @property
    def _is_numbered(self) -> bool:
        """The level is one of the pack's."""
        return bool(self.run.level.par) and not self.table.round.options.daily

    def _keep_stars(self) -> None:
        """An Arcade round has one record for all its levels, so stars go to each level's own."""
        if self.table.library and self._is_numbered and self.run.stars:
            stars = Record(stars=self.run.stars)
            self.table.library.note_record(GAME.name, f"puzzle-{self.run.number}", stars)


HOST = BoaHost
