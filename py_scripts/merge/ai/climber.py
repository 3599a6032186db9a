"""The hint for Climb. It looks two taps ahead, and clears low tiles before the floor strands them.

Like the other hint, it guesses at the new tiles and never reads the round's own.
"""

from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.merge.ai.solver import best_by
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.climb import Climb, climb_after
from py_scripts.merge.rules.grid import Grid, Tiles
from py_scripts.merge.rules.moves import Move

GUESSES = 3
PAIR_WORTH = (-240, -48, -16, 0)  # by the number of equal neighbours; more adds nothing
STEP_COST = 4  # for each doubling between two neighbours
RANK_WORTH = 4  # for each doubling of each tile
STRANDED_COST = 24
HURRY_FROM = 8  # merges before a rise; from here a tile on the floor costs more with each merge
CHARGE_COST = {"tap": 0, "hammer": 24, "swap": 8, "shuffle": 0}


def best_climb(board: Board) -> Search[Move | None]:
    return best_by(board, GUESSES, outlook, CHARGE_COST)


def outlook(board: Board) -> int:
    """What the board is worth after its best tap."""
    assert board.climb
    grid, climb, worths = board.grid, climb_after(board.climb.merges + 1), []
    for index in grid.mergeable(board.tiles):
        tiles = grid.merged(board.tiles, grid.cluster(board.tiles, index))
        grid.drop(tiles)
        climb.refill(tiles, Rng(board.chance))
        worths.append(worth(grid, tiles, climb))
    return max(worths) if worths else worth(grid, board.tiles, board.climb) + PAIR_WORTH[0]


def worth(grid: Grid, tiles: Tiles, climb: Climb) -> int:
    """High tiles beside their like, merges in hand, and little on or under the floor."""
    ranks = [value.bit_length() for value in tiles]
    steps = [abs(ranks[a] - ranks[b]) for a, b in grid.pairs]
    floor = climb.floor
    stranded = sum([value < floor for value in tiles])
    hurry = tiles.count(floor) * (3 * max(0, HURRY_FROM - climb.left) // 2)
    merges = PAIR_WORTH[min(steps.count(0), len(PAIR_WORTH) - 1)]
    shape = RANK_WORTH * sum(ranks) - STEP_COST * sum(steps)
    return merges + shape - STRANDED_COST * stranded - hurry
