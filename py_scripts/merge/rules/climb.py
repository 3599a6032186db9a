"""The floor of `spawn=climb`: the lowest new tile, which doubles as merges are made.

Saves replay through this module, so it must never change.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from py_scripts.core.rng import Rng
from py_scripts.merge.rules.dealer import SMALLEST
from py_scripts.merge.rules.grid import GAP

FIRST_STAGE, QUICKENING, SHORTEST_STAGE = 28, 2, 2  # in merges
KINDS = 4  # how many values drop, from the floor up, at even odds
FIRST_CLIMB_REWARD = 1024  # a hammer undoes a stranded tile, so they come later than elsewhere
WARNING = 5  # this many merges before a rise, tiles on the floor count as in danger


class Climb(NamedTuple):
    """How far a round has climbed. A stage is the merges between two rises of the floor."""

    merges: int
    floor: int
    stage: int  # the length of this stage
    left: int  # merges until the floor rises

    @property
    def dropping(self) -> list[int]:
        return [self.floor << kind for kind in range(KINDS)]

    def is_stranded(self, value: int) -> bool:
        """No new tile will ever match this one."""
        return value < self.floor

    def is_in_danger(self, value: int) -> bool:
        return value == self.floor and self.left <= WARNING

    def refill(self, tiles: list[int], rng: Rng) -> list[int]:
        """Fills the gaps in place, in reading order, and says where they were."""
        gaps = [index for index, value in enumerate(tiles) if value == GAP]
        for index in gaps:
            tiles[index] = self.floor << rng.below(KINDS)
        return gaps


@lru_cache(maxsize=512)
def climb_after(merges: int) -> Climb:
    floor, stage, made = SMALLEST, FIRST_STAGE, merges
    while made >= stage:
        floor, stage, made = 2 * floor, max(SHORTEST_STAGE, stage - QUICKENING), made - stage
    return Climb(merges, floor, stage, stage - made)
