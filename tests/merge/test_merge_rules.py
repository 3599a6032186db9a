from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.board import Charges
from py_scripts.merge.rules.moves import Earned, Merged, NewBest, Refilled, Smashed, swap, tap

CHECKED = "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"
ALL_DIFFERENT = "2 4 8 16/32 64 128 256/512 1024 2048 4096/8192 16384 32768 65536"
FAR_TWINS = ALL_DIFFERENT.replace("65536", "2")


def play(position, *moves, options=""):
    played = Round.setup(GAME, options, position)
    for move in moves:
        played.play_text(move)
    return played.state


def test_a_cluster_merges_into_the_tapped_tile():
    after = play("8 4 8 4/4 8 4 8/8 4 8 4/2 2 2 16", "tap 3 1")
    assert (after.row(3), after.score) == ([8, 4, 8, 16], 8)


def test_the_doubled_tile_falls_too():
    after = play("16 4 8 4/32 8 4 8/32 4 8 4/32 2 4 16", "tap 1 0")
    assert (after.value_at((2, 0)), after.value_at((3, 0)), after.score) == (16, 64, 128)


@pytest.mark.parametrize(
    ("spawn", "pair", "values"),
    [("classic", 512, {2, 4}), ("rising", 512, {32, 64}), ("rising", 32, {2, 4})],
)
def test_new_tiles_follow_the_best_tile_after_the_merge(spawn, pair, values):
    position = f"{pair} {pair}" + CHECKED[3:]
    afters = [play(position, "tap 0 0", options=f"spawn={spawn} seed={n}") for n in range(20)]
    assert {after.value_at((0, 1)) for after in afters} == values


def test_new_best_tiles_from_128_earn_charges_in_turn():
    board, earned = play("2 4 2 4/4 2 4 2/2 4 2 4/32 32 4 2"), []
    for value in (32, 64, 128, 256, 512):
        board = board._replace(tiles=(*board.tiles[:12], value, value, 4, 2))
        board, events = board.play(tap((3, 0)))
        assert events[1] == NewBest(2 * value)
        earned += [event.power for event in events if isinstance(event, Earned)]
    assert (earned, board.charges) == (["hammer", "swap", "shuffle", "hammer"], (3, 2, 2))


def test_making_a_hammered_best_again_earns_nothing():
    after = play("128 4 2 4/4 2 4 2/2 4 2 4/64 64 4 2", "hammer 0 0", "tap 3 0")
    assert after.charges == (0, 1, 1)


def test_a_hammer_drops_its_column_and_scores_nothing():
    after = play(ALL_DIFFERENT, "hammer 2 0")
    assert [after.row(row)[0] for row in (1, 2, 3)] == [2, 32, 8192]
    assert (after.score, after.charges) == (0, (0, 1, 1))


def test_a_swap_goes_either_way_and_a_drag_onto_an_equal_is_a_tap():
    after = play(CHECKED, "swap 0 1 0 0")
    assert after == play(CHECKED, "swap 0 0 0 1") and after.row(0) == [4, 2, 2, 4]
    assert after.drag((0, 1), (0, 2)) == tap((0, 2))
    assert after.drag((0, 1), (0, 0)) == swap((0, 1), (0, 0))


def test_a_shuffle_keeps_the_tiles_and_leaves_a_merge():
    for seed in range(300):
        after = play(FAR_TWINS, "shuffle", options=f"seed={seed}")
        assert after.status == "playing" and sorted(after.tiles) == sorted(play(FAR_TWINS).tiles)


@pytest.mark.parametrize(
    ("position", "charges", "status"),
    [
        (ALL_DIFFERENT, (1, 0, 0), "stuck"),
        (ALL_DIFFERENT, (0, 1, 1), "lost"),
        (FAR_TWINS, (0, 1, 0), "lost"),
        (FAR_TWINS, (0, 0, 1), "stuck"),
        (CHECKED, (0, 1, 0), "stuck"),
        (CHECKED, (0, 0, 0), "lost"),
    ],
)
def test_without_a_merge_a_round_is_stuck_while_a_power_up_could_help(position, charges, status):
    board = play(position)._replace(charges=Charges(*charges))
    assert (board.status, bool(board.moves())) == (status, status == "stuck")


