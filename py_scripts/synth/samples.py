"""Mono sound as an array of floats, and ways to put such arrays together."""

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

Samples = NDArray[np.float64]
Control = float | Samples  # a constant, or one value for each sample


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(count(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def delay(sound: Samples, seconds: float) -> Samples:
    return np.pad(sound, (count(seconds), 0))


def mix(*sounds: Samples) -> Samples:
    """All the sounds from the same moment, for as long as the longest."""
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def wrap(sound: Samples, length: int) -> Samples:
    """A loop of `length` samples: whatever rings past its end sounds over its start."""
    padded = np.pad(sound, (0, -len(sound) % length))
    loop: Samples = padded.reshape(-1, length).sum(axis=0)
    return loop
