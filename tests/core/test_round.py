from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.core.rng import Rng
from py_scripts.core.round import CHECKPOINT_EVERY, Round
from py_scripts.core.save import NewerVersionError, checksum, parse_save
from py_scripts.core.text import InputError
from py_scripts.games import NAMES, find_game, load_round

SAMPLES = Path(__file__).parents[1] / "samples"
DOTS = find_game("dots")


def wander(played, seed, steps):
    """Random moves, undos and hints."""
    rng = Rng(seed)
    for _ in range(steps):
        moves, roll = played.game.moves(played.state), rng.below(10)
        if roll == 0:
            played.note_hint()
        elif (roll < 3 or not moves) and played.line:
            played.undo()
        elif moves:
            played.play(rng.choice(moves))
    return played


def long_dots():
    played = Round.new(DOTS, "rows=8 cols=8")
    for line in range(2 * CHECKPOINT_EVERY + 7):
        played.play(line)
    return played


def resigned(text, old, new):
    body = text.rpartition("~")[0].replace(old, new, 1)
    return f"{body}~{checksum(body)}"


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.bits(), rng.bits()] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_loaded_round_equals_its_replay_all_the_way_back(name, seed):
    game = find_game(name)
    played = wander(Round.new(game, f"seed={seed}"), seed, 150)
    rounds = played, load_round(str(played.save())), Round.replay(game, played.save())
    while True:
        assert len({(str(each.save()), game.snapshot(each.state)) for each in rounds}) == 1
        if not played.line:
            break
        for each in rounds:
            each.undo()
    assert played.position == played.start


def test_loading_plays_only_the_moves_since_the_last_checkpoint(monkeypatch):
    text, plays, play = str(long_dots().save()), [], DOTS.play
    monkeypatch.setattr(DOTS, "play", lambda state, move: plays.append(move) or play(state, move))
    load_round(text)
    assert plays == list(range(100, 107))


def test_the_log_only_grows():
    played = Round.new(DOTS)
    played.play(3)
    assert not played.is_assisted
    played.undo()
    played.note_hint()
    played.play(4)
    assert (played.log, played.line) == (["3", "undo", "hinted", "4"], ["4"])
    assert played.is_assisted


def test_redo_survives_a_save_and_ends_with_another_move():
    played = Round.new(DOTS)
    for step in (lambda: played.play(1), lambda: played.play(2), played.undo, played.undo):
        step()
    loaded = load_round(str(played.save()))
    loaded.redo()
    assert loaded.line == ["1"]
    loaded.play(9)
    with pytest.raises(InputError, match="no move to redo"):
        loaded.redo()


@given(st.data())
def test_a_save_that_is_cut_or_changed_anywhere_is_refused(data):
    text = str(wander(Round.new(DOTS), 1, 20).save())
    at = data.draw(st.integers(0, len(text) - 1))
    for damaged in (text[:at], text[:at] + "é" + text[at + 1 :]):
        with pytest.raises(InputError):
            load_round(damaged)


@pytest.mark.parametrize("old, new", [("quintet 1", "quintet 2"), ("dots 1", "dots 2")])
def test_a_newer_save_says_so(old, new):
    with pytest.raises(NewerVersionError, match="newer Quintet"):
        load_round(resigned(str(Round.new(DOTS).save()), old, new))


def test_a_replay_trusts_neither_checkpoints_nor_the_start():
    played = long_dots()
    forged = played.save()._replace(checkpoints={0: "nonsense"})
    assert Round.replay(DOTS, forged).position == played.position
    with pytest.raises(InputError, match="not the one that its seed deals"):
        Round.replay(DOTS, forged._replace(start="1 1 1110"))
    with pytest.raises(InputError, match="entry 2 of the log, '5': line 5 is already drawn"):
        Round.replay(DOTS, forged._replace(log=["5", "5"]))


@pytest.mark.parametrize("name", NAMES)
def test_a_daily_round_is_fixed_by_its_date(name):
    game = find_game(name)
    first, again, other = (Round.new(game, f"daily=2027-01-0{day}") for day in (1, 1, 2))
    assert first.start == again.start != other.start
    assert load_round(str(first.save())).mode == "daily-2027-01-01"
    with pytest.raises(InputError, match="seed can't be set"):
        Round.new(game, "daily=2027-01-01 seed=1")


@pytest.mark.parametrize("line", (SAMPLES / "saves-1.txt").read_text().splitlines())
def test_the_saves_of_format_1_open_and_replay(line):
    score, status, text = line.split(" ", 2)
    loaded = load_round(text)
    replayed = Round.replay(loaded.game, parse_save(text))
    assert (loaded.score, loaded.status) == (int(score), status)
    assert (replayed.position, replayed.score) == (loaded.position, loaded.score)
