"""The daily challenge: of a few drafted mazes, the one that comes nearest to the day's difficulty.

Saves replay through this module, so what it makes of a seed must never change.
"""

from typing import NamedTuple

from py_scripts.boa.ai.planting import Recipe, plant
from py_scripts.boa.ai.survey import CERTAIN, Survey, casual_chance, survey
from py_scripts.boa.rules.pictures import read_picture, rows_of
from py_scripts.core.goals import Goal
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import LONGEST_CHALLENGE
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search

MOST_BOARDS = 600  # a draft that needs more to find its route is dropped
WORK = 2800  # in boards, for all drafts together
DRAFT_WORK = 60
LEAST_ODDS = 100  # against following the route by chance


class Day(NamedTuple):
    recipe: Recipe  # its `things` are the choices, between spaces
    par: int  # the least that is wanted
    percent: int  # of casual players who should make par


DAYS = (
    Day(Recipe(5, 5, 7, 3, "rrm rmr rrr"), 12, 25),
    Day(Recipe(5, 6, 10, 4, "rrmf rkGrm rrkGrm"), 15, 14),
    Day(Recipe(4, 7, 8, 4, "r>rm>r r>rm>rf r>kG>rm"), 18, 8),
    Day(Recipe(5, 6, 11, 3, "rurmr urmrr rurmf"), 20, 4),
    Day(Recipe(5, 6, 12, 3, "rkuGrmf ruDrmf rku>Grm"), 23, 2),
    Day(Recipe(5, 7, 15, 3, "rkuGrmf ruDrmrf rkuGrurf"), 28, 0),
)


def make_challenge(seed: int, difficulty: int) -> Search[Level]:
    rng, day, work = Rng(seed), DAYS[difficulty], 0
    best: tuple[int, Level] | None = None
    while best is None or work < WORK:
        recipe = day.recipe._replace(things=rng.choice(day.recipe.things.split()))
        signs, work = plant(rng, recipe), work + DRAFT_WORK
        yield
        if signs is None:
            continue
        rows = rows_of(signs, recipe.rows, recipe.cols)
        found = yield from survey(read_picture(rows), MOST_BOARDS, stop_at_win=True)
        work += len(found.steps)
        if _odds(found) < LEAST_ODDS:
            continue
        par = len(found.route)
        chance = yield from casual_chance(found, par)
        work += len(found.steps) // 2
        miss = abs(100 * chance // CERTAIN - day.percent) + 3 * max(0, day.par - par)
        if best is None or miss < best[0]:
            limit = min(par * 3 // 2 + 2, LONGEST_CHALLENGE)
            best = miss, Level(rows, (Goal("food", 0),), par, limit, found.route)
    return best[1]


def _odds(found: Survey) -> int:
    """One in this many random players follows the route."""
    odds, number = 1, 0
    for direction in found.route:
        odds *= len(found.steps[number])
        number = dict(found.steps[number])[direction]
    return odds
