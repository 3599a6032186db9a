import sys

import numpy as np
import pytest

from py_scripts.synth import instruments
from py_scripts.synth.filters import bandpass, highpass, lowpass, sweep
from py_scripts.synth.mastering import peak
from py_scripts.synth.notation import ScoreError
from py_scripts.synth.ogg import decode, encode, encode_loop, pages, tick_at_seam
from py_scripts.synth.ogg_paging import HEADER, RUN_IN, packets_of, with_seek_points
from py_scripts.synth.oscillators import saw, sine, steady
from py_scripts.synth.percussion import wood
from py_scripts.synth.render import main, render
from py_scripts.synth.samples import RATE, count
from py_scripts.synth.sequencer import Part, Song, bend, loop

PITCHED = (
    "guitar guitar_harmonic guzheng electric_piano kalimba marimba bell glass pad flute brass "
    "bass soft_lead chip_bass"
)
SONG = Song(tempo=120, parts=(Part(instruments.bell, ". . . A4"),))
EFFECTS = {"tap": lambda: wood(880)}


def spectrum(sound):
    """One value for each hertz."""
    return np.abs(np.fft.rfft(sound, RATE))


@pytest.mark.parametrize("name", PITCHED.split())
def test_an_instrument_is_in_tune_and_does_not_click(name):
    note = getattr(instruments, name)(440, 0.8)
    assert spectrum(note)[:660].argmax() == pytest.approx(440, abs=2)
    assert peak(note[[0, -1]]) < -80


def test_a_bent_note_rises_a_tone_to_its_pitch():
    note = bend(sine(steady(440, 1)))
    assert spectrum(note[: count(0.06)]).argmax() == pytest.approx(392, abs=3)
    assert spectrum(note[count(0.2) :]).argmax() == 440


def test_a_high_note_does_not_alias():
    levels = spectrum(saw(steady(3100, 1)))
    assert np.flatnonzero(levels > levels.max() / 1000).tolist() == [3100, 6200]


@pytest.mark.parametrize(
    ("apply", "kept", "cut"),
    [
        (lowpass, 100, 8000),
        (highpass, 8000, 100),
        (bandpass, 1000, 100),
        (lambda sound, hz: sweep(sound, steady(hz, 1)), 1000, 100),
    ],
)
def test_a_filter_keeps_its_band(apply, kept, cut):
    def level(hz):
        return peak(apply(sine(steady(hz, 1)), 1000)[count(0.2) : count(0.8)])

    assert level(kept) == pytest.approx(0, abs=0.5)
    assert level(cut) < -25


def test_the_last_note_rings_over_the_start_of_the_loop():
    sound = loop(SONG)
    assert len(sound) == count(2)
    assert peak(sound[:200]) == pytest.approx(peak(sound[-200:]), abs=2)
    assert spectrum(sound[: count(0.3)]).argmax() == pytest.approx(440, abs=3)


def test_swing_delays_only_every_second_sixteenth():
    song = Song(tempo=60, parts=(), swing=0.2)
    assert [song.time(n / 16) for n in range(4)] == pytest.approx([0, 0.3, 0.5, 0.8])


def test_a_part_must_fit_the_song():
    parts = (Part(instruments.bell, "C4 | D4 | E4"), Part(instruments.bell, "C4 | D4"))
    with pytest.raises(ScoreError, match="2 bars does not fit a song of 3"):
        loop(Song(tempo=240, parts=parts))


def test_encoding_keeps_every_sample():
    tone = 0.3 * sine(steady(440, 3))
    assert np.std(decode(encode(tone, 2)) - tone) < 0.01


def test_seek_points_end_two_pages_each_and_change_no_sample():
    data, points = encode(0.1 * loop(SONG), 0), (20_000, 41_234)
    paged = with_seek_points(data, points)
    assert np.array_equal(decode(paged), decode(data))
    ends = {HEADER.unpack_from(page)[2] for page in pages(paged)}
    for point in points:
        assert len([end for end in ends if point - 2 * RUN_IN <= end < point]) == 2
    # The encoder's own pages confirm the count of samples in each packet.
    counted = {packet.end for packet in packets_of(data)}
    assert {HEADER.unpack_from(page)[2] for page in pages(data)} <= counted


def test_a_plain_loop_has_no_tick_at_its_seam():
    sound = decode(encode_loop(0.1 * loop(SONG), 0))
    assert tick_at_seam(sound) < -58 < tick_at_seam(sound[: sound.argmax()])


def test_rendering_twice_gives_the_same_bytes(tmp_path):
    def rendered(folder):
        render(SONG, EFFECTS, folder)
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    assert rendered(tmp_path / "first") == rendered(tmp_path / "second")


def test_rendering_removes_only_stale_sounds(tmp_path):
    for name in ("old.ogg", "old.ogg.import", "tap.ogg.import", "notes.txt"):
        (tmp_path / name).touch()
    render(SONG, EFFECTS, tmp_path)
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {".rendered", "music.ogg", "tap.ogg", "tap.ogg.import", "notes.txt"}


def test_a_failed_render_leaves_no_stamp(tmp_path):
    render(SONG, EFFECTS, tmp_path)
    with pytest.raises(ScoreError):
        render(Song(120, (Part(instruments.bell, "H4"),)), EFFECTS, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"music.ogg", "tap.ogg"}


@pytest.mark.parametrize(
    ("module", "cause"),
    [("py_scripts.chess.sounds", "No module named"), ("json", "does not define MUSIC")],
)
def test_the_command_names_a_wrong_module(module, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["render", module, str(tmp_path)])
    with pytest.raises(SystemExit):
        main()
    assert cause in capsys.readouterr().err
