"""The Ogg files that the game plays, decoded and measured."""

import importlib
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from py_scripts.synth.filters import highpass
from py_scripts.synth.mastering import loudest, loudness, peak
from py_scripts.synth.ogg import tick_at_seam
from py_scripts.synth.render import render
from py_scripts.synth.samples import RATE, count

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
NAMES = {
    "app": "click back notice star",
    "dots": "tap draw box run ai glee gasp win lose tie undo",
    "tentrix": "pickup place clear invalid over best chime crack boom sweep",
    "merge": "merge invalid fanfare hammer swap shuffle charge over triumph rise crumble thaw",
    "boa": "munch thud chomp key gate flip win over "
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


@every_game
def test_a_game_has_exactly_its_sounds(game):
    assert {path.stem for path in folder(game).glob("*.ogg")} == {"music", *NAMES[game].split()}


def test_all_the_sound_fits_the_download():
    assert sum(path.stat().st_size for game in NAMES for path in folder(game).glob("*.ogg")) < 1.4e6


@every_game
def test_music_is_long_and_keeps_its_beat_across_the_seam(game):
    assert len(decoded(game, "music")) == count(described(game).MUSIC.seconds) >= count(45)


@every_game
def test_music_has_no_tick_at_its_seam(game):
    music = decoded(game, "music")
    own_treble = max(tick_at_seam(np.roll(music, by)) for by in range(50, 400, 12))
    assert tick_at_seam(music) < max(-58, own_treble + 3)


def test_a_loop_cut_in_the_wrong_place_would_be_noticed():
    music = decoded("app", "music")
    assert tick_at_seam(music[: music.argmax()]) > -40


@every_game
def test_music_never_falls_silent(game):
    half_seconds = np.array_split(decoded(game, "music"), 100)
    assert min(peak(piece) for piece in half_seconds) > -45


@every_game
def test_music_sits_well_below_the_effects(game):
    music = decoded(game, "music")
    assert loudness(music) == pytest.approx(-29, abs=0.5)
    assert loudest(music) < -22
    assert peak(music) < -9


@every_game
def test_the_halves_of_the_music_differ(game):
    music = decoded(game, "music")
    half = len(music) // 2
    assert abs(np.corrcoef(music[:half], music[half : 2 * half])[0, 1]) < 0.5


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
