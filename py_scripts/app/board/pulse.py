"""Gives a Session its time: steps its searches between frames, and wakes it when it asks."""

from godot import Timer, onready

from py_scripts.app.board.thinker import Thinker
from py_scripts.core.events import Settled
from py_scripts.core.session import Session


class Pulse(Timer):
    thinker = onready(Thinker, "Thinker")
    hourglass = onready(Timer, "Hourglass")  # runs for months, so that it serves as a clock

    def __init__(self) -> None:
        self._session: Session

    def _ready(self) -> None:
        self.set_process(False)
        self.timeout.connect(self._wake)

    def seconds(self) -> float:
        """The engine's time, which keeps step with its tweens and timers."""
        return self.hourglass.wait_time - self.hourglass.time_left

    def drive(self, session: Session) -> None:
        self._session = session
        session.events.listen(self._hear)

    def halt(self) -> None:
        self.thinker.cancel()
        self.stop()
        self.set_process(False)

    def _hear(self, event: object) -> None:
        if isinstance(event, Settled):
            if event.is_thinking and not self.thinker.is_busy:
                self.thinker.think(self._session.work(), lambda _: None)
            self._set_alarm()

    def _set_alarm(self) -> None:
        wait = self._session.wake_in
        self.set_process(wait == 0)
        if wait:
            self.start(wait)
        else:
            self.stop()

    def _process(self, delta: float) -> None:
        self._wake()

    def _wake(self) -> None:
        self._session.wake()
        self._set_alarm()
