"""A player at a game, with no engine in it.

A Session takes moves, lets the rival answer, keeps records, says when to save, and publishes what
happened. The app, replays, the how-to-play, the self-test and the terminal all drive one. It never
waits: whoever drives it steps `work` while it `is_thinking`, and calls `wake` after `wake_in`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, time
from typing import Any

from py_scripts.core.channel import Channel
from py_scripts.core.document import of_type
from py_scripts.core.events import (
    Advice,
    Ended,
    Hinted,
    Moved,
    Opened,
    PassedBest,
    Role,
    SaveDue,
    Settled,
    Undone,
)
from py_scripts.core.host import AnyHost, Host, Table
from py_scripts.core.library import Library
from py_scripts.core.puzzles import board_of
from py_scripts.core.round import AnyRound
from py_scripts.core.scorekeeper import Scorekeeper
from py_scripts.core.search import Search, T
from py_scripts.core.seat import Seat
from py_scripts.core.stopwatch import Stopwatch


class Session:
    round: AnyRound

    def __init__(
        self,
        host: Callable[[Table], AnyHost] = Host,
        role: Role = Role.EXHIBIT,
        seat: Seat | None = None,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        """Only a session with a seat saves its rounds and keeps records."""
        self.role, self.seat, self.is_paused = role, seat, False
        self.events: Channel[object] = Channel()
        self._stopwatch = Stopwatch(clock)
        self._scores: Scorekeeper | None = None
        self._job: tuple[Search[Any], Callable[[Any], object]] | None = None
        self._rivals: tuple[float, Any] | None = None  # when its move is due, and the move
        self._advice: Advice | None = None
        self._is_saved, self._calls = True, 0
        self.host = host(self)
        self.events.listen(self.host.hear)

    # How things stand.

    @property
    def board(self) -> Any:
        return board_of(self.round.state)

    @property
    def library(self) -> Library | None:
        return self.seat.library if self.seat else None

    @property
    def seconds(self) -> float:
        return self._stopwatch.seconds

    @property
    def is_live(self) -> bool:
        return self.role is not Role.EXHIBIT and not self.is_paused

    @property
    def is_waiting(self) -> bool:
        """It is the player's move."""
        return not (self.is_paused or self.round.is_over or self._is_rivals_turn)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def help_has_a_cost(self) -> bool:
        """The next hint or undo would move this round to the records made with help."""
        played = self.round
        is_apart = played.game.keeps_help_apart(played.options) or played.options.challenge
        return (
            bool(is_apart and self.seat and played.is_dealt) and played.record_mode == played.mode
        )

    # What the player does.

    def open(self, played: AnyRound, is_entrance: bool = True) -> None:
        """With a seat, `played` must be the seat's round."""
        with self._call():
            self.round, self._scores = played, Scorekeeper(self.library, played)
            self._stopwatch.reset()
            self._run_stopwatch()
            self._forget_thoughts()
            self.events.send(Opened(played, self.board, self.role, is_entrance))
            self._keep(may_wait=False)

    def play(self, move: Any) -> None:
        """The player asks for a move. Out of turn, nothing happens."""
        with self._call():
            for each in self.host.moves_for(move) if self.is_waiting else ():
                self.make(each)
                if not self.is_waiting:
                    break

    def make(self, move: Any) -> None:
        """Makes exactly this move. Raises InputError, and changes nothing, if it is illegal."""
        with self._call():
            before, logged, is_rivals = self.board, len(self.round.log), self._is_rivals_turn
            events = self.round.play(move)
            if is_change := len(self.round.log) > logged:
                self._forget_thoughts()
            self.events.send(Moved(self.board, before, move, events, is_rivals))
            if is_change:
                self._keep()

    def undo(self) -> None:
        """Raises InputError if there is nothing to undo."""
        with self._call():
            before, depth = self.board, self.host.undo_depth()
            self.round.undo()
            while len(self.round.line) > depth:
                self.round.undo()
            self._forget_thoughts()
            self.events.send(Undone(self.board, before))
            self._keep()

    def hint(self) -> None:
        """Asking again in the same position shows the same advice, and costs nothing more."""
        with self._call():
            if self._advice:
                self.events.send(Hinted(self.board, self._advice))
            elif self.is_waiting:
                self.think(self.host.advise(), self._give_advice)

    def show_the_way(self) -> None:
        """A hint that the player did not ask for, to teach. It is not held against the round."""
        self.think(self.host.advise(), lambda it: self.events.send(Hinted(self.board, it)))

    def show_again(self) -> None:
        with self._call():
            self.events.send(Opened(self.round, self.board, self.role, is_entrance=False))

    def request(self, name: str) -> None:
        with self._call():
            self.host.request(name)

    def set_paused(self, is_paused: bool) -> None:
        with self._call():
            self.is_paused = is_paused
            self._run_stopwatch()
            if is_paused:
                self._job = self._rivals = None
                self.put_away()

    # What the driver does.

    def think(self, search: Search[T], then: Callable[[T], object]) -> None:
        """Starts a search, in place of any other. The next change to the round drops it."""
        with self._call():
            self._job = search, then

    def work(self) -> Search[None]:
        """Steps the search in hand, and any that follows it."""
        while job := self._job:
            try:
                next(job[0])
            except StopIteration as done:
                with self._call():
                    self._job = None
                    job[1](done.value)
            yield

    @property
    def wake_in(self) -> float | None:
        """The seconds until `wake` is due: 0 for the next frame, None if nothing is."""
        if self._rivals:
            return max(0.0, self._rivals[0] - self.seconds)
        return self.host.wake_in if self.role is Role.PLAY and self.is_live else None

    def wake(self) -> None:
        if self._rivals:
            self.make(self._rivals[1])
        elif self.is_live:
            self.host.wake()

    def save(self) -> None:
        if self.seat and not self._is_saved:
            self._is_saved = True
            self.seat.keep(int(time()))

    def put_away(self) -> None:
        """Keeps all that there is to keep. Call it before leaving or replacing the round."""
        if self._scores and self.seat:
            self.save()
            self.host.leave()
            if not self.round.options.is_puzzle:
                self.seat.library.note_score(self.round)

    # The path that every change takes.

    @contextmanager
    def _call(self) -> Iterator[None]:
        """Calls may nest. When the outermost ends, the rival starts, and `Settled` goes out."""
        self._calls += 1
        try:
            yield
        finally:
            self._calls -= 1
        if not self._calls and self._scores:
            self._start_rival()
            waits = self.is_waiting, self.is_paused, self.is_thinking, self.host.can_undo
            self.events.send(Settled(self.round, self.board, self.role, self._scores.best, *waits))

    def _keep(self, may_wait: bool = True) -> None:
        if self._scores and self._scores.follow():
            self.events.send(PassedBest(self.round.score))
        self._is_saved = False
        if self.round.is_over:
            self._end()
        elif may_wait:
            self.events.send(SaveDue())
        elif self.round.log or not self.round.options.is_puzzle:
            self.save()
        else:
            self._is_saved = True  # a puzzle that was only looked at leaves no file

    def _end(self) -> None:
        played, scores, self._is_saved = self.round, self._scores, True
        assert scores is not None
        bests = scores.best, scores.best_before, scores.is_new_best
        is_first = self.seat.keep(int(time()), self.host.next_options()) if self.seat else True
        stars = of_type(played.details.get("stars", 0), int, "stars")
        self.events.send(Ended(self.board, played.status, played.score, *bests, stars, is_first))

    def _give_advice(self, advice: Advice) -> None:
        if advice.price is not None:
            self.make(advice.price)
        elif advice.move is not None or advice.is_help:
            self.round.note_hint()
            self._keep()
        self._advice = advice
        self.events.send(Hinted(self.board, advice))

    @property
    def _is_rivals_turn(self) -> bool:
        return self.role is not Role.EXHIBIT and self.host.is_rivals_turn and not self.round.is_over

    def _start_rival(self) -> None:
        can_answer = self.is_live and self._is_rivals_turn and self.host.has_rivals_move
        if can_answer and not (self._job or self._rivals):
            due = self.seconds + (self.host.rivals_delay if self.role is Role.PLAY else 0)

            def hold(move: Any) -> None:
                self._rivals = due, move

            self._job = self.host.rivals_move(), hold

    def _forget_thoughts(self) -> None:
        self._job = self._rivals = self._advice = None

    def _run_stopwatch(self) -> None:
        self._stopwatch.set_running(self.role is Role.PLAY and not self.is_paused)
