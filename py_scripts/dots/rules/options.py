"""The options of a round of Dots & Boxes."""

from __future__ import annotations

from typing import get_args

from py_scripts.core.options import Choice, Number, Options, added, option
from py_scripts.dots.rules.ladder import RUNGS, LevelName

LONGEST_SIDE = 8
FIRST_STRENGTH, STRONGEST = 2, 10


class Side(Number):
    """Also reads a side of 1, which only `setup` takes."""

    def parse(self, key: str, text: str) -> int:
        return 1 if text == "1" else super().parse(key, text)


class DotsOptions(Options):
    rows: int = option(Side(5, 2, LONGEST_SIDE))
    cols: int = option(Side(5, 2, LONGEST_SIDE))
    level: LevelName = option(Choice("adaptive", get_args(LevelName)))
    strength: int = option(Number(FIRST_STRENGTH, 0, STRONGEST))
    first: int = option(Number(0, 0, 1))
    players: int = option(Number(1, 1, 2))
    ladder: int = added(Number(0, 0, len(RUNGS)))

    @property
    def in_force(self) -> DotsOptions:
        """On the ladder, the rung's options take the place of the player's own."""
        return self.but(players=1, **RUNGS[self.ladder - 1]._asdict()) if self.ladder else self
