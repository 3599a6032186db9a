"""Makes the daily challenge: gold to collect in few matches. Its results must never change.

It deals a small table, explores it to the depth of the day's par, and only then chooses the gold:
stones that no shorter route collects, and that random play seldom does.
"""

from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.levels import Level
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.mahjong.ai.routes import Explorer
from py_scripts.mahjong.rules.faces import SUITS, faces_in
from py_scripts.mahjong.rules.puzzle_board import PuzzleBoard, Setting
from py_scripts.mahjong.rules.puzzle_text import rows_of
from py_scripts.mahjong.rules.small_tables import small_table
from py_scripts.mahjong.rules.table import Stones, Table, both, each


class Recipe(NamedTuple):
    ground: int
    raised: int
    par: int
    gold: int
    luck: float  # the most that random play may earn of gold medals
    locks: int = 0
    has_ember: bool = False


RECIPES = (
    Recipe(20, 0, 5, 2, 0.035),
    Recipe(22, 2, 6, 2, 0.03),
    Recipe(22, 4, 6, 3, 0.02, locks=2),
    Recipe(24, 4, 7, 3, 0.015, has_ember=True),
    Recipe(26, 4, 8, 3, 0.01, locks=3),
    Recipe(26, 6, 9, 4, 0.005, locks=2, has_ember=True),
)
OPENING_PAIRS = range(3, 7)
MOST_POSITIONS = 700
GOLD_TRIES = 24
DEALS_A_TABLE = 40  # after that many, the table may be too open or too tight
SPARE_MOVES = 4


def make_challenge(seed: int, difficulty: int) -> Search[Level]:
    recipe, rng = RECIPES[difficulty], Rng(seed)
    while True:
        table = Table(small_table(recipe.ground, recipe.raised, rng))
        for _ in range(DEALS_A_TABLE):
            yield
            if level := (yield from _level_of(_dealt(table, recipe, rng), recipe, rng)):
                return level


def _level_of(setting: Setting, recipe: Recipe, rng: Rng) -> Search[Level | None]:
    if len(setting.pairs(setting.table.everything)) not in OPENING_PAIRS:
        return None
    explorer = Explorer(setting, setting.table.everything)
    for _ in range(recipe.par):
        if explorer.size > MOST_POSITIONS:
            return None
        yield from explorer.deepen()
    return (yield from _with_gold(explorer, recipe, rng))


def _dealt(table: Table, recipe: Recipe, rng: Rng) -> Setting:
    size, kinds = len(table.places), rng.shuffled(faces_in(len(SUITS)))
    faces = tuple(rng.shuffled([kinds[stone // 4] for stone in range(size)]))
    uncovered = rng.shuffled([stone for stone in range(size) if not table.above[stone]])
    uncovered.sort(key=lambda stone: table.is_free(stone, table.everything))
    locks = sum(1 << uncovered.pop() for _ in range(recipe.locks))
    keys = 1 << uncovered.pop(0) if locks else 0
    embers = ((uncovered[0], 3 + rng.below(recipe.par - 4)),) if recipe.has_ember else ()
    return Setting(table, faces, 0, keys, locks, embers)


def _with_gold(explorer: Explorer, recipe: Recipe, rng: Rng) -> Search[Level | None]:
    setting, last = explorer.setting, explorer.layers[-1]
    everything = setting.table.everything
    unfit = setting.keys | setting.locks | sum(1 << stone for stone, _ in setting.embers)
    unfit |= sum(1 << stone for stone in setting.free(everything))
    ends = [end for end in last if not setting.burnt(end) and not end & setting.keys]
    for end in rng.shuffled(ends)[:GOLD_TRIES]:
        yield
        route = explorer.route_to(end)
        taken = rng.shuffled(list(each(everything & ~end & ~unfit)))
        taken.sort(key=lambda stone: not both(route[-1]) >> stone & 1)
        gold: Stones = sum(1 << stone for stone in taken[: recipe.gold])
        if gold.bit_count() < recipe.gold or any(
            not present & gold for layer in explorer.layers[:-1] for present in layer
        ):
            continue
        if sum(chance for present, chance in last.items() if not present & gold) <= recipe.luck:
            board = PuzzleBoard(setting._replace(gold=gold), everything)
            moves = tuple(str(board.match_of(pair)) for pair in route)
            goals = (Goal("gold", recipe.gold),)
            return Level(rows_of(board), goals, recipe.par, recipe.par + SPARE_MOVES, moves)
    return None
