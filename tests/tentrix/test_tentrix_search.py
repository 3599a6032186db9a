import pytest

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.tentrix.ai import solver
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.board import Board
from py_scripts.tentrix.rules.dealer import classic_tray, fair_tray
from tools.bench.tentrix import crowded_board


def can_place(board, pieces=3):
    """By the rules alone, with neither the dealer's search nor the hint's."""
    after = (board.place(move)[0] for move in GAME.moves(board))
    return pieces == 0 or any(can_place(later, pieces - 1) for later in after)


def test_a_fair_tray_fits_a_crowded_board_and_is_seldom_singles():
    singles = 0
    for seed in range(1000):
        blocks = crowded_board(Rng(seed))
        tray = fair_tray(blocks, Rng(seed))
        assert can_place(Board(False, 0, blocks, tray=tuple(tray)))
        singles += sum(shape.text == "#" for shape in tray)
    assert singles < 300


def test_on_an_open_board_a_fair_tray_is_the_random_one():
    assert all(fair_tray(0, Rng(seed)) == classic_tray(Rng(seed)) for seed in range(200))


def test_deals_are_frozen():
    assert Round.new(GAME, "seed=1").position.endswith("| ###/.#. .#/##/#. ..#/..#/###")
    assert Round.new(GAME, "daily=2026-12-25").position.endswith("| #./#./## .#./### .#/##/.#")
    trays = [fair_tray(crowded_board(Rng(seed)), Rng(seed)) for seed in range(300)]
    assert checksum(str(trays)) == "5c919034"


@pytest.mark.parametrize("width", [1, solver.BEAM_WIDTH])
def test_hints_place_every_tray_that_can_be_placed(width, monkeypatch):
    monkeypatch.setattr(solver, "BEAM_WIDTH", width)
    placeable = 0
    for seed in range(250):
        rng = Rng(seed)
        board = Board(False, 0, crowded_board(rng), tray=tuple(classic_tray(rng)))
        if can_place(board):
            placeable += 1
            for _ in range(3):
                move = finish(GAME.hint(board))
                assert move is not None
                board, _ = board.place(move)
        else:
            assert finish(GAME.hint(board)) in (GAME.moves(board) or [None])
    assert placeable > 30


def test_hints_keep_a_classic_round_going_on_a_mostly_free_board():
    played, filled = Round.new(GAME, "deal=classic seed=1"), []
    for _ in range(150):
        played.play(finish(GAME.hint(played.state)))
        filled.append(played.state.blocks.bit_count())
    assert played.status == "playing" and sum(filled) / len(filled) < 40
