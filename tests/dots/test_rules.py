import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.cli import Terminal
from py_scripts.core.round import Round
from py_scripts.core.text import InputError
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Closed, Drawn
from py_scripts.dots.rules.grid import grid_of
from py_scripts.games import load_round

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def test_lines_are_numbered_horizontals_first():
    grid = grid_of(2, 3)
    assert [grid.ends(line) for line in (0, 8, 9, 16)] == [
        ((0, 0), (0, 1)),
        ((2, 2), (2, 3)),
        ((0, 0), (1, 0)),
        ((1, 3), (2, 3)),
    ]
    assert [grid.beside[line] for line in (0, 4, 10)] == [(0,), (1, 4), (0, 1)]
    assert (grid.across(4, 1), grid.across(0, 0)) == (4, None)


def test_a_new_round_is_an_empty_five_by_five():
    played = Round.new(GAME)
    assert played.position == "5 5 " + "0" * 60
    assert played.mode == "5x5-adaptive"


def test_a_line_that_closes_nothing_passes_the_turn():
    played = Round.new(GAME, "first=1")
    assert played.play(7) == [Drawn(7, 1)]
    assert played.state.turn == 0


def test_closing_a_box_keeps_the_turn():
    played = Round.setup(GAME, "", "1 2 1010100")
    assert played.play(5) == [Drawn(5, 0), Closed(0, 0)]
    assert (played.state.turn, played.state.scores, played.state.lead) == (0, (1, 0), 1)


@pytest.mark.parametrize(("first", "status", "score"), [(0, "won", 2), (1, "lost", 0)])
def test_one_line_can_close_two_boxes(first, status, score):
    played = Round.setup(GAME, f"first={first}", "1 2 1111101")
    assert played.play(5) == [Drawn(5, first), Closed(0, first), Closed(1, first)]
    assert (played.status, played.score) == (status, score)


def test_boxes_closed_at_setup_are_nobodys():
    played = Round.setup(GAME, "", "1 1 1111")
    assert (played.status, played.state.scores) == ("draw", (0, 0))


def test_setup_takes_a_side_of_one_in_its_options_too():
    played = Round.setup(GAME, "rows=1 cols=2", "1 2 1111100")
    assert load_round(str(played.save())).position == "1 2 1111100"


def test_undo_takes_back_one_line_even_after_the_end():
    played = Round.setup(GAME, "", "1 2 1111100")
    played.play(5)
    before = played.state
    played.play(6)
    played.undo()
    assert played.state == before
    assert played.status == "playing"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("move 0", "already drawn"),
        ("move 7", "no line 7"),
        ("move 144", "no line 144: the last is 6"),
        ("move -1", "a line"),
        ("move x", "a line"),
        ("new dots rows=1", "rows"),
        ("new dots cols=9", "cols"),
        ("new dots level=expert", "level"),
        ("new dots strength=11", "strength"),
        ("setup dots : 1 2 111", "7 lines"),
        ("setup dots : 1 1 1021", "0s and 1s"),
        ("setup dots : 9 1 0", "rows"),
        ("setup dots : 1 1", "ROWS COLS BITS"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(command, cause):
    terminal = Terminal()
    terminal.answer("setup dots : 1 2 1000000")
    assert cause in terminal.answer(command)["error"]
    assert terminal.round.position == "1 2 1000000"


@quick
@given(st.integers(2, 8), st.integers(2, 8), st.randoms(use_true_random=False))
def test_any_game_shares_out_every_box_and_survives_a_save(rows, cols, rng):
    played = Round.new(GAME, f"rows={rows} cols={cols}")
    lines = GAME.moves(played.state)
    first = rng.randrange(len(lines))
    order = sorted(lines, key=lambda line: (line + first) ** 3 % 149)
    for count, line in enumerate(order):
        assert GAME.moves(played.state) == sorted(order[count:])
        played.play(line)
    assert sum(played.state.scores) == rows * cols
    assert played.is_over
    assert load_round(str(played.save())).state == played.state


@quick
@given(st.lists(st.sampled_from(["1", "2", "0", "1111", "1010100", "-1", "9" * 30, "é", ""])))
def test_odd_text_raises_only_input_errors(parts):
    text, options = " ".join(parts), Round.new(GAME).options
    for read in (GAME.setup, GAME.restore):
        try:
            board = read(options, text)
        except InputError as error:
            assert str(error)
        else:
            assert GAME.restore(options, GAME.snapshot(board)) == board
