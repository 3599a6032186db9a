"""Drums for the music, and the knocks, pops and swishes that effects are made of."""

from py_scripts.synth.envelopes import decay, glide, swell
from py_scripts.synth.filters import bandpass, lowpass, sweep
from py_scripts.synth.instruments import Instrument
from py_scripts.synth.oscillators import harmonics, modes, noise
from py_scripts.synth.samples import Samples, mix


def burst(hz: float, seconds: float, q: float = 1.0, seed: int = 0) -> Samples:
    """A struck band of noise."""
    return decay(bandpass(noise(seconds, seed), hz, q), attack=0.001)


def swish(seconds: float, *pitches: float, q: float = 2.5, peak: float = 0.4) -> Samples:
    """A swelling band of noise that moves through the pitches."""
    band = sweep(noise(seconds), glide(seconds, *pitches), q)
    return swell(lowpass(band, 2 * max(pitches)), peak)


def pop(seconds: float, *pitches: float) -> Samples:
    """A bubble: a round tone that dies as it slides through the pitches."""
    return decay(harmonics(glide(seconds, *pitches), [1, 0.12]), attack=0.004)


def thump(hz: float, seconds: float = 0.25) -> Samples:
    """A dull blow, with overtones so that a phone's speaker can play it."""
    body = harmonics(glide(seconds, hz * 1.6, hz, hz * 0.85, hz * 0.8), [1, 0.7, 0.45, 0.2])
    return mix(decay(body, attack=0.003), 2 * burst(hz * 3.5, seconds / 3))


def wood(hz: float, seconds: float = 0.13) -> Samples:
    body = modes(hz, [(1, 1, seconds), (1.58, 0.3, seconds / 2), (2.7, 0.18, seconds / 3)])
    return mix(body, 0.4 * burst(hz * 2.5, 0.015))


def stone(hz: float, seconds: float = 0.1) -> Samples:
    partials = [(0.42, 0.5, seconds), (1, 1, seconds), (1.47, 0.6, seconds * 0.7)]
    return mix(modes(hz, [*partials, (2.09, 0.4, seconds / 2)]), burst(hz * 1.6, 0.02))


def gong(hz: float, seconds: float) -> Samples:
    ratios = (1, 1.51, 2.02, 2.47, 3.13, 3.86, 4.71, 5.9)
    return modes(hz, ((ratio, 1 / ratio, seconds / ratio**0.3) for ratio in ratios))


def kick(hz: float, seconds: float) -> Samples:
    return decay(harmonics(glide(0.24, 150, 68, 54, 50, 48), [1, 0.25]), attack=0.004)


def snare(hz: float, seconds: float) -> Samples:
    return mix(burst(1900, 0.17, q=0.6), 0.35 * pop(0.1, 230, 180))


def rim(hz: float, seconds: float) -> Samples:
    return wood(880, 0.07)


def tick(hz: float, seconds: float) -> Samples:
    return burst(5200, 0.045, q=2)


def shaker(hz: float, seconds: float) -> Samples:
    return swell(bandpass(noise(0.08), 4800, q=1.8), peak=0.2)


def drum(sound: Samples) -> Instrument:
    """An instrument that plays the same sound for every hit."""
    return lambda hz, seconds: sound
