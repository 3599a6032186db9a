from itertools import cycle
from types import SimpleNamespace

import pytest

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.board import Charges
from py_scripts.merge.rules.dealer import first_tiles, shuffle_order
from py_scripts.merge.rules.grid import grid_of


def test_even_a_checkered_draw_starts_with_a_merge():
    draws, grid = cycle([0, 1]), grid_of(5)
    assert grid.has_merge(first_tiles(grid, SimpleNamespace(below=lambda _: next(draws))))


def test_deals_are_frozen():
    played = Round.new(GAME, "seed=1")
    assert played.position == "4 4 4 2/2 4 4 4/2 4 2 4/2 4 2 2"
    assert Round.new(GAME, "daily=2026-12-25").position == "4 2 4 4/2 4 4 2/2 4 2 4/2 2 2 4"
    while moves := GAME.moves(played.state):
        played.play(moves[0])
    assert checksum(GAME.snapshot(played.state)) == "c5510b19"
    orders = [shuffle_order(grid_of(4), [1, *range(1, 16)], Rng(seed)) for seed in range(50)]
    assert checksum(str(orders)) == "7d8dbb72"


def test_the_hint_does_not_know_the_coming_tiles():
    played = Round.new(GAME, "seed=3")
    for _ in range(15):
        (move,) = {finish(GAME.hint(played.state._replace(chance=seed))) for seed in range(4)}
        played.play(move)


@pytest.mark.parametrize(
    ("charges", "action"), [((1, 0, 0), "hammer"), ((0, 1, 0), "swap"), ((0, 0, 1), "shuffle")]
)
def test_the_hint_uses_a_power_up_when_stuck(charges, action):
    board = Round.setup(GAME, "", "2 4 8 16/8 16 2 4/2 4 8 16/8 16 2 4").state
    board = board._replace(charges=Charges(*charges))
    move = finish(GAME.hint(board))
    assert (board.status, move.action) == ("stuck", action)
    assert board.play(move)[0].status == "playing"


def test_hints_play_a_round_well_and_to_its_end():
    played = Round.new(GAME, "spawn=classic")
    while move := finish(GAME.hint(played.state)):
        played.play(move)
    assert played.status == "lost" and played.state.best >= 128
