"""TenTrix: slow pads, echoing glass and light ticking in A minor, and glassy effects."""

from py_scripts.synth.envelopes import fade, glide, vibrato
from py_scripts.synth.filters import lowpass
from py_scripts.synth.instruments import bass, bell, glass, kalimba, pad, soft_lead
from py_scripts.synth.notation import accompany, rest
from py_scripts.synth.oscillators import harmonics, modes, saw, steady
from py_scripts.synth.percussion import burst, kick, pop, rim, stone, swish, thump, tick
from py_scripts.synth.samples import Samples, count, delay, mix
from py_scripts.synth.sequencer import Layer, Part, Song, phrase
from py_scripts.synth.space import reverb

CHORDS = {
    "Am7": "A2 G3 C4 E4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "Cadd9": "C3 G3 D4 E4 G4",
    "G6": "G2 B3 D4 E4 G4",
    "Dm9": "D3 F3 C4 E4 A4",
    "Em7": "E2 G3 B3 D4 G4",
}
FIRST = "Am7 Fmaj7 Cadd9 G6 Am7 Fmaj7 Dm9 Em7 "
SECOND = "Fmaj7 G6 Em7 Am7 Dm9 Fmaj7 G6 Em7 "
THIRD = "Dm9 Am7 Fmaj7 G6 Cadd9 G6 Fmaj7 Em7 "
INTERLUDE = "Am7 G6 Fmaj7 Cadd9 Dm9 Am7 Fmaj7 G6 "
FORM = FIRST + SECOND + THIRD + INTERLUDE

CALL = """
    E5 - - A5 - - G5 - | E5 - - - - - C5 D5 | E5 - - G5 - - E5 - | D5 - - . |
    E5 - - A5 - - B5 - | C6 - - A5 - - G5 - | F5 - - E5 - - D5 - | B4 - - . |
"""
RESPONSE = """
    A4 - C5 - E5 - - - | D5 - - B4 D5 - G5 - | E5 - - - - - D5 B4 | C5 - - . |
    A4 - D5 - F5 - - E5 | C5 - - A4 C5 - E5 - | D5 - - - B4 - A4 - | G4 - B4 . |
"""
DRIFT = """
    A5 - - F5 - - E5 D5 | E5 - - - C5 - A4 - | . . C5 E5 A5 - G5 - | D5 - - . |
    G5 - - E5 - - D5 C5 | D5 - - - B4 - G4 - | A4 - C5 - E5 - - C5 | B4 - - . |
"""
RIPPLE = accompany(FORM, CHORDS, "2 4 3 5 . 4? 3 .")
TICKING = "x . x? . x . x? x? x . x? . x x? . x? |"

BED = Layer("bed", speed=4)
KEYS = Layer("keys", calm=0.55, tense=0.9, speed=3)
LEAD = Layer("lead", calm=0.65, tense=0.75, bars=4, speed=2)
PULSE = Layer("pulse", calm=0.1, tense=1.7)
DRIVE = Layer("drive", calm=-1.2, tense=1.6, speed=2)

MUSIC = Song(
    tempo=80,
    room=2.6,
    parts=(
        Part(pad, accompany(FORM, CHORDS, "2+3+4"), level=-4, layer=BED),
        Part(bass, accompany(FORM, CHORDS, "1 - - - - - 1? -"), level=-6, reverb=0, layer=BED),
        Part(kalimba, RIPPLE, level=-6, echo=0.75, layer=KEYS),
        Part(glass, CALL + rest(8) + DRIFT + rest(8), reverb=0.45, echo=0.75, layer=LEAD),
        Part(soft_lead, rest(8) + RESPONSE + rest(16), reverb=0.45, layer=LEAD),
        Part(tick, TICKING, level=-17, reverb=0, layer=PULSE),
        Part(kick, "x . . x? . . x . |", level=-7, reverb=0, layer=DRIVE),
        Part(rim, ". x . x? |", level=-14, layer=DRIVE),
    ),
)


def glass_click() -> Samples:
    ring = modes(1760, [(1, 1, 0.16), (1.5, 0.4, 0.1), (2.32, 0.35, 0.07), (3.1, 0.15, 0.04)])
    return mix(0.6 * ring, burst(3000, 0.015), pop(0.11, 440, 300))


def shimmer() -> Samples:
    chord = phrase(glass, "C5 E5 G5 B5 D6 G6", 0.24)
    sparkle = phrase(bell, ". . E6 G6 C7 D7 E7 G7", 0.36)
    return reverb(mix(chord, 0.3 * sparkle, 0.6 * swish(0.45, 2000, 5000)), 0.35)


def buzz() -> Samples:
    """Two short, sour notes, high enough for a phone to play."""
    tone = fade(lowpass(saw(steady(147, 0.1)) + 0.6 * saw(steady(156, 0.1)), 900), 0.008, 0.04)
    return mix(tone, delay(0.8 * tone, 0.12))


def power_down() -> Samples:
    pitch = glide(1.3, 660, 480, 300, 160, 70) * vibrato(1.3, 0.7, speed=11)
    strengths = [1, 0.5, 0.3, 0.15, 0.08]
    tone = harmonics(pitch, strengths) + 0.4 * harmonics(pitch * 1.5, strengths)
    return fade(lowpass(tone, 1800), 0.02, 0.8)


def new_best() -> Samples:
    rise = phrase(glass, "G4 C5 E5 G5 - A5 | E5+G5+C6", 0.55)
    return reverb(mix(rise, 0.4 * phrase(bell, ". | C6 E6 G6 C7 . .", 0.55)))


def chime() -> Samples:
    """One clear note, which a streak plays higher and higher."""
    return fade(mix(bell(440, 0.1), 0.5 * glass(880, 0.05)), 0.002, 0.2)


def crack() -> Samples:
    splinters = (delay(stone(hz, 0.07), 0.035 * n) for n, hz in enumerate((2600, 3400, 2100, 3900)))
    return mix(burst(3500, 0.16), *splinters)


def boom() -> Samples:
    return mix(thump(130, 0.45), 3 * burst(600, 0.4, q=0.7), burst(1800, 0.15))


def clean_sweep() -> Samples:
    run = phrase(kalimba, "A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6", 0.5)
    return fade(mix(run, 0.5 * swish(0.6, 700, 5000))[: count(1.3)], 0.002, 0.6)


EFFECTS = {
    "pickup": lambda: mix(0.5 * swish(0.06, 600, 1800), delay(pop(0.13, 360, 700, 900), 0.015)),
    "place": glass_click,
    "clear": shimmer,
    "invalid": buzz,
    "over": power_down,
    "best": new_best,
    "chime": chime,
    "crack": crack,
    "boom": boom,
    "sweep": clean_sweep,
}
