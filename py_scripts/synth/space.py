"""Reverb and echo. Both make a sound longer."""

from functools import cache

import numpy as np

from py_scripts.synth.envelopes import decay
from py_scripts.synth.filters import fast_size, highpass, lowpass
from py_scripts.synth.oscillators import noise
from py_scripts.synth.samples import Samples, delay, mix


@cache
def soft_room(seconds: float) -> Samples:
    """What it gives back of a click. Treble dies first."""
    dark = decay(lowpass(noise(seconds, seed=1), 1400), attack=0.02)
    bright = decay(lowpass(noise(seconds / 2, seed=2), 4500), attack=0.01)
    room = delay(highpass(mix(dark, 0.5 * bright), 220), 0.015)
    room /= np.linalg.norm(room) * 2.5  # about unit gain in the middle of the range
    return room


def reflections(sound: Samples, seconds: float) -> Samples:
    """What a soft room gives back, without the sound itself."""
    room = soft_room(seconds)
    length = len(sound) + len(room)
    size = fast_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size), size)[:length]


def reverb(sound: Samples, amount: float = 0.25, seconds: float = 0.7) -> Samples:
    return mix(sound, amount * reflections(sound, seconds))


def echo(sound: Samples, seconds: float, feedback: float = 0.35) -> Samples:
    """The sound and three duller repeats."""
    dull = lowpass(sound, 2500)
    return mix(sound, *(delay(dull, seconds * n) * feedback**n for n in (1, 2, 3)))
