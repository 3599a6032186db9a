"""Arcade's chain: meals and bites in quick succession are worth more and more."""

from __future__ import annotations

from typing import NamedTuple

CHAIN_STEPS = 6  # the next meal or bite must come within this many steps
LONGEST_CHAIN = 9


class Chain(NamedTuple):
    links: int = 0  # what the latest meal or bite was multiplied by; 0 when there is no chain
    steps_left: int = 0

    def linked(self) -> Chain:
        """After a meal or a bite."""
        return Chain(min(self.links + 1, LONGEST_CHAIN), CHAIN_STEPS)

    def aged(self) -> Chain:
        """After a step that ate nothing."""
        return Chain(self.links, self.steps_left - 1) if self.steps_left > 1 else Chain()
