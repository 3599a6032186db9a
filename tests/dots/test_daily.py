import pytest

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai.proof import line_value
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.game import GAME

DAYS = ["0001-01-01", "9999-12-31", *(f"2027-03-{day:02}" for day in range(1, 21))]


@pytest.mark.parametrize(
    ("day", "position"),
    [
        ("2026-12-25", "5 5 011011101001001101000001111110100101100010100010011001101001"),
        ("2027-01-01", "5 5 100000011111110011110000011101010101010001100001101000101010"),
        ("2032-02-29", "5 5 110000010001110111000111001111100111110010000011000011100001"),
    ],
)
def test_the_daily_round_never_changes(day, position):
    assert Round.new(GAME, f"daily={day}").position == position


@pytest.mark.parametrize("day", DAYS)
def test_the_daily_round_is_won_by_a_few_lines_against_hard(day):
    played = Round.new(GAME, f"daily={day}")
    board, solver = played.state, Solver()
    assert (played.options.word("level"), board.turn, len(board.grid.boxes)) == ("hard", 0, 25)
    wins = {
        line: finish(line_value(solver, board.grid, board.drawn, line)) > 0
        for line in GAME.moves(board)
    }
    assert {wins[line] for line in wins if board.grid.is_safe(board.drawn, line)} == {True, False}
    while not played.is_over:
        played.play(finish(GAME.hint(played.state)))
    assert played.status == "won"
    assert sum(played.state.scores) == 25
