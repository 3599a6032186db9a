"""The Ogg files that the game plays, decoded and measured."""

import importlib
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from py_scripts.core.arranger import CUES, read_cues
from py_scripts.synth.filters import highpass
from py_scripts.synth.mastering import loudest, loudness, peak
from py_scripts.synth.preview import arrange
from py_scripts.synth.render import render
from py_scripts.synth.samples import RATE, count
from py_scripts.synth.stems import GAP

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
NAMES = {
    "app": "click back notice star",
    "dots": "tap draw box run ai glee gasp win lose tie undo",
    "tentrix": "pickup place clear invalid over best chime crack boom sweep",
    "merge": "merge invalid fanfare hammer swap shuffle charge over triumph rise crumble thaw",
    "boa": "munch thud chomp key gate door flip link fizzle win over "
    "ouch_1 ouch_2 ouch_3 hey_1 hey_2 hey_3 groan_1 groan_2",
    "mahjong": "select match invalid slide unlock gold burn win stuck",
}
every_game = pytest.mark.parametrize("game", NAMES)
every_effect = pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game, names in NAMES.items() for name in names.split()]
)


def described(game):
    return importlib.import_module(f"py_scripts.{game}.sounds")


def folder(game):
    if not (SOUNDS / game / ".rendered").exists():
        render(described(game).MUSIC, described(game).EFFECTS, SOUNDS / game)
    return SOUNDS / game


@cache
def decoded(game, name):
    sound, rate = soundfile.read(folder(game) / f"{name}.ogg")
    assert (rate, sound.ndim) == (RATE, 1)
    return sound


def strongest_hz(sound):
    return np.abs(np.fft.rfft(sound, RATE)).argmax()


def closest_repeat(music, bar_seconds):
    """The highest correlation of two stretches of 25 s that lie a whole number of bars apart."""
    starts = np.arange(0, len(music) / RATE - bar_seconds, bar_seconds)
    bars = np.array([music[count(start) :][: count(bar_seconds) : 4] for start in starts])
    products, span = bars @ bars.T, round(25 / bar_seconds)
    stretches = len(bars) - span + 1
    sums = sum(products[by : by + stretches, by : by + stretches] for by in range(span))
    sizes = np.sqrt(np.diag(sums))
    return np.triu(sums / np.outer(sizes, sizes), 1).max()


@every_game
def test_a_game_has_exactly_its_sounds(game):
    assert {path.stem for path in folder(game).glob("*.ogg")} == {"music", *NAMES[game].split()}


def test_all_the_sound_fits_the_download():
    files = [path for game in NAMES for path in (*folder(game).glob("*.ogg"), folder(game) / CUES)]
    assert sum(path.stat().st_size for path in files) < 1.32e6


@every_game
def test_each_clip_begins_and_ends_in_silence(game):
    packed, cues = decoded(game, "music"), read_cues((folder(game) / CUES).read_text())
    for clip in {clip for stem in cues.stems for clip in stem.bars if clip}:
        start, end = count(clip.start), count(clip.start + clip.seconds / clip.speed)
        assert peak(packed[start:][: count(0.04 / clip.speed)]) < -55
        assert peak(packed[end:][: count(GAP / clip.speed)]) < -55
        assert peak(packed[start:end]) > -45


@every_game
@pytest.mark.parametrize("intensities", [(0.35,), (0, 1, 0.2, 1)], ids=["steady", "changing"])
def test_five_minutes_never_repeat_or_fall_silent(game, intensities):
    music = arrange(folder(game), 300, intensities)
    assert closest_repeat(music, described(game).MUSIC.bar_seconds) < 0.9
    assert min(peak(piece) for piece in np.array_split(music, 600)) > -45
    assert peak(music) < -9


def test_a_repeat_would_be_noticed():
    bar = described("tentrix").MUSIC.bar_seconds
    assert closest_repeat(np.tile(arrange(folder("tentrix"), 16 * bar, [0.5]), 2), bar) > 0.99


@every_game
def test_music_grows_with_the_intensity_and_stays_below_the_effects(game):
    calm, tense = (arrange(folder(game), 25, [intensity]) for intensity in (0, 1))
    assert -35 < loudness(calm) < loudness(tense) < -28
    assert loudest(tense) < -22


@every_effect
def test_an_effect_is_as_loud_as_the_others_and_does_not_clip(game, name):
    assert loudest(decoded(game, name)) == pytest.approx(-17, abs=1)
    assert peak(decoded(game, name)) < -1


@every_effect
def test_an_effect_starts_and_ends_in_silence(game, name):
    sound = decoded(game, name)
    assert peak(sound[:8]) < -45
    assert peak(sound[-8:]) < -55
    assert abs(sound.mean()) < 0.001


@every_effect
def test_an_effect_is_prompt_and_short(game, name):
    sound = decoded(game, name)
    assert peak(sound[: count(0.05)]) > peak(sound) - 30
    assert count(0.05) < len(sound) < count(3)


@every_effect
def test_a_phone_speaker_can_play_an_effect(game, name):
    sound = decoded(game, name)
    assert loudest(highpass(sound, 300)) > loudest(sound) - 6


@pytest.mark.parametrize(("game", "name"), [("dots", "lose"), ("tentrix", "over")])
def test_losing_falls_by_an_octave(game, name):
    sound = decoded(game, name)
    assert strongest_hz(sound[: count(0.2)]) > 2 * strongest_hz(sound[count(0.8) :])


def test_the_opponent_sounds_deeper_than_the_player():
    assert strongest_hz(decoded("dots", "ai")) < strongest_hz(decoded("dots", "tap")) / 2


@pytest.mark.parametrize("name", ["ouch_1", "ouch_2", "ouch_3"])
def test_ouch_is_a_vowel_and_then_a_hiss(name):
    sound = decoded("boa", name)
    assert 600 < strongest_hz(sound[: count(0.15)]) < 1700
    assert strongest_hz(sound[-count(0.2) :]) > 2500
