"""Pitched instruments: each turns a frequency and the length of a note into sound."""

from collections.abc import Callable

import numpy as np

from py_scripts.synth.envelopes import decay, fade, vibrato
from py_scripts.synth.filters import bandpass, lowpass
from py_scripts.synth.oscillators import (
    harmonics,
    modes,
    noise,
    phase,
    pulse,
    saw,
    sine,
    steady,
    triangle,
)
from py_scripts.synth.samples import Samples, clock, count, mix

Instrument = Callable[[float, float], Samples]


def damp(sound: Samples, seconds: float, release: float) -> Samples:
    """A ringing sound, stopped gently when its note ends."""
    return fade(sound[: count(seconds + release)], 0, release)


def string(hz: float, ring: float, plucked_at: float, softness: float) -> Samples:
    """A plucked string: its higher partials are weaker, a little sharp, and die sooner."""
    return modes(
        hz,
        (
            (
                n * (1 + 0.00006 * n * n),
                np.sin(np.pi * n * plucked_at) / n**softness,
                ring / (0.7 + 0.3 * n),
            )
            for n in range(1, 13)
        ),
    )


def guitar(hz: float, seconds: float) -> Samples:
    return damp(string(hz, 2.8, plucked_at=0.22, softness=1.7), seconds, 0.35)


def guitar_harmonic(hz: float, seconds: float) -> Samples:
    return modes(hz, [(1, 1, 2.6), (2, 0.16, 1.2), (3, 0.05, 0.4)])


def guzheng(hz: float, seconds: float) -> Samples:
    """A zither plucked near its bridge, and left to ring."""
    nail = decay(bandpass(noise(0.02), 2600))
    return damp(mix(string(hz, 3.4, plucked_at=0.13, softness=1.35), 0.12 * nail), seconds, 1.1)


def electric_piano(hz: float, seconds: float) -> Samples:
    time = clock(seconds + 0.3)
    angle = phase(steady(hz, seconds + 0.3))
    tine = np.sin(angle + (0.35 + 1.1 * np.exp(-time / 0.3)) * np.sin(angle))
    tremolo = 1 + 0.1 * np.sin(2 * np.pi * 3.7 * time)
    return fade(tine * tremolo * np.exp(-time / 1.7), 0.006, 0.3)


def kalimba(hz: float, seconds: float) -> Samples:
    return modes(hz, [(1, 1, 1.6), (2, 0.14, 0.7), (3, 0.05, 0.3), (5.9, 0.09, 0.09)])


def marimba(hz: float, seconds: float) -> Samples:
    return modes(hz, [(1, 1, 0.7), (4, 0.22, 0.16), (9.9, 0.04, 0.05)])


def bell(hz: float, seconds: float) -> Samples:
    ring = 0.55 + seconds
    partials = [(1, 1, ring), (2, 0.3, ring / 2), (3, 0.1, ring / 3), (4.2, 0.07, ring / 6)]
    return modes(hz, partials)


def glass(hz: float, seconds: float) -> Samples:
    """A clear electronic tone that opens bright and mellows."""
    time = clock(seconds + 0.4)
    angle = phase(steady(hz, seconds + 0.4))
    tone = np.sin(angle + (0.15 + 0.7 * np.exp(-time / 0.12)) * np.sin(2 * angle))
    return fade(tone * np.exp(-time / 0.9), 0.006, 0.4)


def pad(hz: float, seconds: float) -> Samples:
    """Three mellow, detuned waves that swell slowly and overlap the next chord."""
    strengths = [1, 0.45, 0.25, 0.12, 0.06, 0.03]
    voices = ((1.0, 1.0), (0.9965, 0.4), (1.0042, 0.4))
    waves = (level * harmonics(steady(hz * by, seconds + 0.8), strengths) for by, level in voices)
    return fade(mix(*waves), 0.7, 1.1)


def flute(hz: float, seconds: float) -> Samples:
    length = seconds + 0.1
    tone = harmonics(hz * vibrato(length, 0.16, onset=0.8), [1, 0.28, 0.13, 0.04, 0.02])
    breath = bandpass(noise(length), hz * 2, q=2.5)
    return fade((tone + 0.16 * breath) * np.exp(-clock(length) / 5), 0.08, 0.2)


def brass(hz: float, seconds: float) -> Samples:
    length = seconds + 0.06
    pitch = hz * vibrato(length, 0.14, speed=5.5) * (1 - 0.025 * np.exp(-clock(length) / 0.02))
    tone = lowpass(saw(pitch) + 0.35 * saw(pitch * 1.004), 2200)
    return fade(tone * np.exp(-clock(length) / 1.2), 0.018, 0.09)


def bass(hz: float, seconds: float) -> Samples:
    """Round, with enough overtones for a phone's speaker to suggest the note."""
    tone = harmonics(steady(hz, seconds + 0.08), [1, 0.55, 0.25, 0.12, 0.05])
    return fade(tone * np.exp(-clock(seconds + 0.08) / 1.3), 0.012, 0.12)


def soft_lead(hz: float, seconds: float) -> Samples:
    length = seconds + 0.2
    pitch = hz * vibrato(length, 0.1, onset=0.6)
    tone = triangle(pitch) + 0.15 * sine(2 * pitch)
    return fade(tone * np.exp(-clock(length) / 1.4), 0.025, 0.25)


def chip(duty: float) -> Instrument:
    """The pulse channel of an 8-bit console, with its harshest treble rounded off."""

    def play(hz: float, seconds: float) -> Samples:
        length = seconds * 0.85
        tone = lowpass(pulse(hz * vibrato(length, 0.2, speed=6.5), duty), 3000)
        return fade(tone * (0.55 + 0.45 * np.exp(-clock(length) / 0.07)), 0.004, 0.025)

    return play


def chip_bass(hz: float, seconds: float) -> Samples:
    pitch = steady(hz, seconds * 0.8)
    return fade(triangle(pitch) + 0.25 * lowpass(pulse(pitch, 0.25), 900), 0.005, 0.03)
