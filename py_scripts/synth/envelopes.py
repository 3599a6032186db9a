"""Shapes over time, for loudness and for pitch."""

import numpy as np

from py_scripts.synth.samples import Samples, clock, count


def fade(sound: Samples, attack: float, release: float) -> Samples:
    """The sound eased in from silence and out to silence, so that neither edge clicks."""
    faded = sound.copy()
    rise, fall = min(count(attack), len(sound)), min(count(release), len(sound))
    faded[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    faded[len(sound) - fall :] *= np.sin(np.linspace(np.pi / 2, 0, fall)) ** 2
    return faded


def decay(sound: Samples, attack: float = 0.002) -> Samples:
    """The sound as if struck: it dies away over its own length."""
    dying = np.exp(np.linspace(0, -5, len(sound)))
    return fade(sound * dying, attack, len(sound) / count(1) / 4)


def swell(sound: Samples, peak: float = 0.5) -> Samples:
    """The sound rising until the fraction `peak` of its length, then falling."""
    seconds = len(sound) / count(1)
    return fade(sound, seconds * peak, seconds * (1 - peak))


def glide(seconds: float, *pitches: float) -> Samples:
    """A frequency that passes through evenly spaced pitches."""
    stops = np.linspace(0, seconds, len(pitches))
    path: Samples = np.exp(np.interp(clock(seconds), stops, np.log(pitches)))
    return path


def vibrato(seconds: float, depth: float, speed: float = 5.0, onset: float = 0.4) -> Samples:
    """A factor for a frequency: it wavers by `depth` semitones once `onset` has passed."""
    time = clock(seconds)
    semitones = depth * np.minimum(time / onset, 1) ** 2 * np.sin(2 * np.pi * speed * time)
    factor: Samples = np.exp2(semitones / 12)
    return factor