@pytest.mark.parametrize(
    ("position", "moves", "cause"),
    [
        (CHECKED, ["tap 0 0"], "no equal neighbour"),
        (CHECKED, ["tap 4 0"], "no tile at 4 0"),
        (CHECKED, ["tap 0 5"], "no tile at 0 5: the board is 4x4"),
        (CHECKED, ["tap -1 0"], "whole number from 0"),
        (CHECKED, ["tap 0"], "tap ROW COL"),
        (CHECKED, ["jump"], "unknown move"),
        (CHECKED, ["swap 0 3 1 0"], "neighbours"),
        (CHECKED, ["hammer 0 0"] * 2, "no hammer"),
        ("4" + CHECKED[1:], ["swap 0 0 0 1"], "equal tiles"),
        (ALL_DIFFERENT, ["shuffle"], "tiles differ"),
        ("6" + CHECKED[1:], [], "power of two"),
        (CHECKED[8:], [], "4 or 5 rows, not 3"),
        (CHECKED[2:], [], "4 tiles"),
        ("1" * 200 + CHECKED, [], "100 digits"),
    ],
    ids=range(14),
)
def test_bad_input_names_its_cause(position, moves, cause):
    with pytest.raises(InputError, match=cause):
        play(position, *moves)


def test_five_rows_need_no_size_option_but_size_5_needs_five_rows():
    position = "/".join(["2 4 8 16 32"] * 5)
    played = Round.setup(GAME, "", position)
    played.play_text("tap 4 4")
    assert played.state == play(position, "tap 4 4", options="size=5")
    assert load_round(str(played.save())).state == played.state
    with pytest.raises(InputError, match="must have 5 rows, not 4"):
        play(CHECKED, options="size=5")


def animated(tiles, events):
    """Carries out events as a view would, knowing no rule."""
    for event in events:
        if isinstance(event, Smashed):
            assert tiles.pop(event.cell) == event.value
        paths = getattr(event, "paths", [])
        if isinstance(event, Refilled):
            assert all(path.start[0] < 0 for path in paths)
        else:
            assert all(tiles.pop(path.start) == path.value for path in paths)
        if isinstance(event, Merged):
            tiles[event.cell] = event.value
        else:
            assert not any(path.end in tiles for path in paths)
            tiles |= {path.end: path.value for path in paths}
    return tiles


@pytest.mark.parametrize("options", ["", "size=5", "spawn=classic", "daily=2026-12-25"])
def test_events_undo_and_saves_agree_with_random_play(options):
    played, rng = Round.new(GAME, options), Rng(1)
    while len(played.line) < 200 and (moves := GAME.moves(played.state)):
        before, move = played.state, rng.choice(moves)
        events = played.play_text(str(move))
        shown = animated(dict(zip(before.grid.cells, before.tiles, strict=True)), events)
        assert tuple(shown[cell] for cell in before.grid.cells) == played.state.tiles
        played.undo()
        assert played.play(move) == events
        assert GAME.restore(played.options, GAME.snapshot(played.state)) == played.state
    assert load_round(str(played.save())).state == played.state


def test_tiles_beyond_what_setup_takes_survive_a_checkpoint():
    played = Round.setup(GAME, "", f"{2**332} {2**332}" + CHECKED[3:])
    played.play_text("tap 0 0")
    assert GAME.restore(played.options, GAME.snapshot(played.state)).score == 2**333


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 70), st.integers(0, 3), st.text("01248/, -_xf²", max_size=5))
def test_damaged_text_is_read_or_refused(at, cut, junk):
    played = Round.setup(GAME, "", CHECKED)
    for text, read in [
        (CHECKED, lambda text: GAME.setup(played.options, text)),
        (GAME.snapshot(played.state), lambda text: GAME.restore(played.options, text)),
        ("swap 0 0 0 1", lambda text: GAME.play(played.state, GAME.parse_move(text))[0]),
    ]:
        start = at % len(text)
        with suppress(InputError):
            state = read(text[:start] + junk + text[start + cut :])
            assert GAME.restore(played.options, GAME.snapshot(state)) == state
