"""The hint: plays each move and the best tap after it, on several guesses at the new tiles.

The guesses come from seeds of its own, never from the round's, so it knows no more than a player.
"""

from collections.abc import Callable, Mapping

from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.dealer import lowest_spawn, refill
from py_scripts.merge.rules.grid import Tiles
from py_scripts.merge.rules.moves import Move

GUESSES = 4
NO_MERGE = -60
PAIR_WORTH = (NO_MERGE, -12, -4, 0)  # by the number of equal neighbours; more adds nothing
TOP_WORTH = 16  # for each doubling of the best tile
SUM_WORTH = 128  # for as much value on the board as its best tile has
STRANDED_COST = 4
CHARGE_COST = {"tap": 0, "hammer": 6, "swap": 2, "shuffle": 0}


def best_move(board: Board) -> Search[Move | None]:
    unit = max(board.tiles)
    return best_by(board, GUESSES, lambda after: outlook(after, unit), CHARGE_COST)


def best_by(
    board: Board, guesses: int, worth: Callable[[Board], int], costs: Mapping[str, int]
) -> Search[Move | None]:
    """A tap while there is one, and else the power-up that helps most.

    The new tiles are unknown, so each move's worth is summed over some guesses at them.
    """
    legal = board.moves()
    best: tuple[int, Move] | None = None
    for move in [move for move in legal if move.action == "tap"] or legal:
        total = 0
        for guess in range(guesses):
            after, _ = board._replace(chance=guess).play(move)
            if move.action == "swap" and not board.grid.has_merge(after.tiles):
                break
            total += worth(after) - costs[move.action]
            yield
        else:
            if best is None or total > best[0]:
                best = total, move
    return best[1] if best else None


def outlook(board: Board, unit: int) -> int:
    """What the board is worth after its best tap."""
    grid, worths = board.grid, []
    for index in grid.mergeable(board.tiles):
        tiles = grid.merged(board.tiles, grid.cluster(board.tiles, index))
        grid.drop(tiles)
        refill(tiles, board.is_rising, Rng(board.chance))
        worths.append(safety(board, tiles) + progress(tiles, unit))
    stopped = safety(board, board.tiles) + progress(board.tiles, unit) + NO_MERGE
    return max(worths, default=stopped)


def safety(board: Board, tiles: Tiles) -> int:
    """Tiles beside their like, merges in hand, and none too small to find a partner."""
    ranks = [value.bit_length() for value in tiles]
    steps = [abs(ranks[a] - ranks[b]) for a, b in board.grid.pairs]
    lowest = lowest_spawn(tiles, board.is_rising)
    stranded = sum([value < lowest for value in tiles])
    merges = PAIR_WORTH[min(steps.count(0), len(PAIR_WORTH) - 1)]
    return merges - sum(steps) - STRANDED_COST * stranded


def progress(tiles: Tiles, unit: int) -> int:
    """Safety alone would merge big clusters for ever, which throws their value away."""
    return TOP_WORTH * max(tiles).bit_length() + SUM_WORTH * sum(tiles) // unit
