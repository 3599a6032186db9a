"""Plays scores on instruments: a song as a seamless loop, or a short phrase for an effect."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from py_scripts.synth.instruments import Instrument
from py_scripts.synth.mastering import loudness
from py_scripts.synth.notation import ScoreError, bars, parse
from py_scripts.synth.samples import RATE, Samples, count, delay, gain, mix, wrap
from py_scripts.synth.space import echo, reflections

RING = 5.0  # seconds left after the last bar for its notes to die away
LEAD_IN = 0.03  # the loop's seam falls this long before the first beat, not on its attack


@dataclass(frozen=True)
class Layer:
    """Parts that the arranger brings in and takes out together."""

    name: str
    calm: float = 1.0  # its chance to play at intensity 0, and
    tense: float = 1.0  # at 1. Below 0 it stays out for longer, and above 1 it stays in.
    bars: int = 1  # in each of its clips
    speed: int = 1  # it is stored so many times as fast, and keeps about 12 kHz / speed of treble


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    score: str  # repeated until the song ends
    level: float = 0.0  # loudness while it plays, in dB relative to the other parts
    reverb: float = 0.3
    echo: float = 0.0  # beats between repeats
    strum: float = 0.0  # seconds between the notes of a chord
    layer: Layer | None = None  # a song with no layers is a plain loop


@dataclass(frozen=True)
class Song:
    tempo: float  # beats a minute
    parts: tuple[Part, ...]
    beats: int = 4  # in a bar
    swing: float = 0.0  # how late every second sixteenth note comes, as a fraction of one
    room: float = 1.8  # seconds of reverb

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo

    @property
    def bar_count(self) -> int:
        return max(len(bars(part.score)) for part in self.parts)

    @property
    def seconds(self) -> float:
        return self.bar_count * self.bar_seconds

    def time(self, position: float) -> float:
        """When a position, in bars, is played."""
        eighth, within = divmod(position * self.beats * 2, 1)
        swung = np.interp(within, (0, 0.5, 1), (0, 0.5 + self.swing / 2, 1))
        return float(eighth + swung) * 30 / self.tempo


def loop(song: Song) -> Samples:
    tracks = [track(song, part) for part in song.parts]
    sent = mix(*(sound * part.reverb for sound, part in zip(tracks, song.parts, strict=True)))
    whole = mix(*tracks, reflections(sent, song.room))
    return wrap(delay(whole, LEAD_IN), count(song.seconds))


def track(song: Song, part: Part) -> Samples:
    """One part through the whole song, at its level."""
    sound = perform(song, part, repeated(part.score, song.bar_count), song.seconds)
    return sound * gain(part.level - loudness(sound))


def perform(song: Song, part: Part, score: str, length: float) -> Samples:
    """A score that lasts `length` seconds, as the part plays it."""
    play = cache(part.instrument)
    touch = np.random.default_rng(0)  # no two notes are struck quite alike
    sound = np.zeros(count(length + RING))
    for note in parse(score):
        start = song.time(note.start)
        seconds = round(song.time(note.start + note.length) - start, 3)
        for index, hz in enumerate(note.pitches):
            tone = bend(play(hz, seconds)) if note.bent else play(hz, seconds)
            first = count(start + index * part.strum)
            sound[first : first + len(tone)] += tone * note.strength * touch.uniform(0.85, 1)
    return echo(sound, part.echo * 60 / song.tempo) if part.echo else sound


def repeated(score: str, bar_count: int) -> str:
    length = len(bars(score))
    if not length or bar_count % length:
        raise ScoreError(f"a part of {length} bars does not fit a song of {bar_count}")
    return " | ".join([score] * (bar_count // length))


def bend(tone: Samples) -> Samples:
    """The tone starting two semitones flat and pressed up to its pitch."""
    index = np.arange(len(tone))
    semitones = np.interp(index / RATE, (0.06, 0.2), (-2, 0))
    speed = np.exp2(semitones / 12)
    position = np.cumsum(np.pad(speed, (0, count(0.03)), constant_values=1)) - speed[0]
    bent: Samples = np.interp(position, index, tone, right=0)
    return bent


def phrase(instrument: Instrument, score: str, seconds: float) -> Samples:
    """A score played once, with each bar lasting `seconds`."""
    return mix(
        *(
            delay(note.strength * instrument(hz, note.length * seconds), note.start * seconds)
            for note in parse(score)
            for hz in note.pitches
        )
    )
