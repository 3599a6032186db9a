"""The solver and Hard, held against a search of every line that knows no theory."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai.captures import take_all
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.ai.proof import line_reaching, value_of
from py_scripts.dots.ai.solver import OutOfWorkError, Solver
from py_scripts.dots.ai.strands import collapse, cut
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import grid_of

HARD = Round.new(GAME, "level=hard").options
SIZES = [(1, 1), (1, 4), (1, 8), (7, 1), (2, 2), (2, 3), (2, 5), (3, 3), (3, 4), (4, 4), (8, 8)]


def brute_force(grid):
    """The function that values each free line of a position."""

    def line_value(drawn, line):
        after = drawn | 1 << line
        closed = sum(after & grid.sides[box] == grid.sides[box] for box in grid.beside[line])
        return closed + value(after) if closed else -value(after)

    @cache
    def value(drawn):
        return max((line_value(drawn, line) for line in grid.free(drawn)), default=0)

    return lambda drawn: {line: line_value(drawn, line) for line in grid.free(drawn)}


def patch_of_free_lines(grid, rng, count):
    """Mostly joined up, so that it has junctions, rings and several chains on offer."""
    free = {rng.choice(grid.lines)}
    while len(free) < min(count, len(grid.lines)):
        box = rng.choice(grid.beside[rng.choice(sorted(free))])
        near = grid.free(~grid.sides[box])
        free.add(rng.choice(near if rng.random() < 0.9 else grid.lines))
    return grid.all_lines ^ sum(1 << line for line in free)


def safely_filled(grid, rng, safe_left):
    drawn = 0
    while len(safe := [n for n in grid.free(drawn) if grid.is_safe(drawn, n)]) > safe_left:
        drawn |= 1 << rng.choice(safe)
    return drawn


def check_exact(grid, drawn, values):
    board, best = Board(HARD, grid, drawn), max(values.values())
    assert finish(value_of(Solver(), grid, drawn)) == best, str(board)
    assert values[finish(choose_line(board))] == best, str(board)
    assert values[finish(line_reaching(Solver(), board, best))] == best, str(board)
    assert finish(line_reaching(Solver(), board, best + 1)) is None, str(board)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_odd_positions_are_played_exactly(size):
    grid, rng = grid_of(*size), Random(1)
    for _ in range(6):
        values_of, drawn = brute_force(grid), patch_of_free_lines(grid, rng, 11)
        while drawn != grid.all_lines:
            check_exact(grid, drawn, values_of(drawn))
            drawn |= 1 << rng.choice(grid.free(drawn))


@pytest.mark.parametrize("size", [(1, 5), (2, 3), (2, 4), (3, 3)], ids=str)
def test_positions_from_careful_play_are_played_exactly(size):
    grid, rng = grid_of(*size), Random(2)
    values_of = brute_force(grid)
    for _ in range(8):
        drawn = safely_filled(grid, rng, 3)
        for after in (drawn, *(drawn | 1 << line for line in grid.free(drawn))):
            check_exact(grid, after, values_of(after))


@pytest.mark.parametrize("name", ["endgames", "midgames"])
def test_hard_plays_a_best_line_in_every_solved_position(name):
    text = (Path(__file__).parent / f"{name}.jsonl").read_text()
    for case in map(json.loads, text.splitlines()):
        board = GAME.setup(HARD, case["position"])
        assert finish(choose_line(board)) in case["best"], case
        assert finish(value_of(Solver(), board.grid, board.drawn)) == case["value"], case


def test_hard_finds_the_best_margin_in_a_tangled_endgame_of_the_largest_board():
    bits = (
        "111100111100100000100110000000000100000011111101100100011110100011110111"
        "000101101010110011110111011110111111100100110001001000000101110000001001"
    )
    board = GAME.setup(HARD, f"8 8 {bits}")
    after, _ = board.draw(finish(choose_line(board)))
    assert finish(value_of(Solver(), after.grid, after.drawn)) == 22


def test_cutting_a_strand_matches_drawing_its_line():
    grid, rng = grid_of(6, 6), Random(3)
    for _ in range(10):
        web, openings = collapse(grid, drawn := safely_filled(grid, rng, 20))
        while web[0]:
            strand = rng.choice(web[0])
            _, drawn = take_all(grid, drawn | 1 << rng.choice(openings[strand]))
            expected = cut(web, strand)
            web, openings = collapse(grid, drawn)
            assert web == expected


def test_a_search_pauses_often_and_stops_at_its_budget():
    solver, marks = Solver(budget=100_000), []
    with pytest.raises(OutOfWorkError):
        for _ in solver.bound(collapse(grid_of(8, 8), 0)[0], 1):
            marks.append(solver.work)
    assert len(marks) > 15
    assert 100_000 <= solver.work < 110_000
