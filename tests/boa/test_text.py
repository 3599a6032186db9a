from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.boa import game
from py_scripts.boa.game import GAME, MOVES
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.games import load_round

quick = settings(max_examples=120, derandomize=True, deadline=None)
POSITION = "#kG./ufr./.... | 2,0 2,1 2,2"
edits = st.lists(
    st.tuples(st.integers(0, 99), st.text("#.rmukfG/|,& 0129-é", max_size=2)), max_size=3
)


def edited(text, changes):
    for at, new in changes:
        at %= len(text)
        text = text[:at] + new + text[at + 1 :]
    return text


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("..r", "expected GRID"),
        (" | 0,0", "1 to 50 rows"),
        ("." * 51 + " | 0,0", "1 to 50 rows"),
        ("." * 30_000, "at most 20000"),
        ("..r/.. | 0,0", "has 2 cells"),
        (".xr | 0,0", "'x' is not a cell"),
        ("..r |", "at least one segment"),
        ("..r | 0", "ROW,COL"),
        ("..r | 0,3", "column must be"),
        ("..r | 0,2", "on a rabbit"),
        ("#.r | 0,0", "on a wall"),
        ("G.k | 0,0", "on a gate"),
        ("..r | 0,0 0,1 0,0", "crosses itself"),
        ("..r/... | 0,0 1,1", "don't touch"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(InputError, match=cause):
        Round.setup(GAME, "", position)


@quick
@given(edits, st.lists(st.sampled_from(MOVES) | st.text(max_size=4), max_size=8))
def test_any_position_or_move_is_played_or_refused(changes, moves):
    with suppress(InputError):
        played = Round.setup(GAME, "mode=arcade", edited(POSITION, changes))
        assert Round.setup(GAME, "", played.position).position == played.position
        assert finish(GAME.hint(played.state)) in [*played.state.moves, None]
        for move in moves:
            played.play_text(move)


@quick
@given(edits)
def test_any_snapshot_is_restored_or_refused(changes):
    played = Round.setup(GAME, "", POSITION)
    with suppress(InputError):
        state = GAME.restore(played.options, edited(GAME.snapshot(played.state), changes))
        assert GAME.restore(played.options, GAME.snapshot(state)).moves == state.moves


@quick
@given(st.integers(1, 60), st.lists(st.integers(0, 5), max_size=70))
def test_listed_moves_are_safe_and_a_save_keeps_them(level, picks):
    played = Round.new(GAME, f"mode=arcade level={level}")
    for pick in picks:
        if moves := played.state.moves:
            move, before = moves[pick % len(moves)], played.state
            played.play(move)
            assert played.state != before
            assert played.state.lives == before.lives - (move == "retry")
    assert load_round(str(played.save())).state == played.state
    assert GAME.restore(played.options, GAME.snapshot(played.state)) == played.state


def test_a_daily_save_opens_without_the_generator(monkeypatch):
    played = Round.new(GAME, "daily=2027-03-01")
    route = played.state.level.route
    for step in route[:-1]:
        played.play(step)
    monkeypatch.delattr(game, "daily_level")
    loaded = load_round(str(played.save()))
    assert finish(GAME.hint(loaded.state)) == route[-1]
    loaded.play(route[-1])
    assert GAME.details(loaded.state)["stars"] == 3
