"""Chance that is the same on every device and in every release."""

import os
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**64 - 1


class Rng:
    """SplitMix64. A game's state holds the integer `state`, and `Rng(state)` carries on from it.

    Saves replay through these methods, so what they return must never change.
    """

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & MAX_SEED

    def bits(self) -> int:
        """64 random bits."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        """From 0 to limit - 1."""
        return self.bits() * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def seed_from(text: str) -> int:
    """A seed that depends on every byte of a short text."""
    seed = 0
    for byte in text.encode():
        seed = Rng(seed ^ byte).bits()
    return seed


def fresh_seed() -> int:
    """For a new round. Short, so that it can be typed into a bug report."""
    return int.from_bytes(os.urandom(5))
