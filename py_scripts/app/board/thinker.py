"""Steps one search for a few milliseconds a frame, so that animation stays smooth."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from godot import OS, Node

from py_scripts.app import browser
from py_scripts.core.search import Search, T

SLICE_SECONDS = 0.0055 if browser.IS_WEB else 0.002
# A browser gives only 60 frames a second, so there a search may fill those in which nothing moves.
STILL_SLICE_SECONDS = 0.014 if browser.IS_WEB else SLICE_SECONDS
USUAL_SLEEP_USEC = OS.low_processor_usage_mode_sleep_usec


class Thinker(Node):
    def __init__(self) -> None:
        self._job: tuple[Search[Any], Callable[[Any], object]] | None = None

    def _ready(self) -> None:
        self.set_process(False)

    def _exit_tree(self) -> None:
        self.cancel()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def think(self, search: Search[T], then: Callable[[T], object]) -> None:
        """Drops any other search."""
        self._job = search, then
        self.set_process(True)
        OS.low_processor_usage_mode_sleep_usec = 0  # the idle time between frames is ours

    def cancel(self) -> None:
        if self._job:
            self._job = None
            self.set_process(False)
            OS.low_processor_usage_mode_sleep_usec = USUAL_SLEEP_USEC

    def _process(self, delta: float) -> None:
        if self._job is None:
            return
        search, then = self._job
        is_moving = bool(self.get_tree().get_processed_tweens())
        deadline = perf_counter() + (SLICE_SECONDS if is_moving else STILL_SLICE_SECONDS)
        try:
            while perf_counter() < deadline:
                next(search)
        except StopIteration as done:
            answer = done.value
        else:
            return
        self.cancel()
        then(answer)
