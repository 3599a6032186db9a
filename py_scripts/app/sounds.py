"""The home screen's theme, a calm kalimba waltz in C, and the sounds of the menus."""

from py_scripts.synth.instruments import bass, bell, flute, guitar, kalimba, marimba, pad
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.percussion import pop, shaker, wood
from py_scripts.synth.samples import delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase
from py_scripts.synth.space import reverb

CHORDS = {
    "C": "C3 G3 C4 E4",
    "Dm": "D3 A3 C4 F4",
    "Em": "E2 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "Fm": "F2 Ab3 C4 F4",
    "G": "G2 G3 B3 D4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
}
OPENING, MIDDLE, CLOSE = "C Em F G Am Em F G ", "F G Em Am Dm F Gsus G ", "C Em F Fm C G C Gsus "
STROLL, INTERLUDE = "Am F C G Am Dm F G ", "F C Dm Am F Em Dm Gsus "
FORM = OPENING + MIDDLE + CLOSE + STROLL + INTERLUDE

THEME = """
    E5 - - G5 E5 D5 | B4 - G4 | A4 - C5 - F5 E5 | D5 |
    C5 - - E5 C5 B4 | G4 - - - E4 G4 | A4 C5 E5 | D5 |
"""
ANSWER = """
    A5 - - G5 F5 - | G5 D5 B4 | G5 - - F5 E5 D5 | E5 C5 A4 |
    F5 - - E5 D5 - | C5 A4 C5 | D5 - C5 | B4 - . |
"""
REPRISE = """
    E5 - - G5 E5 D5 | B4 - G5 | A5 - G5 - F5 E5 | D5 - C5 |
    E5 - - G4 C5 E5 | D5 A4 B4 | C5 | . . . . G4? C5? |
"""
WANDER = """
    A4 - C5 - E5 - | F5 - - E5 C5 - | E5 G5 E5 | D5 - . |
    E5 - - D5 C5 B4 | A4 D5 F5 | A5 - - G5 F5 E5 | D5 - . |
"""
PICKING = accompany(FORM, CHORDS, ". 2+3+4 3+4? | . 2 3 4 3? 2?")

BED = Layer("bed", speed=4)
KEYS = Layer("keys", calm=0.7, tense=0.9, speed=3)
LEAD = Layer("lead", calm=0.7, tense=0.8, bars=4, speed=2)
PULSE = Layer("pulse", calm=0.1, tense=1.2)

MUSIC = Song(
    tempo=94,
    beats=3,
    parts=(
        Part(pad, accompany(FORM, CHORDS, "2+3+4"), level=-7, layer=BED),
        Part(bass, accompany(FORM, CHORDS, "1 - - - - ."), level=-7, reverb=0, layer=BED),
        Part(guitar, PICKING, level=-4, strum=0.018, layer=KEYS),
        Part(kalimba, THEME + rest(8) + REPRISE + rest(16), reverb=0.4, layer=LEAD),
        Part(flute, rest(8) + ANSWER + rest(8) + WANDER + rest(8), -1, reverb=0.4, layer=LEAD),
        Part(shaker, ". . x x? x . |", level=-23, layer=PULSE),
    ),
)

EFFECTS = {
    "click": lambda: mix(wood(1320, 0.08), 0.6 * pop(0.1, 620, 760)),
    "back": lambda: mix(pop(0.09, 784, 700), delay(pop(0.13, 560, 480), 0.055)),
    "notice": lambda: reverb(phrase(marimba, "G5 C6", 0.2), seconds=0.5),
    "star": lambda: reverb(phrase(bell, "C6? G6 C7", 0.13)),
}
