"""What holds for every game's journey, played as text."""

import pytest

from py_scripts.cli import Terminal
from py_scripts.core.levels import CHAPTER_LENGTH
from py_scripts.core.options import JOURNEY_LENGTH
from py_scripts.games import NAMES
from tools.bench.puzzles import HARD_FROM, at_random, greedily, puzzles_of, share_won

pytestmark = pytest.mark.parametrize("game", NAMES)


def test_a_journey_has_six_chapters_of_ten_different_levels(game):
    puzzles = puzzles_of(game)
    chapters = [level.chapter for level in puzzles.journey]
    assert chapters == [name for name in dict.fromkeys(chapters) for _ in range(CHAPTER_LENGTH)]
    starts = {puzzles.position(puzzles.begin(level)) for level in puzzles.journey}
    assert len(starts) == JOURNEY_LENGTH


def test_hints_follow_each_levels_route_to_three_stars(game):
    for level in puzzles_of(game).journey:
        terminal, moves = Terminal(), []
        reply = terminal.answer(f"new {game} journey={level.number}")
        while reply["status"] == "playing":
            moves.append(terminal.answer("hint")["hint"])
            assert moves[-1] in reply["moves"], level.number
            reply = terminal.answer(f"move {moves[-1]}")
        assert (reply["status"], reply["stars"]) == ("won", 3), level.number
        assert tuple(moves) == level.route, level.number
        assert Terminal().answer(f"load {terminal.answer('save')['save']}") == reply
        assert terminal.answer("undo")["status"] == "playing"


def test_the_later_levels_need_thought(game):
    puzzles = puzzles_of(game)
    later = puzzles.journey[HARD_FROM - 1 :]
    for player, most in ((at_random, 0.1), (greedily, 0.4)):
        assert sum(share_won(puzzles, level, player, tries=2) for level in later) <= most * len(
            later
        )
