"""Dots & Boxes: a swung lo-fi beat in F with guitar harmonics, and wood and pencil effects."""

from py_scripts.synth.envelopes import fade, glide, vibrato
from py_scripts.synth.filters import sweep
from py_scripts.synth.instruments import (
    bass,
    bell,
    brass,
    electric_piano,
    guitar,
    guitar_harmonic,
    marimba,
)
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.oscillators import harmonics, noise
from py_scripts.synth.percussion import burst, kick, pop, snare, swish, tick, wood
from py_scripts.synth.samples import Samples, delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase
from py_scripts.synth.space import reverb

CHORDS = {
    "Bbmaj7": "Bb2 A3 D4 F4 F5",
    "Am7": "A2 G3 C4 E4 E5",
    "Gm9": "G2 F3 Bb3 D4 A5",
    "Fmaj7": "F2 A3 C4 E4 C6",
    "Dm9": "D2 F3 C4 E4 A5",
    "C9sus": "C3 Bb3 D4 F4 G5",
}
VERSE = "Bbmaj7 Am7 Gm9 Fmaj7 Bbmaj7 Am7 Gm9 C9sus "
BRIDGE = "Dm9 Am7 Bbmaj7 Fmaj7 Gm9 Am7 Bbmaj7 C9sus "
TURN = "Gm9 C9sus Fmaj7 Dm9 Bbmaj7 Am7 Dm9 C9sus "
INTERLUDE = "Fmaj7 Dm9 Gm9 Am7 Dm9 Bbmaj7 Gm9 C9sus "
FORM = VERSE + BRIDGE + TURN + INTERLUDE

MELODY = """
    . . D5 F5 D5 - C5 A4 | C5 - - G4 - - . . | . . Bb4 D5 Bb4 - A4 F4 | A4 - - . |
    . . D5 F5 G5^ - F5 D5 | E5 - - C5 - - A4 C5 | D5 - Bb4 - A4 - F4 - | G4 - - . |
    . A4 D5 E5 F5 - E5 D5 | E5 - - C5 - - . . | . F4 A4 C5 D5^ - C5 A4 | C5 - - . |
    . D5 F5 G5 A5^ - G5 F5 | G5 - E5 - C5 - A4 C5 | D5 - - F5 - - D5 - | C5 - . . |
    . . F5 D5 Bb4 - . . | . D5 F5 G5^ - - . . | . . A5 G5 E5 - C5 - | D5 - . . |
    . . F5 A5 F5 - D5 - | E5^ - - C5 - - . . | . A4 C5 D5 F5 - E5 D5 | C5 - . . |
"""
COMPING = "2+3+4 - - - - - 3+4? -"
HARMONICS = ". . 5 . . 5? . ."
KICKS = "x . . . . . . x? . . x . . . . . | x . . . . x . . |"
HATS = "x . x? . x . x? x? x . x? . x . x? x? |"

BED = Layer("bed", speed=4)
KEYS = Layer("keys", calm=0.6, tense=0.6, speed=3)
LEAD = Layer("lead", calm=0.65, tense=0.75, bars=4, speed=2)
PULSE = Layer("pulse", calm=0.1, tense=1.9, speed=2)
DRIVE = Layer("drive", calm=-1.2, tense=1.6)

MUSIC = Song(
    tempo=74,
    swing=0.28,
    room=1.4,
    parts=(
        Part(electric_piano, accompany(FORM, CHORDS, COMPING), -2, strum=0.022, layer=BED),
        Part(bass, accompany(FORM, CHORDS, "1 - - . . 1 - 1?"), level=-5, reverb=0, layer=BED),
        Part(guitar_harmonic, accompany(FORM, CHORDS, HARMONICS), -7, echo=0.75, layer=KEYS),
        Part(guitar, MELODY + rest(8), reverb=0.35, layer=LEAD),
        Part(kick, KICKS, level=-6, reverb=0, layer=PULSE),
        Part(snare, ". x . x |", level=-12, layer=PULSE),
        Part(tick, HATS, level=-16, reverb=0, layer=DRIVE),
    ),
)


def pencil() -> Samples:
    """A stroke of the lead, catching on the grain of the paper."""
    grain = 1 + 0.35 * harmonics(glide(0.2, 55, 110), [1])
    return swish(0.2, 1300, 2600, 3200, peak=0.25) * grain


def latch() -> Samples:
    return mix(0.5 * wood(520, 0.05), burst(1300, 0.02), delay(wood(310, 0.16), 0.04))


def fanfare() -> Samples:
    horns = phrase(brass, "C4 F4 A4 C5 - A4 | F4+A4+C5+F5 - - - - .", 0.72)
    return reverb(mix(horns, 0.3 * phrase(bell, ". | F5 A5 C6 F6 . . . .", 0.72)))


def slide_whistle() -> Samples:
    pitch = glide(1.1, 1150, 1300, 1050, 800, 600, 450, 350, 310) * vibrato(1.1, 0.6, 7, 0.8)
    whistle = harmonics(pitch, [1, 0.1, 0.08]) + 0.5 * sweep(noise(1.1), pitch, q=10)
    return reverb(fade(whistle, 0.04, 0.25), 0.12, 0.4)


def syllable(seconds: float, *pitches: float) -> Samples:
    """One hum of a small animal's voice."""
    return fade(harmonics(glide(seconds, *pitches), [1, 0.5, 0.3, 0.08]), 0.015, seconds / 2)


def giggle() -> Samples:
    notes = enumerate((700, 660, 590))
    return mix(*(delay(syllable(0.085, hz, hz * 1.2, hz), 0.11 * beat) for beat, hz in notes))


def uh_oh() -> Samples:
    return mix(syllable(0.1, 560, 660, 650), delay(syllable(0.24, 540, 500, 440), 0.15))


EFFECTS = {
    "tap": lambda: wood(880),
    "draw": pencil,
    "box": lambda: reverb(phrase(bell, "F5 A5 C6", 0.15)),
    "run": lambda: reverb(phrase(marimba, "F4 A4 C5 F5 A5 C6 F6 -", 0.42)),
    "ai": latch,
    "glee": giggle,
    "gasp": uh_oh,
    "win": fanfare,
    "lose": slide_whistle,
    "tie": lambda: reverb(phrase(marimba, "C5 F5 C5 . G4+C5+G5 -", 0.8)),
    "undo": lambda: mix(swish(0.16, 2400, 900, peak=0.6), delay(0.35 * pop(0.12, 620, 390), 0.08)),
}
