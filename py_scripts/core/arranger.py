"""Decides, bar by bar, which clips of a game's music play. It has no engine and no clock in it.

A song is cut into phrases of four bars, which open and close a tune by turns. The arranger picks
each phrase and its layers, and avoids what it has played lately. docs/sound.md describes the cues.
"""

import json
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from py_scripts.core.rng import Rng

CUES = "cues.txt"
PHRASE = 4  # bars
MEMORY = 330  # seconds
TRIES = 24
FRESH = 0.5  # the staleness of a phrase that was heard before, but after a different one
RECENT, RECENT_STALENESS = 4, 0.3  # for one of the last so many phrases
OWN_CLOSE = 0.7  # the chance that a phrase is followed by the one written after it
CALMING = 0.4  # the most by which the intensity falls from one phrase to the next

Mix = frozenset[tuple[int, int]]  # a phrase's number with that of each layer that plays in it


class Clip(NamedTuple):
    """A stretch of the music file, which holds it `speed` times as fast as it should sound."""

    start: float  # in seconds of the file
    seconds: float  # as it sounds
    speed: int

    def position(self, elapsed: float) -> float:
        """Where in the file the clip is, when it has sounded for so long."""
        return self.start + elapsed / self.speed


class Stem(NamedTuple):
    """One layer of a song."""

    name: str
    calm: float  # its chance to play at intensity 0, and
    tense: float  # at 1. Either may lie outside 0 to 1.
    bars: tuple[Clip | None, ...]  # the clip that begins in each bar

    def chance(self, intensity: float) -> float:
        return self.calm + (self.tense - self.calm) * intensity


class Cues(NamedTuple):
    bar_seconds: float
    stems: tuple[Stem, ...]


def read_cues(text: str) -> Cues:
    sheet = json.loads(text)
    clips = [Clip(*clip) for clip in sheet["clips"]]
    stems = (
        Stem(name, calm, tense, tuple(None if it is None else clips[it] for it in bars))
        for name, calm, tense, bars in sheet["stems"]
    )
    return Cues(sheet["bar_seconds"], tuple(stems))


class Plan(NamedTuple):
    phrase: int
    draws: list[float]  # a layer plays once its chance is above its draw


class Arranger:
    def __init__(self, cues: Cues, seed: int) -> None:
        self.cues, self._rng = cues, Rng(seed)
        self._phrases = len(cues.stems[0].bars) // PHRASE
        self._played: deque[Mix] = deque([Mix()], round(MEMORY / PHRASE / cues.bar_seconds))
        self._plan = Plan(-1, [])
        self._bar, self._intensity = 0, 0.0

    def next_bar(self, intensity: float) -> dict[str, Clip]:
        """The clips that begin now, by layer. Layers join in any bar, and leave between phrases."""
        self._intensity = max(intensity, self._intensity - (0 if self._bar else CALMING))
        if self._bar == 0:
            self._plan = self._choose()
            self._played.append(Mix())
        mix = self._played[-1] = self._mix(self._plan) | self._played[-1]
        bar = self._plan.phrase * PHRASE + self._bar
        self._bar = (self._bar + 1) % PHRASE
        stems = (self.cues.stems[layer] for _, layer in sorted(mix))
        return {stem.name: clip for stem in stems if (clip := stem.bars[bar])}

    def break_off(self) -> None:
        """The next bar begins a phrase, as it should after a silence."""
        self._bar = 0

    def _choose(self) -> Plan:
        tried = []
        for _ in range(TRIES):
            plan = Plan(self._next_phrase(), [self._draw() for _ in self.cues.stems])
            mix = self._mix(plan)
            staleness = self._staleness(mix) + (len(mix) < 2)  # one layer alone is too bare
            if staleness <= FRESH:
                return plan
            tried.append((staleness, plan))
        return min(tried)[1]

    def _next_phrase(self) -> int:
        last = self._plan.phrase
        is_closing = last % 2 == 0
        if is_closing and self._draw() < OWN_CLOSE:
            return last + 1
        return self._rng.choice(range(is_closing, self._phrases, 2))

    def _mix(self, plan: Plan) -> Mix:
        first = plan.phrase * PHRASE
        return Mix(
            (plan.phrase, layer)
            for layer, (stem, draw) in enumerate(zip(self.cues.stems, plan.draws, strict=True))
            if draw < stem.chance(self._intensity) and any(stem.bars[first : first + PHRASE])
        )

    def _staleness(self, mix: Mix) -> float:
        """How like the last phrase and this one are to any two that have played in a row."""
        played = list(self._played)
        pairs = (
            (likeness(before, played[-1]) + likeness(earlier, mix)) / 2
            for before, earlier in pairwise(played)
            if earlier & mix
        )
        is_recent = any(earlier & mix for earlier in played[-RECENT:])
        return max(pairs, default=0.0) + RECENT_STALENESS * is_recent

    def _draw(self) -> float:
        return self._rng.below(1000) / 1000


def likeness(one: Mix, other: Mix) -> float:
    """0 for different phrases. For the same one, from a half to 1 as more layers are shared."""
    shared = len(one & other)
    return (1 + shared / len(one | other)) / 2 if shared else 0.0
