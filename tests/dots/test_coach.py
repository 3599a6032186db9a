from random import Random
from typing import get_args

import pytest

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai import coach
from py_scripts.dots.ai.coach import REASONS, Mistake, Reason, advise, review
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.ai.proof import line_value, value_of
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.game import GAME
from py_scripts.dots.view.lessons import LESSONS

TWO_BEFORE_SIX = "3 3 111111011111110010001000"


def board_of(position, options="level=easy"):
    return Round.setup(GAME, options, position).state


def played_out(board, *lines):
    boards = [board]
    for line in lines:
        boards.append(boards[-1].draw(line)[0])
    while boards[-1].status == "playing":
        boards.append(boards[-1].draw(finish(advise(boards[-1])).line)[0])
    return boards


def outcome(board, player):
    """The player's final margin under perfect play."""
    margin = board.lead + finish(value_of(Solver(), board.grid, board.drawn))
    return margin if board.turn == player else -margin


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("1 2 1111100", "take"),
        ("1 3 1111111010", "take"),
        ("4 4 1011000010001001110101010111000011000111", "take_all"),
        (TWO_BEFORE_SIX, "give_two"),
        ("2 6 11101000100111111111111011011011", "give_four"),
        ("3 3 011000001010110101101101", "safe"),
        ("3 3 000100011111011101011000", "smallest"),
        ("3 3 101000111111011001010000", "split"),
        ("3 4 0111100000111000100100101001101", "sacrifice"),
        ("4 4 1111000011001000111101010010110011100010", "invest"),
    ],
)
def test_advice_is_at_full_strength_and_says_why(position, reason):
    board = board_of(position)
    advice = finish(advise(board))
    assert advice.reason == reason
    assert finish(line_value(Solver(), board.grid, board.drawn, advice.line)) == outcome(board, 0)


def test_every_reason_has_a_sentence():
    assert set(REASONS) == set(get_args(Reason))


@pytest.mark.parametrize("player", [0, 1])
def test_review_finds_the_missed_double_deal(player):
    boards = played_out(board_of(TWO_BEFORE_SIX, f"first={player}"), 14)
    assert finish(review(boards, player)) == Mistake(0, played=14, better=15)
    assert finish(review(boards, 1 - player)) is None


def test_review_blames_no_move_in_a_game_lost_from_the_start_or_unfinished():
    boards = played_out(board_of("3 3 111111011111000010001000"))
    assert boards[-1].status == "lost"
    assert [finish(review(part)) for part in (boards, boards[:3], [])] == [None] * 3


def test_review_says_nothing_that_it_cannot_prove(monkeypatch):
    monkeypatch.setattr(coach, "REVIEW_BUDGET", 0)
    assert finish(review(played_out(board_of(TWO_BEFORE_SIX), 14))) is None


def test_review_names_the_move_after_which_the_game_stayed_lost():
    rng, found = Random(1), 0
    for seed in range(30):
        boards = [Round.new(GAME, f"rows=2 cols=3 level=medium seed={seed}").state]
        while (board := boards[-1]).status == "playing":
            is_careless = rng.random() < 0.2
            line = rng.choice(GAME.moves(board)) if is_careless else finish(choose_line(board))
            boards.append(board.draw(line)[0])
        if mistake := finish(review(boards)):
            found += 1
            before, *after = boards[mistake.index :]
            assert before.draw(mistake.played)[0] == after[0]
            assert outcome(before.draw(mistake.better)[0], 0) >= 0
            assert all(outcome(board, 0) < 0 for board in after)
    assert found >= 5


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lessons_answers_win_and_every_other_line_loses(lesson):
    board = board_of(lesson.position)
    for line in GAME.moves(board):
        margin = outcome(board.draw(line)[0], 0)
        assert margin > 0 if line in lesson.answers else margin < 0
