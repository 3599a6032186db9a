"""The journey's cells and levels, and the challenges. tests/puzzles has what all games share."""

import pytest

from py_scripts.boa.ai.survey import survey
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import place
from py_scripts.boa.rules.pictures import read_picture
from py_scripts.core.puzzles import SOLVER_NODES
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from tools.levels.boa import fewest_bites

PUZZLES = GAME.puzzles()


def head_after(position, moves):
    return place(Round.setup(GAME, "", position).after(moves.split()).state.board.snake[0])


def whole_survey(level):
    found = finish(survey(read_picture(level.rows), SOLVER_NODES))
    assert found.is_whole, level.number
    return found


def test_an_arrow_is_not_entered_head_on_and_is_left_only_its_own_way():
    assert head_after("..<r | 0,1 0,0", "right") == (0, 1)
    assert head_after("..V./r... | 0,1 0,0", "right right") == (0, 2)
    assert head_after("..V./r... | 0,1 0,0", "right down") == (1, 2)


def test_a_door_is_open_while_any_segment_lies_on_a_plate():
    assert head_after("..o.D.r | 0,1 0,0", "right " * 5) == (0, 6)
    assert head_after("..o..Dr | 0,1 0,0", "right " * 5) == (0, 4)
    assert head_after("...o..Dr | 0,2 0,1 0,0", "right " * 5) == (0, 7)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["1.r"], "the snake is @"),
        (["@2r"], "the snake is @"),
        (["@r1"], "don't touch"),
        (["@1x"], "is not a cell"),
        (["@1r", ".."], "has 2 cells"),
    ],
)
def test_a_bad_picture_names_its_fault(rows, cause):
    with pytest.raises(InputError, match=cause):
        read_picture(rows)


def test_every_level_is_upright_has_its_shortest_route_as_par_and_can_be_lost():
    for level in PUZZLES.journey:
        found = whole_survey(level)
        assert len(level.rows[0]) <= min(6, len(level.rows)), level.number
        assert len(found.route) == level.par, level.number
        traps = (it.food and not ways for it, ways in zip(found.boards, found.steps, strict=True))
        assert any(traps), level.number
        assert fewest_bites(found) or not 10 < level.number <= 20, level.number


def test_hints_win_from_off_the_route_wherever_a_win_remains():
    wins = 0
    for level in PUZZLES.journey[4::5]:
        state = PUZZLES.follow(PUZZLES.begin(level), level.route[:2])
        for move in PUZZLES.moves(state):
            off = PUZZLES.play(state, move)[0]
            can_win = bool(finish(survey(off.board.board, SOLVER_NODES, True)).route)
            while hint := finish(PUZZLES.hint(off)):
                off = PUZZLES.play(off, hint)[0]
            assert PUZZLES.is_won(off) == can_win, level.number
            wins += can_win and off.path != level.route
    assert wins


def test_a_crash_loses_a_level_and_undo_takes_it_back():
    played = Round.new(GAME, "journey=11").after(["up", "right", "up", "left", "down"])
    assert played.status == "lost"
    played.undo()
    assert (played.status, played.details["lives"]) == ("playing", 1)


@pytest.mark.parametrize(
    ("day", "position"),
    [
        ("2027-01-04", "m.#../.r.../.###./.###./..#r. | 1,4 2,4 3,4"),
        ("2027-01-09", "#.#u#/D..or/r###./.###./m###./.r#../.f#.. | 1,2 1,1 0,1"),
    ],
)
def test_a_days_challenge_never_changes(day, position):
    assert Round.new(GAME, f"challenge={day}").position == position
