"""The round's play clock. It wakes once a second, so that an idle board is hardly drawn."""

from godot import Timer, onready

from py_scripts.app.services.storage import Storage
from py_scripts.app.settings import Setting
from py_scripts.core.round import AnyRound

# A save knows the time of its last move. This adds the time since, as `KEY-LOG_LENGTH MS`.
LEFT_AT = Setting("mahjong/clock", "")


class PlayClock(Timer):
    storage = onready(Storage, "/root/Storage")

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

    def take_up(self, played: AnyRound) -> None:
        stage, _, left_at = self.storage.setting(LEFT_AT).partition(" ")
        is_resumed = stage == stage_of(played) and left_at.isdecimal() and len(left_at) < 10
        self._stop_at(max(played.state.clock, int(left_at) if is_resumed else 0))

    def keep(self, played: AnyRound) -> None:
        if played.log:
            self.storage.change(LEFT_AT, f"{stage_of(played)} {self.milliseconds}")

    def set_running(self, is_running: bool) -> None:
        if not is_running:
            self._stop_at(self.milliseconds)
        elif self.is_stopped():
            self._due = self._counted // 1000 * 1000 + 1000
            self.start((self._due - self._counted) / 1000)
            self.wait_time = 1.0

    def _stop_at(self, milliseconds: int) -> None:
        self.stop()
        self._counted = milliseconds

    def _tick(self) -> None:
        self._counted, self._due = self._due, self._due + 1000


def stage_of(played: AnyRound) -> str:
    return f"{played.key}-{len(played.log)}"
