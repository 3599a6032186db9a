"""Scores as text.

Bars end with `|`, and the words of a bar share its time equally. A word is a pitch (`C4`,
`F#3`, `Bb5`), a chord (`C4+E4+G4`), a drum hit (`x`), a hold (`-`) or a rest (`.`). A pitch,
chord or hit may end in `!` (loud), `?` (soft) or `^` (bent up from a tone below).
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import cycle

PITCH = re.compile(r"([A-G])([#b]?)([0-8])")
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}
STRENGTHS = {"!": 1.35, "?": 0.55}


class ScoreError(ValueError):
    """A score that cannot be read."""


@dataclass(frozen=True)
class Note:
    start: float  # in bars
    length: float
    pitches: tuple[float, ...]  # in Hz
    strength: float = 1.0
    bent: bool = False


def frequency(name: str) -> float:
    match = PITCH.fullmatch(name)
    if match is None:
        raise ScoreError(f"{name!r} is not a pitch such as C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    above_a4 = SEMITONES[letter] + SEMITONES[accidental] + 12 * (int(octave) - 4) - 9
    return 440 * 2 ** (above_a4 / 12)


def bars(score: str) -> list[list[str]]:
    """The words of each bar."""
    return [bar.split() for bar in score.split("|") if bar.strip()]


def parse(score: str) -> list[Note]:
    notes: list[Note] = []
    sounding = False
    for number, words in enumerate(bars(score)):
        step = 1 / len(words)
        for index, word in enumerate(words):
            if word == "-" and sounding:
                notes[-1] = replace(notes[-1], length=notes[-1].length + step)
            elif sounding := word not in ("-", "."):
                try:
                    notes.append(read_note(word, number + index * step, step))
                except ScoreError as error:
                    raise ScoreError(f"bar {number + 1}: {error}") from None
    return notes


def read_note(word: str, start: float, length: float) -> Note:
    names, mark = (word[:-1], word[-1]) if word[-1] in "!?^" else (word, "")
    pitches = (0.0,) if names == "x" else tuple(frequency(name) for name in names.split("+"))
    return Note(start, length, pitches, STRENGTHS.get(mark, 1.0), bent=mark == "^")


def rest(length: int) -> str:
    """So many silent bars."""
    return " . |" * length


def accompany(progression: str, chords: Mapping[str, str], pattern: str) -> str:
    """A score that plays `pattern` over a progression of chord names, one name to a bar.

    A digit in the pattern stands for that note of the chord, counting from 1. A pattern of
    several bars repeats as often as needed.
    """
    score = ""
    for name, words in zip(progression.split(), cycle(bars(pattern))):
        if name not in chords:
            raise ScoreError(f"there is no chord named {name!r}")
        score += voiced(" ".join(words), chords[name].split()) + " | "
    return score


def voiced(bar: str, chord: list[str]) -> str:
    def pitch(digit: re.Match[str]) -> str:
        if not 1 <= int(digit[0]) <= len(chord):
            raise ScoreError(f"the chord {' '.join(chord)} has no note {digit[0]}")
        return chord[int(digit[0]) - 1]

    return re.sub(r"\d", pitch, bar)
