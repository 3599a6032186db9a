"""Boa: a bouncy 8-bit tune in C, cartoon eating noises, and the snake's voice."""

from py_scripts.boa.sounds_voice import VOICE
from py_scripts.synth.envelopes import fade, glide, vibrato
from py_scripts.synth.instruments import bell, chip, chip_bass
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.oscillators import triangle
from py_scripts.synth.percussion import burst, kick, pop, snare, swish, thump, tick, wood
from py_scripts.synth.samples import Samples, delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase

SQUARE, REED = chip(0.5), chip(0.25)

CHORDS = {  # the bass's two notes, then the chord
    "C": "C3 G2 G3 C4 E4",
    "A7": "A2 E3 G3 C#4 E4",
    "Am": "A2 E3 A3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "D7": "D3 A2 A3 C4 F#4",
    "Em": "E3 B2 G3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "Fm": "F2 C3 Ab3 C4 F4",
    "G7": "G2 D3 G3 B3 F4",
}
OPENING, MIDDLE, CLOSE = "C A7 Dm G7 C A7 D7 G7 ", "F Fm Em Am Dm Em F G7 ", "C A7 Dm Fm C G7 C G7 "
CHASE, INTERLUDE = "Am Em F C Dm Am D7 G7 ", "C Am F G7 Em Am Dm G7 "
FORM = OPENING + MIDDLE + CLOSE + CHASE + INTERLUDE

TUNE = """
    E5 . G5 E5 . C5 D5 D#5 | E5 . C#5 . A4 - . . | F5 . A5 F5 . D5 E5 F5 | D5 . B4 . G4 - . . |
    E5 . G5 E5 . C5 D5 D#5 | E5 . A5 . G5 - E5 . | F#5 . D5 . A4 . C5 . | B4 . G4 . . G4 A4 B4 |
"""
SLITHER = """
    C5 - - A4 C5 - F5 - | D5 - - C5 Ab4 - . . | B4 - - G4 B4 - E5 - | C5 - - B4 A4 - . . |
    F4 A4 D5 . F5 - E5 D5 | G4 B4 E5 . G5 - F5 E5 | A5 . F5 . C5 . A4 . | G4 . G5 . F5 E5 D5 D#5 |
"""
REPRISE = """
    E5 . G5 E5 . C5 D5 D#5 | E5 . C#5 . A4 Bb4 A4 . | F5 . A5 F5 . D5 E5 F5 |
    Ab5 - G5 F5 . C5 D5 . | E5 . G5 . E5 D5 C5 . | D5 . F5 . B4 . D5 . |
    C5 . G4 . C5 . . . | . . . . . G4? A4? B4? |
"""
DART = """
    A4 . C5 E5 A5 - G5 E5 | G5 . E5 . B4 - . . | A4 . C5 F5 A5 - G5 F5 | E5 . C5 . G4 - . . |
    D5 E5 F5 . A5 . F5 D5 | C5 D5 E5 . A5 . E5 C5 | D5 . F#5 . A5 . F#5 D5 | G5 . F5 . D5 . B4 . |
"""
WALK = accompany(FORM, CHORDS, "1 . 2 . 1 . 2 .")
OFFBEATS = ". 4+5 . 3+4? . 4+5 . 3+4?"
BACKING = accompany(FORM, CHORDS, OFFBEATS)

BED = Layer("bed", speed=3)
KEYS = Layer("keys", calm=0.7, tense=0.9, speed=2)
LEAD = Layer("lead", calm=0.65, tense=0.8, bars=4, speed=2)
PULSE = Layer("pulse", calm=0.1, tense=1.9)
DRIVE = Layer("drive", calm=-1.5, tense=1.5)

MUSIC = Song(
    tempo=124,
    room=0.5,
    parts=(
        Part(chip_bass, WALK, level=-5, reverb=0, layer=BED),
        Part(REED, BACKING, level=-6, reverb=0, layer=KEYS),
        Part(SQUARE, TUNE + rest(8) + REPRISE + DART + rest(8), reverb=0.1, layer=LEAD),
        Part(REED, rest(8) + SLITHER + rest(24), level=-1, reverb=0.1, layer=LEAD),
        Part(kick, "x . x . |", level=-8, reverb=0, layer=PULSE),
        Part(snare, ". x . x |" * 7 + ". . x . . x? x x |", level=-13, reverb=0, layer=PULSE),
        Part(tick, "x? . x x? " * 4, level=-14, reverb=0, layer=DRIVE),
    ),
)


def bite(hz: float) -> Samples:
    """Teeth through something crisp: a run of small cracks over the closing jaw."""
    times = (0, 0.013, 0.031, 0.044, 0.066)
    cracks = (
        delay(burst(hz * (1 - 5 * time), 0.06, q=0.8, seed=seed), time)
        for seed, time in enumerate(times)
    )
    return mix(*cracks, 0.3 * pop(0.13, hz / 5, hz / 12))


def chomp() -> Samples:
    jaws = mix(bite(1700), 0.3 * thump(150, 0.16))
    return mix(jaws, delay(0.3 * phrase(bell, "C6+G6", 0.3), 0.14))


def gate() -> Samples:
    """A bolt is drawn, and the bars rattle up."""
    ratchet = (delay(0.6 * wood(330 + 45 * n, 0.07), 0.1 + 0.05 * n) for n in range(6))
    stop = delay(0.5 * wood(784), 0.42)
    return mix(0.5 * thump(140, 0.15), *ratchet, swish(0.45, 400, 1200), stop)


def dizzy() -> Samples:
    pitch = glide(0.5, 330, 880, 660, 300) * vibrato(0.5, 2.2, speed=15, onset=0.05)
    return fade(triangle(pitch), 0.01, 0.15)


def jingle(lead: str, harmony: str, low: str, seconds: float) -> Samples:
    return mix(
        phrase(SQUARE, lead, seconds),
        0.5 * phrase(REED, harmony, seconds),
        0.4 * phrase(chip_bass, low, seconds),
    )


EFFECTS = {
    "munch": lambda: mix(bite(2400), delay(0.8 * bite(1900), 0.13)),
    "thud": lambda: thump(115),
    "chomp": chomp,
    "key": lambda: mix(phrase(SQUARE, "G5 C6 E6 G6", 0.24), phrase(bell, ". . . G6", 0.24)),
    "gate": gate,
    "flip": dizzy,
    "door": lambda: mix(wood(620, 0.07), delay(0.7 * thump(170, 0.14), 0.05)),
    "link": lambda: phrase(bell, "C6", 0.16),
    "fizzle": lambda: fade(triangle(glide(0.25, 520, 180)), 0.01, 0.15),
    "win": lambda: jingle("G4 C5 E5 G5 - E5 | C6", "E4 G4 C5 E5 - C5 | E5", "C3 G3 | C3", 0.6),
    "over": lambda: jingle("G4 F#4 F4 | E4 C4 -", "Eb4 D4 Db4 | C4 G3 -", "C3 B2 Bb2 | C3", 0.66),
    **VOICE,
}
