"""Filters. The fixed ones work on the spectrum; the moving one works sample by sample."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from py_scripts.synth.samples import RATE, Control, Samples, count

Spectrum = NDArray[np.complex128]
SETTLING = 0.1  # seconds of padding, so that a filter's ring does not wrap round to the start


def fast_size(length: int) -> int:
    """A length no less than the given one that the FFT handles quickly."""
    step = 1 << max(length.bit_length() - 4, 0)
    return -(-length // step) * step


def filtered(sound: Samples, response: Callable[[Spectrum], Spectrum]) -> Samples:
    """The sound through an analogue filter, whose response is a function of i times Hz."""
    size = fast_size(len(sound) + count(SETTLING))
    frequencies = np.fft.rfftfreq(size, 1 / RATE).astype(np.complex128) * 1j
    return np.fft.irfft(np.fft.rfft(sound, size) * response(frequencies), size)[: len(sound)]


def poles(s: Spectrum, hz: float, q: float = 0.707) -> Spectrum:
    """The response of a two-pole low-pass, from which the other kinds follow."""
    return 1 / ((s / hz) ** 2 + s / (hz * q) + 1)


def lowpass(sound: Samples, hz: float) -> Samples:
    return filtered(sound, lambda s: poles(s, hz))


def highpass(sound: Samples, hz: float) -> Samples:
    return filtered(sound, lambda s: poles(s, hz) * (s / hz) ** 2)


def bandpass(sound: Samples, hz: float, q: float = 1.0) -> Samples:
    return filtered(sound, lambda s: (poles(s, hz, q) * s / (hz * q)) ** 2)


def resonate(sound: Samples, hz: Control, bandwidth: Control) -> Samples:
    """A two-pole resonance that may move, with a gain of one at 0 Hz."""
    radius = np.exp(-np.pi * bandwidth / RATE) * np.ones(len(sound))
    first, second = 2 * radius * np.cos(2 * np.pi * hz / RATE), -(radius**2)
    driven = (1 - first - second) * sound
    last = before = 0.0
    result = []
    for sample, a, b in zip(driven.tolist(), first.tolist(), second.tolist(), strict=True):
        last, before = sample + a * last + b * before, last
        result.append(last)
    return np.array(result)


def sweep(sound: Samples, hz: Samples, q: float = 3.0) -> Samples:
    """A band-pass whose centre follows `hz`."""
    rung = resonate(np.diff(sound, prepend=0), hz, hz / q)
    return rung * RATE / (2 * np.pi * hz * q)
