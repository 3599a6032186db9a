import pytest

from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import cell_at
from py_scripts.boa.rules.events import Ate, Bumped, FrogsWoke, GatesOpened, Hurt, Trapped, Won
from py_scripts.boa.rules.levels import level_at
from py_scripts.core.round import Round
from py_scripts.core.text import InputError

COIL = "r.../..../.... | 1,1 1,2 2,2 2,1 2,0 1,0"


def play(position, moves="", options=""):
    played = Round.setup(GAME, options, position)
    for move in moves.split():
        played.play_text(move)
    return played


def win(played):
    for step in played.state.level.route:
        events = played.play(step)
    return events


def kinds(events):
    return [type(event).__name__ for event in events]


@pytest.mark.parametrize(("food", "points"), [("r", 10), ("m", 25), ("k", 20), ("f", 50)])
def test_food_scores_and_adds_a_segment_at_once(food, points):
    after = play(f"..{food}.m | 0,1 0,0", "right")
    assert (after.position, after.score) == ("....m | 0,2 0,1 0,0", points)


def test_a_mushroom_grows_the_snake_and_then_swaps_its_ends():
    played = play("r..u | 0,2 0,1")
    events = played.play("right")
    assert (played.position, played.score) == ("r... | 0,1 0,2 0,3", 15)
    assert kinds(events) == ["Moved", "Ate", "Reversed"]
    assert events[0].after == events[2].snake[::-1]


def test_gates_are_walls_until_the_last_key():
    played = play("Gk../.kGr | 0,3", "left left")
    assert played.play("left") == [Bumped("left", "gate")]
    assert played.play("down")[-1] == GatesOpened(frozenset({cell_at(0, 0), cell_at(1, 2)}))
    assert played.position == "..../...r | 1,1 0,1 0,2"


def test_a_gate_with_no_key_is_floor():
    assert play(".Gr | 0,1 0,0").position == "..r | 0,1 0,0"


def test_a_frog_blocks_until_no_rabbit_is_left():
    played = play(".f/r. | 0,0")
    assert played.play("right") == [Bumped("right", "frog")]
    assert played.play("down")[1:] == [Ate(cell_at(1, 0), "rabbit", 10), FrogsWoke(frozenset({1}))]
    played.play("right")
    assert played.play("up")[-1] == Won(stars=0, steps=3, has_next=False)
    assert (played.status, played.score, played.is_over) == ("won", 60, True)


@pytest.mark.parametrize("move", ["up", "right", "left"])
def test_a_wall_the_edge_and_the_neck_change_nothing(move):
    played = play("..#/..r | 0,1 0,0", move)
    assert (played.position, played.log, played.state.lives) == ("..#/..r | 0,1 0,0", [], 3)


@pytest.mark.parametrize(
    ("snake", "bitten"),
    [("0,0 0,1 1,1 1,0", "1,0 0,0 0,1"), ("0,0 0,1 1,1 1,0 2,0", "1,0 0,0 0,1 1,1")],
)
def test_either_of_the_last_two_segments_is_a_bite(snake, bitten):
    after = play(f"../../.r | {snake}", "down")
    assert (after.position, after.score) == (f"../../.r | {bitten}", 100)


def test_bites_run_out_since_only_food_grows_the_snake():
    after = play("../../.r | 0,0 0,1 1,1 1,0 2,0", "down right up left " * 20)
    assert (after.score, len(after.state.board.snake)) == (200, 3)


def test_moves_holds_the_safe_steps():
    assert play(COIL).state.moves == ["up", "left"]


def test_a_crash_costs_a_life_and_the_levels_points():
    start = "r.../.r../.... | 0,1 0,2 1,2 2,2 2,1 2,0"
    played = play(start, "down")
    assert played.score == 10
    assert played.play("right")[0] == Hurt("crash", cell_at(1, 2), 2)
    assert (played.position, played.score, played.status) == (start, 0, "playing")


def test_the_third_life_ends_the_round_and_undo_takes_it_back():
    played = play(COIL, "down retry down")
    assert (played.status, played.state.lives, played.state.moves) == ("lost", 0, [])
    with pytest.raises(InputError, match="no life"):
        played.play("up")
    played.undo()
    assert (played.status, played.state.lives) == ("playing", 1)


def test_a_dead_end_traps_the_snake_and_offers_a_retry():
    played = play("r... | 0,2 0,1")
    assert played.play("right")[-1] == Trapped(cell_at(0, 3))
    assert (played.status, played.state.moves, played.is_over) == ("stuck", ["retry"], False)


@pytest.mark.parametrize(("over", "stars"), [(0, 3), (1, 2), (7, 2), (8, 1)])
def test_stars_count_steps_against_par(over, stars):
    played = Round.new(GAME)
    win(played)
    assert played.state.level.par == 14
    details = GAME.details(played.state._replace(steps=14 + over))
    assert details == {"lives": 3, "level": 1, "stars": stars}


def test_arcade_keeps_score_and_lives_from_level_to_level():
    played = Round.new(GAME, "mode=arcade")
    played.play("retry")
    assert win(played)[-1] == Won(stars=3, steps=14, has_next=True)
    assert (played.status, played.is_over, played.state.moves) == ("won", False, ["next"])
    played.play("next")
    for step in level_at(2).route[:-1]:
        played.play(step)
    played.play("retry")
    assert (played.score, GAME.details(played.state)) == (30, {"lives": 1, "level": 2})


def test_undo_in_arcade_goes_back_over_next():
    played = Round.new(GAME, "mode=arcade")
    win(played)
    played.play("next")
    played.undo()
    assert (played.status, played.state.number, played.is_assisted) == ("won", 1, True)


@pytest.mark.parametrize(
    ("options", "cause"), [("mode=arcade level=60", "last level"), ("level=2", "one level")]
)
def test_a_puzzle_and_the_last_level_have_no_next(options, cause):
    played = Round.new(GAME, options)
    win(played)
    assert played.is_over
    with pytest.raises(InputError, match=cause):
        played.play("next")


def test_modes():
    options = ["level=7 speed=3", "mode=arcade", "mode=arcade speed=1 level=9"]
    modes = [Round.new(GAME, text).mode for text in options]
    assert modes == ["puzzle-7", "arcade-2", "arcade-1-from-9"]
