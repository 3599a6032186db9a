"""The daily challenge: one of the journey's ideas, on a board that grows through the week."""

from py_scripts.core.levels import Level
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.tentrix.ai.routes import Finder
from py_scripts.tentrix.rules.maker import Made, Recipe, make, rectangle
from py_scripts.tentrix.rules.notation import puzzle_lines

DIAMOND = "xx...xx/x.....x/......./......./......./x.....x/xx...xx"
RING = "......./......./..xxx../..xxx../......./......."
PILLARS = "......./.x...x./......./...x.../......./.x...x./......."
SIX, SEVEN = rectangle(6, 6), rectangle(7, 7)
WEEK = (  # from Monday to Saturday
    (Recipe(SIX, 4, 2, gems=4), Recipe(SIX, 4, 2, gems=4, bombs=1)),
    (Recipe(SIX, 4, 2, gems=4, ice=2), Recipe(RING, 4, 2, gems=5)),
    (Recipe(SIX, 4, 2, gems=3, at_once=3), Recipe(DIAMOND, 5, 2, gems=6)),
    (Recipe(SEVEN, 5, 2, gems=6, bombs=1), Recipe(PILLARS, 6, 2, gems=6, ice=2)),
    (Recipe(SEVEN, 6, 1, gems=7, ice=2), Recipe(SIX, 5, 1, is_sweep=True)),
    (Recipe(DIAMOND, 7, 1, gems=8, ice=2), Recipe(SEVEN, 7, 1, gems=9, ice=2, bombs=1)),
)
SHORTEST_ROUTE, SHORTCUT_WIDTH, RANDOM_TRIES = 4, 4, 8


def challenge(seed: int, difficulty: int) -> Search[Level]:
    """Takes the first puzzle that luck does not win and that has no easy shortcut."""
    rng = Rng(seed)
    recipe = rng.choice(WEEK[difficulty])
    while True:
        yield
        if made := make(recipe, rng):
            finder = Finder(made.board, made.goals)
            route = (yield from finder.search(SHORTCUT_WIDTH, recipe.steps - 1)).route or made.route
            is_long = len(route) >= max(SHORTEST_ROUTE, recipe.steps - 1)
            if is_long and not (yield from _is_won_by_luck(finder, rng)):
                return level_of(made._replace(route=route))


def level_of(made: Made) -> Level:
    board, goals, route = made
    pieces = sum(map(bool, board.tray)) + len(board.run or ())
    return Level(puzzle_lines(board), goals, len(route), pieces, tuple(map(str, route)))


def _is_won_by_luck(finder: Finder, rng: Rng) -> Search[bool]:
    for _ in range(RANDOM_TRIES):
        yield
        if finder.wins_at_random(rng):
            return True
    return False
