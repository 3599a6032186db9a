from random import Random

import pytest

from py_scripts.cli import Terminal
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai.adaptive import STRONGEST, next_strength
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.game import GAME
from tools.bench.dots_match import Computer, baseline, win_share
from tools.bench.dots_players import control_player

TWO_BEFORE_SIX = "3 3 111111011111110010001000"
ONE_AND_TWO_FOURS = "3 3 000100011111011101011000"


def choices(options, position):
    boards = (Round.setup(GAME, f"{options} seed={seed}", position).state for seed in range(40))
    return {finish(choose_line(board)) for board in boards}


def test_easy_closes_a_box_else_plays_safe_else_anything():
    assert choices("level=easy", TWO_BEFORE_SIX) == {14}
    assert choices("level=easy", "3 3 011000001010110101101101") == {16}
    assert len(choices("level=easy", ONE_AND_TWO_FOURS)) > 8


def test_medium_gives_the_fewest_boxes_and_sometimes_double_deals():
    assert choices("level=medium", ONE_AND_TWO_FOURS) == {0, 12}
    assert choices("level=medium", TWO_BEFORE_SIX) == {14, 15}


def test_hard_declines_boxes_only_when_that_wins_more():
    assert choices("level=hard", TWO_BEFORE_SIX) == {15}
    assert choices("level=hard", "1 2 1111100") == {5}


def test_strength_counts_only_for_adaptive():
    assert choices("level=adaptive strength=0", TWO_BEFORE_SIX) == {14}
    assert choices(f"level=adaptive strength={STRONGEST}", TWO_BEFORE_SIX) == {15}
    assert choices("level=hard strength=0", TWO_BEFORE_SIX) == {15}


def test_adaptive_follows_results_within_its_ladder():
    assert [next_strength(4, status) for status in ("won", "draw", "lost")] == [5, 4, 3]
    assert next_strength(0, "lost") == 0
    assert next_strength(STRONGEST, "won") == STRONGEST


@pytest.mark.parametrize(
    "start",
    [
        *(f"new dots rows=2 cols=3 strength={strength}" for strength in range(STRONGEST + 1)),
        "new dots rows=8 cols=8 level=medium",
        "new dots rows=8 cols=8 level=hard",
        "setup dots level=hard : 1 1 0000",
    ],
)
def test_hints_play_a_game_to_its_end(start):
    terminal = Terminal()
    reply = terminal.answer(start)
    while reply["status"] == "playing":
        hint = terminal.answer("hint")["hint"]
        assert hint in reply["moves"]
        reply = terminal.answer(f"move {hint}")
    assert terminal.answer("hint")["hint"] is None


def test_a_move_depends_only_on_the_options_and_position():
    board, rng, chosen = Round.new(GAME, "rows=3 cols=4 level=hard seed=5").state, Random(0), {}
    while board.status == "playing":
        board, _ = board.draw(rng.choice(board.grid.free(board.drawn)))
        if 0 < len(board.grid.free(board.drawn)) < 20:
            chosen[board] = finish(choose_line(board))
    assert chosen == {board: finish(choose_line(board)) for board in reversed(chosen)}


def test_each_level_beats_the_one_below():
    assert win_share(Computer("level=medium"), Computer("level=easy"), 20) >= 0.75
    assert win_share(Computer("level=hard"), Computer("level=medium"), 2) == 1
    assert win_share(Computer("level=hard"), baseline(control_player), 2) == 1
