"""Number Mahjong: guzheng and flute on the pentatonic scale of D, and the sounds of stones."""

from py_scripts.synth.filters import lowpass
from py_scripts.synth.instruments import bass, bell, flute, guzheng, pad
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.oscillators import noise
from py_scripts.synth.percussion import drum, gong, stone, swish, thump, wood
from py_scripts.synth.samples import Samples, delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase
from py_scripts.synth.space import reverb

CHORDS = {  # open fifths and fourths
    "D": "D3 A3 D4 E4",
    "Bm": "B2 F#3 B3 D4",
    "Em": "E3 B3 D4 E4",
    "A": "A2 E3 A3 B3",
    "G": "G2 D3 A3 B3",
}
FIRST, SECOND = "D Bm Em A D Bm A D ", "G A Bm D Em G A D "
THIRD, INTERLUDE = "Bm G D A Bm Em A D ", "G D Em Bm G Em A A "
FORM = FIRST + SECOND + THIRD + INTERLUDE

ZITHER = """
    F#5^ - - A5 F#5 E5 D5 - | B4^ - D5 B4 F#4 - - - | E5 - - F#5 E5 D5 B4 D5 | A4 - - . |
    F#5^ - - A5 B5^ - A5 - | F#5 E5 D5 - B4 - - D5 | E5 - F#5 E5 A4 - B4^ - |
    D5 - - - - - - - . . D4? E4? F#4? A4? B4? D5? |
"""
FLUTE = """
    B4 - - D5 E5 - D5 - | E5 - - - A5 - - . | B5^ - - A5 F#5 - E5 D5 | F#5 - - . |
    E5 - - F#5 B5 - A5 F#5 | E5 - D5 - B4 - - . | A4 - B4 D5 E5 - F#5 E5 | D5 - - . |
"""
LAMENT = """
    F#5 - - - D5 - B4 - | D5^ - - E5 B4 - - . | A4 - D5 - F#5 - A5 F#5 | E5 - - . |
    B5^ - - A5 F#5 - - - | E5 - F#5 E5 B4 - - . | A4 - B4 - E5 - - F#5 | D5 - - . |
"""
ANSWERS = rest(11) + ". . . . A5? F#5? E5? D5? |" + rest(3) + ". . . . . A4? B4? D5? |"
PLUCKING = accompany(FORM, CHORDS, "1 2 3 4 . 3? . .")
BLOCKS = ". . x . . . x? x? | . . x . |"

BED = Layer("bed", speed=4)
KEYS = Layer("keys", calm=0.65, tense=0.9, speed=2)
LEAD = Layer("lead", calm=0.65, tense=0.75, bars=4, speed=2)
PIPE = Layer("pipe", calm=0.65, tense=0.75, bars=4, speed=3)
PULSE = Layer("pulse", calm=-0.2, tense=1.8, speed=3)
DRIVE = Layer("drive", calm=-1.8, tense=1.5, speed=4)

MUSIC = Song(
    tempo=70,
    room=2.6,
    parts=(
        Part(pad, accompany(FORM, CHORDS, "2+3"), level=-8, layer=BED),
        Part(bass, accompany(FORM, CHORDS, "1 - - ."), level=-10, reverb=0, layer=BED),
        Part(guzheng, PLUCKING, level=-4, layer=KEYS),
        Part(guzheng, ZITHER + rest(24), reverb=0.4, layer=LEAD),
        Part(flute, rest(8) + FLUTE + LAMENT + rest(8), level=-1, reverb=0.45, layer=PIPE),
        Part(guzheng, ANSWERS + rest(16), level=-6, reverb=0.5, layer=PIPE),
        Part(drum(wood(587)), BLOCKS, level=-14, reverb=0.5, layer=PULSE),
        Part(drum(thump(92, 0.4)), "x . . x? x . . . |", level=-9, layer=DRIVE),
    ),
)


def clack_and_chime() -> Samples:
    clack = mix(0.7 * stone(1500), delay(stone(1900), 0.035))
    return reverb(mix(clack, delay(0.4 * phrase(bell, "A5 D6", 0.18), 0.11)), 0.2)


def slide() -> Samples:
    """Stone dragged over stone, and set down."""
    grit = 1 + 9 * lowpass(noise(0.42, seed=7), 60)
    scrape = (swish(0.42, 600, 1000, 750) + 0.5 * swish(0.42, 1700, 2500, 1900, q=5)) * grit
    return mix(scrape, delay(0.2 * stone(1300), 0.36))


def fanfare() -> Samples:
    run = phrase(guzheng, "D4 E4 F#4 A4 B4 D5 E5 F#5 | A5 B5 A5 | D5+A5+D6", 0.45)
    pipe = phrase(flute, ". | A5 B5 A5 | D6 | -", 0.45)
    return reverb(mix(run, 0.6 * pipe, delay(0.8 * gong(146.8, 1.8), 0.9)))


def unlock() -> Samples:
    """A latch lifts in two clicks, and rings."""
    latch = mix(stone(2600), delay(stone(3200), 0.07))
    return reverb(mix(latch, delay(0.35 * phrase(bell, "E6 A6", 0.16), 0.12)), 0.2)


EFFECTS = {
    "select": lambda: stone(2100),
    "match": clack_and_chime,
    "invalid": lambda: thump(125, 0.22),
    "slide": slide,
    "unlock": unlock,
    "gold": lambda: reverb(phrase(bell, "D5 F#5 A5 D6", 0.3), 0.3),
    "burn": lambda: mix(swish(0.5, 2600, 1500, 500), 0.6 * thump(110, 0.25)),
    "win": fanfare,
    "stuck": lambda: reverb(phrase(guzheng, "F#4 E4 B3+F#3", 0.66), 0.2),
}
