"""Hard on small boards, held against a table of every position."""

from functools import cache
from random import Random

import pytest

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai.book import MOST_LINES, book_lines
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.grid import grid_of
from tools.levels.dots_book import PerfectPlayer

perfect_player = cache(PerfectPlayer)


def test_the_book_has_exactly_the_best_lines_of_any_opening():
    grid, rng = grid_of(3, 3), Random(0)
    for _ in range(1500):
        drawn = sum(1 << line for line in rng.sample(grid.lines, rng.randint(0, MOST_LINES)))
        assert book_lines(grid, drawn) == perfect_player(grid).best_lines(drawn)


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (2, 3), (3, 2), (3, 3)])
def test_hard_gives_away_no_box_to_a_perfect_player(rows, cols):
    perfect = perfect_player(grid_of(rows, cols))
    for seed in range(4):
        options = f"rows={rows} cols={cols} level=hard seed={seed} first={seed % 2}"
        board, rng = Round.new(GAME, options).state, Random(seed)
        while board.status == "playing":
            best = perfect.best_lines(board.drawn)
            line = finish(choose_line(board)) if board.turn else rng.choice(best)
            assert line in best, (options, str(board))
            board, _ = board.draw(line)
