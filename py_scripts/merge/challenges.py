"""Makes the daily challenge of Merge and Double. All devices must agree, so it is frozen."""

from functools import cache

from py_scripts.core.levels import Level
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.merge.ai.routes import RouteFinder
from py_scripts.merge.rules.aims import fewest_moves
from py_scripts.merge.rules.drafts import Drafted, Recipe, drafted
from py_scripts.merge.rules.moves import Move
from py_scripts.merge.rules.notation import puzzle_lines
from py_scripts.merge.rules.puzzle import Puzzle

PLAYOUTS = 40  # of a random player, none of which may win in par
SHORTCUT_NODES = 120

# For each day from Monday to Saturday, the kinds of puzzle that it draws from.
RECIPES = (
    (
        Recipe(4, 6, 128, spare=7, queue=2),
        Recipe(4, 6, 128, "pockets", spare=7, queue=2, pockets=1),
    ),
    (
        Recipe(4, 7, 256, spare=7, queue=2),
        Recipe(4, 6, 128, "tile rocks", spare=6, queue=2, rocks=2),
    ),
    (
        Recipe(4, 7, 256, "tile ice", spare=5, queue=3, ice=2),
        Recipe(4, 7, 64, "pockets", spare=9, queue=2, pockets=2),
    ),
    (
        Recipe(4, 8, 256, "tile rocks", spare=6, queue=2, rocks=3),
        Recipe(4, 7, 128, spare=8, queue=2, swaps=1),
    ),
    (
        Recipe(4, 9, 256, "pockets", spare=7, queue=2, pockets=2, rocks=2),
        Recipe(4, 8, 256, "tile ice", spare=7, queue=2, ice=2, hammers=1),
    ),
    (
        Recipe(4, 11, 1024, "tile ice rocks", spare=3, queue=3, rocks=2, ice=2),
        Recipe(4, 11, 512, "pockets", spare=6, queue=3, pockets=2, rocks=2, ice=1),
    ),
)


def challenge_of(seed: int, difficulty: int) -> Search[Level]:
    """Par is the drafted route, or a short cut if a brief search finds one."""
    rng = Rng(seed)
    recipe = rng.choice(RECIPES[difficulty])
    spare_nodes = 2 * SHORTCUT_NODES
    while True:
        draft = yield from drafted(recipe, rng)
        if draft is None:
            continue
        finder = RouteFinder(draft.goals, min(SHORTCUT_NODES, spare_nodes))
        spare_nodes -= finder.budget
        shortcut = yield from finder.shortest(draft.board, recipe.moves - 1)
        spare_nodes += max(0, finder.budget)
        draft = draft._replace(route=shortcut or draft.route)
        if len(draft.route) >= recipe.moves - 2 and not (yield from is_won_by_luck(draft, rng)):
            return level_of(draft)


def is_won_by_luck(draft: Drafted, rng: Rng) -> Search[bool]:
    moves_of = cache(Puzzle.moves)

    @cache
    def step(board: Puzzle, move: Move) -> tuple[Puzzle, int]:
        after = board.after(move)
        return after, fewest_moves(after, draft.goals)

    for _ in range(PLAYOUTS):
        yield
        board, needed, left = draft.board, 1, len(draft.route)
        while 0 < needed <= left and moves_of(board):
            (board, needed), left = step(board, rng.choice(moves_of(board))), left - 1
        if needed == 0:
            return True
    return False


def level_of(draft: Drafted) -> Level:
    """The limit leaves room for a win of one star."""
    par, rows = len(draft.route), tuple(puzzle_lines(draft.board))
    return Level(rows, draft.goals, par, par + max(1, par // 3) + 1, tuple(map(str, draft.route)))
