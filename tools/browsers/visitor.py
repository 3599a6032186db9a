"""Plays the site by what `?probe` prints, in any browser."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, TypeVar

from tools.shell import ToolError

PATIENCE_SECONDS = 180

Probe = dict[str, Any]
Point = Sequence[float]  # in fractions of the page
Result = TypeVar("Result")


class Visitor(ABC):
    def __init__(self) -> None:
        self.log: list[str] = []
        self._read = 0  # the lines before this are an earlier page's

    @abstractmethod
    def stroke(self, points: Sequence[Point]) -> None: ...

    @abstractmethod
    def key(self, name: str) -> None: ...

    @abstractmethod
    def wait_a_moment(self) -> None: ...

    @abstractmethod
    def troubles(self) -> list[str]:
        """The lines of the log that should not be there."""

    def until(
        self, is_so: Callable[[], Result | None], what: str, seconds: float = PATIENCE_SECONDS
    ) -> Result:
        deadline = monotonic() + seconds
        while not (result := is_so()):
            if monotonic() > deadline:
                raise ToolError("\n".join([f"waited in vain for {what}", *self.log[-30:]]))
            self.wait_a_moment()
        return result

    def new_page(self) -> Probe:
        """Forgets the page before, and returns what the app first shows."""
        self._read = len(self.log)
        return self.shows(lambda _: True)

    def shows(self, is_wanted: Callable[[Probe], object]) -> Probe:
        """Waits until the app's latest PROBE line is one that is wanted."""

        def latest() -> Probe | None:
            if self.troubles():
                raise ToolError("\n".join(["the page logged an error", *self.log]))
            lines = [line for line in self.log[self._read :] if line.startswith("PROBE ")]
            probe = json.loads(lines[-1].removeprefix("PROBE ")) if lines else None
            return probe if probe and is_wanted(probe) else None

        return self.until(latest, "the screen to change")

    def press(self, name: str) -> None:
        self.stroke([self.shows(lambda probe: name in probe["targets"])["targets"][name]])

    def your_turn(self, after: str = "") -> Probe:
        """Waits for a save other than `after` and a move to make, past any dialog that greets."""

        def needs_us(probe: Probe) -> bool:
            is_greeted = probe["dialog"] and probe["save"]  # not the wait for the games, at home
            return bool(is_greeted or ("strokes" in probe and probe["save"] != after))

        while True:
            probe = self.shows(needs_us)
            if not probe["dialog"]:
                return probe
            self.key("Escape")
            self.shows(lambda it: it["dialog"] != probe["dialog"])  # noqa: B023

    def play(self, moves: int) -> str:
        """Makes the moves that the app suggests, and returns the save after them."""
        probe = self.your_turn()
        for _ in range(moves):
            for points in probe["strokes"]:
                self.stroke(points)
            probe = self.your_turn(after=probe["save"])
        return str(probe["save"])
