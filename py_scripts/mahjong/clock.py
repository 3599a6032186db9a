"""The round's play clock. It wakes once a second, so that an idle board is hardly drawn."""

from godot import Timer


class PlayClock(Timer):
    def __init__(self) -> None:
        self._counted = 0  # until the timer last started
        self._due = 0

    def _ready(self) -> None:
        self.timeout.connect(self._tick)

    @property
    def milliseconds(self) -> int:
        if self.is_stopped():
            return self._counted
        return max(self._counted, self._due - round(self.time_left * 1000))

    def set_to(self, milliseconds: int) -> None:
        self.stop()
        self._counted = milliseconds

    def set_running(self, is_running: bool) -> None:
        if not is_running:
            self.set_to(self.milliseconds)
        elif self.is_stopped():
            self._due = self._counted // 1000 * 1000 + 1000
            self.start((self._due - self._counted) / 1000)
            self.wait_time = 1.0

    def _tick(self) -> None:
        self._counted, self._due = self._due, self._due + 1000
