"""Merge and Double: a thoughtful marimba over soft pads in G, and round, juicy effects."""

from py_scripts.synth.envelopes import decay, glide, vibrato
from py_scripts.synth.instruments import bass, bell, brass, electric_piano, marimba, pad, soft_lead
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.oscillators import harmonics
from py_scripts.synth.percussion import burst, kick, pop, rim, shaker, stone, swish, thump, wood
from py_scripts.synth.samples import Samples, delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase
from py_scripts.synth.space import reverb

CHORDS = {
    "Gmaj7": "G2 B3 D4 F#4",
    "Em7": "E2 G3 B3 D4",
    "Cmaj7": "C3 G3 B3 E4",
    "Cm6": "C3 G3 A3 Eb4",
    "Dsus": "D3 G3 A3 D4",
    "D": "D3 F#3 A3 D4",
    "Bm7": "B2 A3 D4 F#4",
    "Am7": "A2 G3 C4 E4",
}
FIRST = "Gmaj7 Em7 Cmaj7 Dsus Gmaj7 Bm7 Am7 D "
SECOND = "Cmaj7 D Bm7 Em7 Am7 Bm7 Cmaj7 Cm6 "
THIRD = "Em7 Cmaj7 Gmaj7 D Em7 Am7 Dsus D "
INTERLUDE = "Am7 Em7 Cmaj7 Gmaj7 Am7 Bm7 Cmaj7 Dsus "
FORM = FIRST + SECOND + THIRD + INTERLUDE

QUESTION = """
    B4 . D5 . . B4 A4 B4 | G4 . . E4 G4 . . . | E5 . G5 . . E5 D5 E5 | D5 . . A4 . . . . |
    B4 . D5 . . B4 D5 G5 | F#5 . . D5 B4 . . . | C5 . E5 . . C5 B4 G4 | A4 . . . . . . . |
"""
IDEA = """
    . . E5 G5 B5 - - G5 | A5 - - F#5 D5 - - - | . . D5 F#5 A5 - - F#5 | G5 - - E5 B4 - - - |
    . . C5 E5 G5 - E5 - | F#5 - - D5 B4 - D5 - | E5 - - - G5 - E5 - | Eb5 - - - C5 - A4 - |
"""
DOUBT = """
    G5 . E5 . . B4 D5 E5 | G5 . . E5 C5 . . . | D5 . B4 . . G4 B4 D5 | F#5 . . D5 A4 . . . |
    E5 . G5 . . B5 A5 G5 | E5 . . C5 A4 . . . | D5 . G5 . . A5 G5 D5 | F#5 . . . . . . . |
"""
PULSE = accompany(FORM, CHORDS, "2+3+4 - . 2+3+4? - . 3+4? .")

BED = Layer("bed", speed=4)
KEYS = Layer("keys", calm=0.55, tense=0.85, speed=3)
LEAD = Layer("lead", calm=0.7, tense=0.75, bars=4, speed=2)
BEAT = Layer("pulse", calm=0.0, tense=1.9, speed=2)
DRIVE = Layer("drive", calm=-1.3, tense=1.5)

MUSIC = Song(
    tempo=78,
    swing=0.15,
    room=2.0,
    parts=(
        Part(pad, accompany(FORM, CHORDS, "2+3+4"), level=-4, layer=BED),
        Part(bass, accompany(FORM, CHORDS, "1 - . 1? 1 - - ."), level=-5, reverb=0, layer=BED),
        Part(electric_piano, PULSE, level=-5, layer=KEYS),
        Part(marimba, QUESTION + rest(8) + DOUBT + rest(8), reverb=0.4, echo=0.5, layer=LEAD),
        Part(soft_lead, rest(8) + IDEA + rest(16), reverb=0.4, layer=LEAD),
        Part(kick, "x . . x? x . . . |", level=-8, reverb=0, layer=BEAT),
        Part(rim, ". x . x |", level=-14, layer=BEAT),
        Part(shaker, "x? . x x? " * 4, level=-17, reverb=0, layer=DRIVE),
    ),
)


def bloop() -> Samples:
    return mix(pop(0.2, 260, 520, 587, 587, 587), 0.25 * pop(0.06, 900, 1500))


def wobble() -> Samples:
    pitch = glide(0.35, 190, 130) * vibrato(0.35, 1.8, speed=17, onset=0.02)
    return decay(harmonics(pitch, [1, 0.7, 0.35, 0.15]), attack=0.006)


def fanfare() -> Samples:
    horns = phrase(brass, "D4 G4 B4 D5 - B4 | E4+G4+C5 F#4+A4+D5 | G4+B4+D5+G5", 0.52)
    return reverb(mix(horns, 0.5 * phrase(bell, ". | . | G5 B5 D6 G6 B6 D7", 0.52)))


def hammer() -> Samples:
    chips = ((0.07, 1900), (0.12, 2500), (0.16, 1600), (0.23, 2200))
    debris = (delay(0.25 * (1 - 3 * time) * stone(hz, 0.07), time) for time, hz in chips)
    return mix(0.6 * thump(130), 0.5 * wood(560), 1.2 * burst(1800, 0.18, q=0.6), *debris)


def swap() -> Samples:
    crossing = mix(pop(0.18, 392, 784), delay(pop(0.18, 880, 494), 0.11))
    return mix(crossing, swish(0.26, 800, 2200, 900))


def shuffle() -> Samples:
    pitches = (392, 587, 440, 659, 494, 784, 587, 988)
    bubbles = (delay(pop(0.1, hz * 0.7, hz, hz), 0.05 * n) for n, hz in enumerate(pitches))
    return mix(*bubbles, swish(0.5, 700, 2400))


def triumph() -> Samples:
    """For 2048: the fanfare goes on to a higher ending, over a drum."""
    tune = "D4 G4 B4 D5 - B4 | E4+C5 G4+E5 C5+G5 | F#4+D5 A4+F#5 D5+A5 | G4+D5+G5+B5 | -"
    bells = phrase(bell, ". | . | . | G5 B5 D6 G6 B6 D7 | G6+B6", 0.4)
    drums = (delay(0.7 * thump(98), time) for time in (0, 1.2))
    return reverb(mix(phrase(brass, tune, 0.4), 0.5 * bells, *drums))


def rise() -> Samples:
    steps = phrase(marimba, "G4 B4 D5 G5 B5", 0.4)
    return reverb(mix(steps, 0.5 * swish(0.5, 500, 2600), 0.5 * thump(110)))


def crumble() -> Samples:
    bits = ((0, 700), (0.05, 1100), (0.09, 850), (0.15, 1400), (0.22, 1000))
    pebbles = (delay((1 - 3 * time) * stone(hz, 0.08), time) for time, hz in bits)
    return mix(burst(900, 0.22, q=0.7), *pebbles)


def thaw() -> Samples:
    return mix(0.5 * burst(4200, 0.08), phrase(bell, "D7 B6 G7?", 0.15))


EFFECTS = {
    "merge": bloop,
    "invalid": wobble,
    "fanfare": fanfare,
    "hammer": hammer,
    "swap": swap,
    "shuffle": shuffle,
    "triumph": triumph,
    "rise": rise,
    "crumble": crumble,
    "thaw": thaw,
    "charge": lambda: reverb(phrase(bell, "G5? D6 G6 B6", 0.24)),
    "over": lambda: reverb(phrase(electric_piano, "D5 B4 G4 | E3+B3+E4+G4", 0.66)),
}
