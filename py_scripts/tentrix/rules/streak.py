"""`scoring=streak`: clears that follow one another closely multiply their points."""

from __future__ import annotations

from typing import NamedTuple

GRACE = 3  # this many pieces in a row that clear nothing end a streak
EMPTY_BOARD_POINTS = 300
TRAYS_A_ROUND = 50  # every fair tray can be placed, so a faultless player needs a finish line


class Streak(NamedTuple):
    length: int = 0  # the clears so far, which is what the last one was multiplied by
    left: int = 0  # one of this many pieces must clear, or the streak ends

    def after(self, has_cleared: bool) -> Streak:
        if has_cleared:
            return Streak(self.length + 1, GRACE)
        return Streak(self.length, self.left - 1) if self.left > 1 else NO_STREAK


NO_STREAK = Streak()
