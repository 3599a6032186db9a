"""Raw waves. Each takes a frequency for every sample, so any of them can slide or waver."""

from collections.abc import Iterable, Sequence

import numpy as np

from py_scripts.synth.envelopes import decay
from py_scripts.synth.samples import RATE, Samples, count, mix

HIGHEST_HZ = 9_000  # partials stop here: well short of aliasing, and cheap to encode


def steady(hz: float, seconds: float) -> Samples:
    return np.full(count(seconds), float(hz))


def phase(hz: Samples) -> Samples:
    return 2 * np.pi * np.cumsum(hz) / RATE


def sine(hz: Samples) -> Samples:
    return np.sin(phase(hz))


def harmonics(hz: Samples, strengths: Sequence[float]) -> Samples:
    """A wave with the given strength for its first, second, third... harmonic."""
    audible = strengths[: int(HIGHEST_HZ / hz.max())]
    cycle = np.linspace(0, 2 * np.pi, 4096, endpoint=False)
    table = np.asarray(audible) @ np.sin(np.outer(np.arange(1, len(audible) + 1), cycle))
    wave: Samples = np.interp(phase(hz), cycle, table, period=2 * np.pi)
    return wave


def saw(hz: Samples) -> Samples:
    return harmonics(hz, [0.6 / number for number in range(1, 41)])


def pulse(hz: Samples, duty: float = 0.5) -> Samples:
    return harmonics(hz, [np.sin(np.pi * duty * number) / number for number in range(1, 25)])


def triangle(hz: Samples) -> Samples:
    return harmonics(hz, [np.sin(np.pi * number / 2) / number**2 for number in range(1, 16)])


def modes(hz: float, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """A struck body. Each partial is (ratio to `hz`, strength, seconds that it rings)."""
    return mix(
        *(
            strength * decay(sine(steady(hz * ratio, seconds)))
            for ratio, strength, seconds in partials
            if hz * ratio < HIGHEST_HZ
        )
    )


def noise(seconds: float, seed: int = 0) -> Samples:
    """White noise, the same for the same seed."""
    return np.random.default_rng(seed).uniform(-1, 1, count(seconds))
