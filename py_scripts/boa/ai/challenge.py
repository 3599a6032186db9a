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

MOST_BOARDS = 600  # a draft with more is too loose to be a puzzle
WORK = 4000  # in boards, for all drafts together
DRAFT_WORK = 40
LEAST_ODDS = 100  # against following the route by chance


class Day(NamedTuple):
    recipe: Recipe  # its `things` are the choices, between spaces
    par: int  # the least that is wanted
    percent: int  # of casual players who should win


DAYS = (
    Day(Recipe(5, 5, 7, 3, "rrm rmr rrr"), 14, 50),
    Day(Recipe(5, 6, 10, 5, "rrf kGrm krGm"), 17, 30),
    Day(Recipe(5, 6, 10, 3, "rurm urmr uurf"), 19, 18),
    Day(Recipe(5, 6, 8, 4, "r>r>>f >r>m>r r>kG>m"), 21, 10),
    Day(Recipe(5, 7, 11, 4, "k>uGrf kr>G>uf rukG>m"), 24, 5),
    Day(Recipe(5, 7, 11, 4, "ru>Dr>f r>uDkGf k>rDGuf"), 28, 1),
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
        found = yield from survey(read_picture(rows), MOST_BOARDS)
        work += len(found.steps)
        if _odds(found) < LEAST_ODDS:
            continue
        par = len(found.route)
        chance = (yield from casual_chance(found)) if found.is_whole else CERTAIN
        miss = abs(100 * chance // CERTAIN - day.percent) + 6 * max(0, day.par - par)
        if best is None or miss < best[0]:
            limit = min(2 * par, LONGEST_CHALLENGE)
            best = miss, Level(rows, (Goal("food", 0),), par, limit, found.route)
    return best[1]


def _odds(found: Survey) -> int:
    """One in this many random players follows the route."""
    odds, number = 1, 0
    for direction in found.route:
        odds *= len(found.steps[number])
        number = dict(found.steps[number])[direction]
    return odds
