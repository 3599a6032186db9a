"""Speech by formant synthesis: a buzzing throat, a mouth of moving resonances, and hiss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from py_scripts.synth.envelopes import fade
from py_scripts.synth.filters import bandpass, highpass, lowpass, resonate
from py_scripts.synth.oscillators import noise, phase
from py_scripts.synth.samples import Samples, clock

# The first three formants of a man's vowels, in Hz.
VOWELS = {
    "a": (800, 1400, 2550),  # the start of "ow"
    "ah": (720, 1150, 2500),
    "uh": (620, 1170, 2450),
    "o": (520, 880, 2400),
    "oo": (400, 880, 2300),
    "e": (560, 1850, 2550),
    "ay": (450, 2050, 2650),
    "ee": (320, 2280, 2900),
    "ch": (300, 1500, 2400),  # where the tongue is heading as it shuts the mouth
}
BANDWIDTHS = (85, 100, 150)
FIXED_FORMANTS = ((3400, 250), (4400, 320), (5500, 600), (6600, 900), (7700, 1400), (9000, 2500))
OPEN = 0.6  # the part of each cycle for which the vocal folds are apart


@dataclass(frozen=True)
class Pose:
    """The throat and mouth at one moment. Speech moves smoothly from each pose to the next."""

    time: float
    vowel: str
    pitch: float
    voice: float = 1.0
    breath: float = 0.05  # noise from the throat, as in "h"
    hiss: float = 0.0  # noise from the teeth, as in "sh"


def speak(poses: Sequence[Pose], size: float = 1.0, rasp: float = 0.01) -> Samples:
    """A `size` under 1 is a smaller mouth; `rasp` makes the pitch unsteady."""
    seconds = poses[-1].time

    def path(values: Sequence[float]) -> Samples:
        moving: Samples = np.interp(clock(seconds), [pose.time for pose in poses], values)
        return moving

    def mouth(sound: Samples) -> Samples:
        for index, bandwidth in enumerate(BANDWIDTHS):
            formant = path([VOWELS[pose.vowel][index] for pose in poses])
            sound = resonate(sound, formant / size, bandwidth)
        for hz, bandwidth in FIXED_FORMANTS:
            sound = resonate(sound, hz / size, bandwidth)
        return unit(sound)

    wobble = 1 + rasp * unit(lowpass(noise(seconds, seed=3), 40))
    buzz = mouth(throat(path([pose.pitch for pose in poses]) * wobble))
    air = mouth(highpass(lowpass(noise(seconds, seed=4), 3000), 700))
    teeth = unit(bandpass(highpass(noise(seconds, seed=5), 2200 / size), 3300 / size, q=1.1))
    speech = (
        buzz * path([pose.voice for pose in poses])
        + air * path([pose.breath for pose in poses])
        + teeth * path([pose.hiss for pose in poses])
    )
    return fade(speech, 0.005, 0.01)


def throat(hz: Samples) -> Samples:
    """The change in air flow as the vocal folds open slowly and snap shut."""
    opening = np.minimum(phase(hz) / (2 * np.pi) % 1 / OPEN, 1)
    return lowpass(np.diff(opening**2 - opening**3, prepend=0), 5000)


def unit(sound: Samples) -> Samples:
    return sound / float(sound.std())
