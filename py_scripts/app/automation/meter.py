"""Measures each frame: its draw calls, and the time that the game spent in Python."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from godot import Node, RenderingServer, script_seconds


class Meter(Node):
    def __init__(self) -> None:
        self.draw_calls = 0
        self.frames: list[float] = []  # in seconds
        self._counted = 0.0

    def _ready(self) -> None:
        self._counted = script_seconds()

    def _process(self, delta: float) -> None:
        total = script_seconds()
        self.frames.append(total - self._counted)
        self._counted = total
        drawn = RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
        self.draw_calls = max(self.draw_calls, RenderingServer.get_rendering_info(drawn))

    @contextmanager
    def not_counting(self) -> Iterator[None]:
        """For the robot's own thinking."""
        began = perf_counter()
        try:
            yield
        finally:
            self._counted += perf_counter() - began

    @property
    def script_ms_p99(self) -> float:
        frames = sorted(self.frames) or [0.0]
        return round(1000 * frames[int(0.99 * (len(frames) - 1))], 2)
