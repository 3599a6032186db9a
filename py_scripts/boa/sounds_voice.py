"""What the snake says when it bites itself."""

from py_scripts.synth.samples import Samples
from py_scripts.synth.voice import Pose, speak


def ouch(pitch: float, vowel: float, size: float) -> Samples:
    """The vowel lasts `vowel` seconds; a moment of silence then makes "ch" of "sh"."""
    poses = [
        Pose(0, "a", pitch * 0.85, voice=0),
        Pose(0.025, "a", pitch * 0.95),
        Pose(vowel * 0.35, "a", pitch * 1.2),
        Pose(vowel * 0.6, "ah", pitch * 1.1),
        Pose(vowel * 0.85, "o", pitch * 0.85, voice=0.7, breath=0.02),
        Pose(vowel, "oo", pitch * 0.72, voice=0.45, breath=0.01),
        Pose(vowel + 0.03, "ch", pitch * 0.68, voice=0, breath=0),
        Pose(vowel + 0.095, "ch", pitch, voice=0, breath=0),
        Pose(vowel + 0.105, "ch", pitch, voice=0, breath=0, hiss=0.55),
        Pose(vowel + 0.18, "ch", pitch, voice=0, breath=0, hiss=0.42),
        Pose(vowel + 0.3, "ch", pitch, voice=0, breath=0),
    ]
    return speak(poses, size)


def hey(pitch: float, vowel: float, size: float) -> Samples:
    poses = [
        Pose(0, "e", pitch, voice=0, breath=0),
        Pose(0.05, "e", pitch, voice=0, breath=0.2),
        Pose(0.1, "e", pitch, voice=0, breath=0.25),
        Pose(0.13, "e", pitch * 1.05),
        Pose(0.13 + vowel * 0.3, "e", pitch * 1.25),
        Pose(0.13 + vowel * 0.55, "ay", pitch * 1.1),
        Pose(0.13 + vowel * 0.85, "ee", pitch * 0.8, voice=0.6, breath=0.02),
        Pose(0.13 + vowel * 1.1, "ee", pitch * 0.7, voice=0, breath=0),
    ]
    return speak(poses, size)


def groan(pitch: float, first: str, last: str) -> Samples:
    """A long, rough sigh that sinks from one vowel to another."""
    poses = [
        Pose(0, first, pitch * 0.9, voice=0),
        Pose(0.05, first, pitch),
        Pose(0.18, first, pitch * 1.15),
        Pose(0.5, last, pitch * 0.8, voice=0.8),
        Pose(0.7, last, pitch * 0.6, voice=0.45, breath=0.1),
        Pose(0.85, last, pitch * 0.5, voice=0, breath=0),
    ]
    return speak(poses, size=0.95, rasp=0.03)


VOICE = {
    "ouch_1": lambda: ouch(pitch=190, vowel=0.28, size=0.9),
    "ouch_2": lambda: ouch(pitch=240, vowel=0.24, size=0.85),
    "ouch_3": lambda: ouch(pitch=160, vowel=0.29, size=0.93),
    "hey_1": lambda: hey(pitch=190, vowel=0.3, size=0.9),
    "hey_2": lambda: hey(pitch=240, vowel=0.25, size=0.85),
    "hey_3": lambda: hey(pitch=155, vowel=0.38, size=0.95),
    "groan_1": lambda: groan(pitch=170, first="uh", last="oo"),
    "groan_2": lambda: groan(pitch=140, first="ah", last="uh"),
}
