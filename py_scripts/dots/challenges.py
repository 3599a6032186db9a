"""The daily challenge. Frozen: it depends on exact values only, never on how they are searched."""

from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.levels import Level
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.dots.ai.endgames import garden, safely_filled
from py_scripts.dots.ai.perfect import most_boxes, open_boxes
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.ai.strands import LENGTH, LONG, RING, Web, collapse
from py_scripts.dots.rules.drawing import drawing_of
from py_scripts.dots.rules.grid import Grid, Lines

SMALL = ("#.../..../..../..../....", "..../..../..../..../...#", "...#/..../..../..../....")
LARGE = (
    "...../...../...../...../.....",
    "#..../...../...../...../....#",
    "....#/...../...../...../#....",
    "#...#/...../...../...../.....",
)
PATIENCE = 50
"""After so many deals a day takes the idea of the day before, so that no day is slow to make."""


class Idea(NamedTuple):
    shapes: tuple[str, ...]
    safe: range  # how many safe lines are left
    most_strands: int
    has_loop: bool = False
    needs_sacrifice: bool = False


WEEK = (
    Idea(SMALL, range(1), 6),  # the smallest gift, then the double-deal
    Idea(SMALL, range(1), 8, has_loop=True),
    Idea(SMALL, range(2, 4), 9),  # from here on, at least half of the safe lines lose
    Idea(LARGE, range(3, 5), 10),
    Idea(LARGE, range(4, 6), 11),
    Idea(LARGE, range(1, 4), 9, needs_sacrifice=True),
)


def challenge_level(seed: int, difficulty: int) -> Search[Level]:
    rng, deals = Rng(seed), 0
    while True:
        yield
        idea = WEEK[max(0, difficulty - deals // PATIENCE)]
        grid, rocks = garden(rng.choice(idea.shapes))
        drawn = safely_filled(grid, rocks, idea.safe[-1], rng)
        web, _ = collapse(grid, drawn)
        if _looks_right(web, idea):
            deals += 1
            solver = Solver()
            if (yield from _plays_right(web, idea, solver)):
                return level_of(grid, drawn, (yield from most_boxes(grid, drawn, solver)))


def level_of(grid: Grid, drawn: Lines, par: int) -> Level:
    return Level(drawing_of(grid, drawn), (Goal("boxes", open_boxes(grid, drawn) // 2 + 1),), par)


def _looks_right(web: Web, idea: Idea) -> bool:
    strands = web[0]
    lengths = [strand & LENGTH for strand in strands]
    return (
        lengths.count(0) in idea.safe
        and len(strands) <= idea.most_strands
        and sum(length >= LONG for length in lengths) >= 2
        and (not idea.has_loop or any(strand & RING for strand in strands))
    )


def _plays_right(web: Web, idea: Idea, solver: Solver) -> Search[bool]:
    """The player wins, and the safe lines are the trap that the idea calls for."""
    if (yield from solver.bound(web, 1)) < 1:
        return False
    safe = [strand for strand in web[0] if not strand & LENGTH]
    winning = 0
    for strand in safe:
        winning += (yield from solver.bound_after(web, strand, 1)) >= 1
    return winning == 0 if idea.needs_sacrifice or not safe else 0 < 2 * winning <= len(safe)
