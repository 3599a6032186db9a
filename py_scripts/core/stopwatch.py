"""Counts the seconds of any clock while it runs."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._counted = clock, 0.0
        self._started_at: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0 if self._started_at is None else self._clock() - self._started_at)

    def set_running(self, is_running: bool) -> None:
        self._counted = self.seconds
        self._started_at = self._clock() if is_running else None

    def reset(self) -> None:
        self._counted, self._started_at = 0.0, None
