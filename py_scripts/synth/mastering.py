"""Measures loudness, and brings every effect and every loop to the same level as its kind."""

import numpy as np

from py_scripts.synth.envelopes import fade
from py_scripts.synth.filters import Spectrum, filtered, highpass, poles
from py_scripts.synth.samples import Samples, count, gain

EFFECT_LOUDNESS = -17.0
MUSIC_LOUDNESS = -29.0
CEILING = -2.0  # dB below full scale, which leaves room for the encoder's overshoot
INAUDIBLE = -48.0  # dB below an effect's peak
MOMENT = 0.1  # seconds: about how long the ear sums a short sound


def decibels(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-20)))


def peak(sound: Samples) -> float:
    return decibels(np.max(sound**2))


def ear(s: Spectrum) -> Spectrum:
    """Like K-weighting (4 dB more treble), but with less bass, as from a small speaker."""
    return poles(s, 100, 0.6) * (s / 100) ** 2 * (1 + s / 1200) / (1 + s / 1900)


def moments(sound: Samples) -> Samples:
    """The weighted power of the moment that starts at each sample."""
    window = count(MOMENT)
    energy = np.cumsum(filtered(np.pad(sound, (1, window)), ear) ** 2)
    return (energy[window:] - energy[:-window]) / window


def loudest(sound: Samples) -> float:
    """The level of the loudest moment, in dB: how loud an effect seems."""
    return decibels(moments(sound).max())


def loudness(sound: Samples) -> float:
    """The mean level, in dB, leaving out the pauses: how loud music seems."""
    power = moments(sound)
    return decibels(power[power >= power.max() / 100].mean())


def master_effect(sound: Samples) -> Samples:
    clean = highpass(np.pad(sound, (count(0.004), count(0.03))), 45)
    end = np.flatnonzero(np.abs(clean) > gain(peak(clean) + INAUDIBLE))[-1]
    trimmed = fade(clean[: end + count(0.03)], 0.002, 0.03)
    return levelled(trimmed, EFFECT_LOUDNESS - loudest(trimmed))


def master_music(loop: Samples) -> Samples:
    return levelled(loop - loop.mean(), MUSIC_LOUDNESS - loudness(loop))


def levelled(sound: Samples, change: float) -> Samples:
    return sound * gain(min(change, CEILING - peak(sound)))
