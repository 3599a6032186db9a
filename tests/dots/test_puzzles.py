"""What is particular to the journey and the challenges of Dots & Boxes."""

from random import Random

import pytest

from py_scripts.cli import Terminal
from py_scripts.core.levels import journey_text
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.dots.ai.perfect import cost_of, most_boxes, perfect_line
from py_scripts.dots.ai.proof import line_value
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.drawing import drawing_of, read_drawing
from py_scripts.dots.rules.grid import grid_of
from tools.levels.dots import CHAPTERS, JOURNEY, fits, make_level
from tools.levels.dots_analysis import Analysis
from tools.levels.dots_book import PerfectPlayer

PUZZLES = GAME.puzzles()
WEEK = [f"2027-01-{day:02}" for day in range(4, 11)]


def play(start, *lines):
    terminal = Terminal()
    reply = terminal.answer(f"new dots {start}")
    for line in lines:
        reply = terminal.answer(f"move {line}")
    return terminal, reply


def to_the_end(terminal, reply):
    while reply["status"] == "playing":
        reply = terminal.answer(f"move {terminal.answer('hint')['hint']}")
    return reply


def test_the_rival_plays_the_greediest_and_then_the_lowest_of_the_best_lines():
    grid, rng = grid_of(2, 3), Random(0)
    perfect = PerfectPlayer(grid)
    for _ in range(300):
        drawn = sum(1 << line for line in rng.sample(grid.lines, rng.randint(6, 16)))
        expected = min(perfect.best_lines(drawn), key=lambda line: cost_of(grid, drawn, line))
        assert finish(perfect_line(grid, drawn)) == expected


def test_each_level_needs_its_chapters_idea_and_its_par_is_the_most_boxes():
    recipes = [(recipe, chapter) for chapter in CHAPTERS for recipe in chapter.recipes]
    for level, (recipe, chapter) in zip(PUZZLES.journey, recipes, strict=True):
        board = PUZZLES.begin(level).board
        assert fits(Analysis(board), recipe, chapter), level.number
        assert finish(most_boxes(board.grid, board.drawn)) == level.par, level.number


def test_the_tool_makes_the_levels_that_are_shipped():
    assert "\n".join(journey_text([make_level(1)]).splitlines()[2:]) in JOURNEY.read_text()


def test_the_levels_the_challenges_and_the_rivals_answers_never_change():
    levels = [*PUZZLES.journey, *(finish(PUZZLES.challenge(day)) for day in WEEK)]
    facts = []
    for level in levels:
        board = PUZZLES.begin(level).board
        strayed, _ = board.draw(board.grid.free(board.drawn)[-1])
        reply = finish(perfect_line(strayed.grid, strayed.drawn))
        facts.append(f"{board} {level.goals[0]} {level.par} {level.route} {reply}")
    assert checksum(" ".join(facts)) == "b89c36eb"


def test_a_level_is_lost_as_soon_as_the_rival_has_half_and_undo_opens_it_again():
    terminal, reply = play("journey=1", 5)
    assert (reply["turn"], reply["status"]) == (1, "playing")
    reply = to_the_end(terminal, reply)
    assert (reply["status"], reply["boxes"], reply["moves"]) == ("lost", [0, 4], [])
    assert terminal.answer("undo")["status"] == "playing"


def test_a_win_is_played_to_the_last_line_and_each_box_short_of_par_costs_a_star():
    _, reply = play("journey=1", 2, 9, 3, 5)
    assert (reply["boxes"], reply["status"]) == ([4, 0], "playing")
    level = PUZZLES.journey[0]
    won = PUZZLES.follow(PUZZLES.begin(level), level.route)
    grades = [PUZZLES.grade(won._replace(level=level._replace(par=par))) for par in (6, 7, 8, 12)]
    assert grades == [3, 2, 1, 1]


def test_a_player_who_strays_but_can_still_win_is_hinted_to_a_win():
    ends = set()
    for level in PUZZLES.journey[2:12]:
        board, solver = PUZZLES.begin(level).board, Solver()
        for line in board.grid.free(board.drawn):
            if finish(line_value(solver, board.grid, board.drawn, line)) > 0:
                reply = to_the_end(*play(f"journey={level.number}", line))
                ends.add((reply["status"], str(line) == level.route[0]))
    assert ends == {("won", True), ("won", False)}


def test_on_saturday_every_safe_line_loses():
    board = PUZZLES.begin(finish(PUZZLES.challenge(WEEK[5]))).board
    assert Analysis(board).decisions()[0].idea == "sacrifice"


def test_a_drawing_reads_back():
    grid, rng = grid_of(3, 4), Random(0)
    for drawn in (rng.getrandbits(len(grid.lines)) for _ in range(50)):
        assert read_drawing(drawing_of(grid, drawn)) == (grid, drawn)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "odd number of rows"),
        (["+-+", "|.|"], "odd number of rows"),
        (["+-+", "|.", "+.+"], "row 2 has 2 marks, not 3"),
        (["+-+", "|#|", "+.+"], "row 2 is"),
        (["+x+", "|.|", "+.+"], "row 1 is"),
        (drawing_of(grid_of(5, 5), 0), "at most 18 chains"),
    ],
)
def test_a_bad_drawing_is_refused_with_its_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        PUZZLES.read_board(rows)
