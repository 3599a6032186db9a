"""The rules and the hint of `spawn=climb`."""

import pytest

from py_scripts.cli import Terminal
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.games import load_round
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.climb import climb_after
from py_scripts.merge.rules.moves import Earned, FloorRose, Refilled
from tools.bench.merge import at_random, by_hints, climb, lowest_first

PAIRS = "2 2 8 16/32 64 4 4/8 16 32 64/512 512 64 8"


def test_the_floor_doubles_after_28_merges_and_then_ever_sooner():
    rises = [n for n in range(1, 215) if climb_after(n).floor > climb_after(n - 1).floor]
    assert rises[:3] == [28, 54, 78]
    assert rises[-4:] == [208, 210, 212, 214]


def test_replies_count_merges_down_to_the_rise_and_power_ups_do_not():
    terminal = Terminal()
    lines = [f"setup merge spawn=climb merges=26 : {PAIRS}", "move tap 0 0", "move hammer 0 2"]
    replies = map(terminal.answer, [*lines, "move tap 3 0", "undo"])
    shown = [(reply["floor"], reply["merges_left"]) for reply in replies]
    assert shown == [(2, 2), (2, 1), (2, 1), (4, 26), (2, 1)]
    assert "floor" not in terminal.answer("new merge")


def test_the_merge_that_raises_the_floor_already_drops_the_new_values():
    dropped = set()
    for seed in range(40):
        events = Round.setup(GAME, f"spawn=climb merges=27 seed={seed}", PAIRS).play_text("tap 0 0")
        assert FloorRose(4) in events
        dropped |= {path.value for it in events if isinstance(it, Refilled) for path in it.paths}
    assert dropped == {4, 8, 16, 32}


def test_tiles_on_the_floor_are_in_danger_and_then_stranded():
    assert [climb_after(n).is_in_danger(2) for n in (22, 23, 27, 28)] == [False, True, True, False]
    assert [climb_after(n).is_stranded(2) for n in (27, 28)] == [False, True]


@pytest.mark.parametrize(("pair", "earns"), [(256, False), (512, True)])
def test_power_ups_are_earned_from_1024(pair, earns):
    played = Round.setup(GAME, "spawn=climb", PAIRS.replace("512", str(pair)))
    assert any(isinstance(event, Earned) for event in played.play_text("tap 3 0")) == earns


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new merge spawn=climb merges=5", "only with a given position"),
        (f"setup merge merges=5 : {PAIRS}", "only with spawn=climb"),
    ],
)
def test_only_a_given_position_in_climb_can_start_part_way_up(line, cause):
    assert cause in Terminal().answer(line)["error"]


def test_climb_is_frozen_and_survives_a_save():
    played, rng = Round.new(GAME, "spawn=climb size=5 seed=1"), Rng(1)
    while taps := [move for move in GAME.moves(played.state) if move.action == "tap"]:
        played.play(min(rng.shuffled(taps), key=lambda tap: played.state.value_at(tap.cells[0])))
    assert played.state.climb.floor > 8
    assert load_round(str(played.save())).state == played.state
    assert (played.mode, checksum(GAME.snapshot(played.state))) == ("5x5-climb", "96990a01")


def test_the_hint_does_not_know_the_coming_tiles():
    board = Round.new(GAME, "spawn=climb seed=3").state
    for _ in range(8):
        (move,) = {finish(GAME.hint(board._replace(chance=seed))) for seed in range(3)}
        board = board.play(move)[0]


def test_a_habit_loses_and_thought_wins_and_every_round_ends():
    assert climb(at_random, 40)["share_reaching_2048"] <= 0.15
    assert climb(lowest_first, 40)["share_reaching_2048"] <= 0.3
    hinted = climb(by_hints, 2)
    assert hinted["share_reaching_2048"] == 1 and hinted["most_moves"] <= 350
