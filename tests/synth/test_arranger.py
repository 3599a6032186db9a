"""Cutting a song into clips, arranging them, and the intensity that each game gives."""

import sys
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.core.arranger import PHRASE, Arranger, Clip, Cues, Stem, read_cues
from py_scripts.core.intensity import intensity_of
from py_scripts.games import NAMES, find_host
from py_scripts.synth import preview
from py_scripts.synth.instruments import marimba
from py_scripts.synth.notation import ScoreError, rest
from py_scripts.synth.render import render
from py_scripts.synth.samples import RATE, count
from py_scripts.synth.sequencer import Layer, Part, Song
from py_scripts.synth.stems import RUN_UP, pack
from tests.core.seated import Sitting, library_in

BARS = tuple(Clip(bar, 1, 1) for bar in range(32))  # a clip's start is the number of its bar
CHANCES = {"bed": (1, 1), "keys": (0.6, 0.8), "lead": (0.6, 0.8), "drive": (-1, 1.5)}
CUES = Cues(3, tuple(Stem(name, *chances, BARS) for name, chances in CHANCES.items()))
LOW = Part(marimba, "A3 | A3 | E4 | . |" * 2, reverb=0, layer=Layer("low", speed=4))
SONG = Song(120, (LOW, Part(marimba, "A5 |" + rest(7), layer=Layer("high", bars=4))))


def played(seed, intensities):
    arranger = Arranger(CUES, seed)
    return [arranger.next_bar(intensity) for intensity in intensities]


def test_the_seed_decides_the_arrangement():
    assert played(1, [0.5] * 40) == played(1, [0.5] * 40) != played(2, [0.5] * 40)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 2**40), st.floats(0, 1))
def test_no_eight_bars_come_twice_in_five_minutes(seed, intensity):
    bars = [tuple(bar.items()) for bar in played(seed, [intensity] * 100)]
    stretches = [tuple(bars[first : first + 8]) for first in range(93)]
    assert len(set(stretches)) == len(stretches)


def test_phrases_play_whole_and_open_and_close_by_turns():
    numbers = [bar["bed"].start for bar in played(3, [0.5] * 400)]
    assert [number % (2 * PHRASE) for number in numbers] == [*range(2 * PHRASE)] * 50
    assert set(numbers) == set(range(32))


def test_a_layer_joins_at_the_next_bar_and_stays_to_the_end_of_a_phrase():
    driven = ["drive" in bar for bar in played(4, [0, 1] + [0] * 14)]
    assert driven[:4] == [False, True, True, True] and not any(driven[8:])


def test_after_a_break_a_phrase_begins():
    arranger = Arranger(CUES, 5)
    arranger.next_bar(0)
    arranger.break_off()
    assert arranger.next_bar(0)["bed"].start % PHRASE == 0


def test_a_repeated_clip_is_stored_once_and_a_silent_one_never():
    low, high = read_cues(pack(SONG)[1]).stems
    assert low.bars[0] == low.bars[1] == low.bars[4] != low.bars[2]
    assert low.bars[3] is None and high.bars[0] and not any(high.bars[1:])


def test_a_clip_stored_fast_comes_back_in_tune_and_on_the_beat():
    packed, cues = pack(SONG)
    sound = preview.unpack(packed, read_cues(cues).stems[0].bars[2])
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == pytest.approx(330, abs=2)
    assert np.argmax(np.abs(sound) > sound.max() / 10) == pytest.approx(count(RUN_UP), abs=40)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((replace(LOW, score="A3 | A3"),), "multiple of 8 bars, not 2"),
        ((LOW, Part(marimba, "A3")), "part 2 has no layer"),
        ((replace(LOW, layer=Layer("odd", bars=3)),), "odd must last 1, 2 or 4"),
        ((LOW, replace(LOW, score=".")), "a part of low has no notes"),
    ],
)
def test_a_song_that_cannot_be_cut_says_why(parts, cause):
    with pytest.raises(ScoreError, match=cause):
        pack(Song(120, parts))


def test_the_preview_writes_what_was_rendered_and_names_a_wrong_folder(
    tmp_path, monkeypatch, capsys
):
    wave = tmp_path / "song.wav"
    monkeypatch.setattr(sys, "argv", ["preview", str(tmp_path), str(wave), "--minutes", "1"])
    with pytest.raises(SystemExit):
        preview.main()
    assert "holds no layered music" in capsys.readouterr().err
    render(SONG, {}, tmp_path)
    preview.main()
    sound, _ = soundfile.read(wave)
    assert len(sound) == count(60) and sound[count(50) :].max() > 0.01


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("is_puzzle", [False, True])
def test_a_round_begins_calm_and_grows_tense_and_a_pause_is_calm(game, is_puzzle, tmp_path):
    free = {"dots": "players=2", "boa": "mode=puzzle level=5", "mahjong": "level=1"}
    options = "journey=8" if is_puzzle else free.get(game, find_host(game).first_options)
    slot = ["journey-8"] if is_puzzle else []
    sitting = Sitting(
        library_in(tmp_path), game, options if is_puzzle else f"{options} seed=1", *slot
    )
    session, opening = sitting.session, intensity_of(sitting.session)
    while intensity_of(session) < opening + 0.2:
        assert not sitting.round.is_over and len(sitting.round.line) < 200
        sitting.follow_hints(1)
    assert opening < 0.45
    session.set_paused(True)
    assert intensity_of(session) == 0
