"""Cuts a layered song into clips, and packs them into one sound with cues that say where each is.

A clip that the song needs twice is stored once, and a silent one not at all.
"""

import json
from dataclasses import replace
from functools import cache

import numpy as np

from py_scripts.core.arranger import PHRASE
from py_scripts.synth.envelopes import fade
from py_scripts.synth.filters import fast_size
from py_scripts.synth.mastering import MUSIC_LOUDNESS, loudness, peak
from py_scripts.synth.notation import ScoreError, bars, parse
from py_scripts.synth.samples import RATE, Samples, count, delay, gain, mix
from py_scripts.synth.sequencer import Layer, Part, Song, perform, repeated
from py_scripts.synth.space import reflections

TUNE = 2 * PHRASE  # bars: an opening phrase and a closing one
RUN_UP = 0.18  # seconds of silence before a clip's first beat, which a late start may skip
GAP = 0.15  # seconds of silence after a clip, in which to stop it
LONGEST_TAIL = 1.8  # seconds for which a clip may ring into the next
DIED_AWAY = -34.0  # dB below a clip's peak
TAIL_FADE = 0.4

Passage = tuple[str, ...]  # what each part of a layer plays in one clip


def pack(song: Song) -> tuple[Samples, str]:
    """The sound, and its cues as `core.arranger.read_cues` reads them."""
    if song.bar_count % TUNE:
        raise ScoreError(f"a layered song needs a multiple of {TUNE} bars, not {song.bar_count}")
    sounds: list[Samples] = []
    clips: list[tuple[float, float, int]] = []
    stems, whole, length = [], [], 0
    for layer, parts in layers_of(song).items():
        passages = cut(song, layer, parts)
        rendered = render_clips(song, layer, parts, passages)
        whole.append(first_phrase(song, layer, rendered, passages))
        numbers = {}
        for passage, sound in rendered.items():
            numbers[passage] = len(clips)
            clips.append((length / RATE, RUN_UP + len(sound) / RATE, layer.speed))
            sounds.append(sped_up(np.pad(delay(sound, RUN_UP), (0, count(GAP))), layer.speed))
            length += len(sounds[-1])
        starts = [it for one in passages for it in (numbers.get(one), *[None] * (layer.bars - 1))]
        stems.append((layer.name, layer.calm, layer.tense, starts))
    cues = json.dumps({"bar_seconds": song.bar_seconds, "clips": clips, "stems": stems})
    return np.concatenate(sounds) * gain(MUSIC_LOUDNESS - loudness(mix(*whole))), cues


def layers_of(song: Song) -> dict[Layer, list[Part]]:
    layers: dict[Layer, list[Part]] = {}
    for number, part in enumerate(song.parts, 1):
        if part.layer is None:
            raise ScoreError(f"part {number} has no layer, though others have")
        if part.layer.bars not in (1, 2, 4):
            raise ScoreError(f"the clips of {part.layer.name} must last 1, 2 or 4 bars")
        layers.setdefault(part.layer, []).append(part)
    return layers


def cut(song: Song, layer: Layer, parts: list[Part]) -> list[Passage]:
    scores = [bars(repeated(part.score, song.bar_count)) for part in parts]
    return [
        tuple(" | ".join(map(" ".join, score[first : first + layer.bars])) for score in scores)
        for first in range(0, song.bar_count, layer.bars)
    ]


def render_clips(
    song: Song, layer: Layer, parts: list[Part], passages: list[Passage]
) -> dict[Passage, Samples]:
    """Each different passage that has a note in it."""
    wanted = [passage for passage in dict.fromkeys(passages) if any(map(parse, passage))]
    takes: dict[Passage, list[tuple[Samples, float]]] = {passage: [] for passage in wanted}
    seconds = layer.bars * song.bar_seconds
    for index, part in enumerate(parts):
        remembering = replace(part, instrument=cache(part.instrument))
        played = {
            passage: perform(song, remembering, passage[index], seconds)
            for passage in wanted
            if parse(passage[index])
        }
        if not played:
            raise ScoreError(f"a part of {layer.name} has no notes")
        heard = np.concatenate([sound[: count(seconds)] for sound in played.values()])
        level = gain(part.level - loudness(heard[: count(PHRASE * song.bar_seconds)]))
        for passage, sound in played.items():
            takes[passage].append((sound[: count(seconds + LONGEST_TAIL)] * level, part.reverb))
    return {passage: in_room(song, takes[passage]) for passage in wanted}


def in_room(song: Song, takes: list[tuple[Samples, float]]) -> Samples:
    """The takes together, each with its amount of reverb, until they have died away."""
    sound, sent = mix(*(take for take, _ in takes)), mix(*(take * wet for take, wet in takes))
    if sent.any():
        sound = sound + reflections(sent, song.room)[: len(sound)]
    end = np.flatnonzero(np.abs(sound) > gain(peak(sound) + DIED_AWAY))[-1]
    return fade(sound[: end + count(TAIL_FADE)], 0, TAIL_FADE)


def first_phrase(
    song: Song, layer: Layer, rendered: dict[Passage, Samples], passages: list[Passage]
) -> Samples:
    """The song's level is set by its first phrase, with every layer playing."""
    first = enumerate(passages[: PHRASE // layer.bars])
    clips = (
        delay(rendered[passage], number * layer.bars * song.bar_seconds)
        for number, passage in first
        if passage in rendered
    )
    return mix(np.zeros(1), *clips)


def sped_up(sound: Samples, speed: int) -> Samples:
    """The sound so many times as fast and as high, less the treble that no longer fits."""
    size = fast_size(len(sound) // speed + 1)
    spectrum = np.fft.rfft(sound, size * speed)[: size // 2 + 1]
    return np.fft.irfft(spectrum, size)[: len(sound) // speed] / speed
