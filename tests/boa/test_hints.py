import gc
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.boa.ai.hints import Advice, Guide
from py_scripts.boa.ai.solver import solve
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import Board
from py_scripts.boa.rules.notation import parse_board
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import load_round


def follow_hints(played):
    seen = set()
    while played.status == "playing" and (step := finish(GAME.hint(played.state))):
        assert played.position not in seen
        seen.add(played.position)
        played.play(step)


def fewest_steps(start):
    seen, layer, steps = {start}, {start}, 0
    while layer and all(board.food for board in layer):
        layer = {after for board in layer for _, after in board.safe_steps()} - seen
        seen |= layer
        steps += 1
    return steps if layer else None


@pytest.mark.parametrize("level", range(1, 61))
def test_hints_win_from_the_start_at_par(level):
    played = Round.new(GAME, f"level={level}")
    follow_hints(played)
    assert played.state.stars == 3


@pytest.mark.parametrize("level", range(2, 61, 4))
def test_after_a_detour_hints_win_without_a_loop_or_say_that_nothing_does(level):
    played, rng = Round.new(GAME, f"level={level}"), Rng(level)
    for _ in range(7):
        played.play(rng.choice(played.state.moves))
    verdict = finish(GAME.guide.advise(played.state)).verdict
    follow_hints(played)
    assert verdict == ("found" if played.status == "won" else "impossible")


def test_a_plan_outlasts_a_save_but_is_not_used_in_another_maze():
    guide, played = Guide(), Round.setup(GAME, "", "..r/... | 0,0")
    assert finish(guide.advise(played.state)).route == ("right", "right")
    guide.budget = 0
    assert finish(guide.advise(load_round(str(played.save())).state)).route == ("right", "right")
    assert finish(guide.advise(Round.setup(GAME, "", ".#r/... | 0,0").state)) == Advice("unknown")


@pytest.mark.parametrize("position", [".#r | 0,0", "r..r | 0,1 0,2", ".Gk | 0,0", ".fr | 0,0"])
def test_no_route_is_proved(position):
    state = Round.setup(GAME, "", position).state
    assert finish(Guide().advise(state)) == Advice("impossible")
    assert finish(GAME.hint(state)) is None


@pytest.mark.parametrize("corner", ["Gk", "fr"])
def test_food_behind_its_own_lock_is_proved_out_of_reach_without_a_search(corner):
    rows = "/".join(["." * 15] * 13 + ["." * 13 + "##", "." * 13 + corner])
    solution = finish(solve(parse_board(f"{rows} | 0,4 0,3 0,2 0,1 0,0"), 100))
    assert (solution.verdict, solution.nodes) == ("impossible", 0)


def test_a_long_search_leaves_the_collector_few_boards_to_sweep():
    def boards():
        return sum(type(thing) is Board for thing in gc.get_objects())

    before = boards()
    search = solve(parse_board("..rrrrrr" + "/rrrrrrrr" * 7 + " | 0,1 0,0"), 10**6)
    assert len(list(islice(search, 200))) == 200
    assert boards() - before < 10


def test_a_spent_budget_proves_nothing():
    solution = finish(solve(Round.new(GAME, "level=60").state.board, 100))
    assert (solution.verdict, solution.route) == ("unknown", ())


def test_the_hint_after_an_arcade_win_is_next():
    assert finish(GAME.hint(Round.setup(GAME, "mode=arcade", ".. | 0,0").state)) == "next"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("....#rmukfG", min_size=9, max_size=9), st.lists(st.integers(0, 8), max_size=6))
def test_the_solver_agrees_with_trying_everything(cells, cleared):
    cells = "".join("." if at in cleared else cell for at, cell in enumerate(cells))
    start = parse_board(f".../{cells[:3]}/{cells[3:6]}/{cells[6:]} | 0,1 0,0")
    steps = fewest_steps(start)
    assert finish(solve(start, 10**6)).verdict == ("impossible" if steps is None else "found")
    assert len(finish(solve(start, 10**6, shortest=True)).route) == (steps or 0)
