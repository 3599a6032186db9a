"""What a puzzle's goals count, and the fewest moves in which they could be met."""

from collections.abc import Sequence

from py_scripts.core.goals import Counts, Goal
from py_scripts.merge.rules.dealer import SMALLEST
from py_scripts.merge.rules.puzzle import ROCK, Puzzle

NEVER = 1000


def counts_of(board: Puzzle) -> Counts:
    pieces = board.pieces
    return {
        "score": board.score,
        "tile": board.best,
        "pockets": len(board.open_pockets),
        "rocks": pieces.count(ROCK),
        "ice": len(board.frozen),
        "tiles": len(pieces),
    }


def fewest_moves(board: Puzzle, goals: Sequence[Goal]) -> int:
    """0 for a won board. For any other, a count that ignores where the tiles are: no win is
    shorter, and with NEVER there is none."""
    pieces, fewest = board.pieces, 0
    for kind, value in goals:
        if kind == "tile":
            needed = 0 if board.best >= value else 1 + _merges_for([value // 2] * 2, pieces)
        elif kind == "pockets":
            wanted = board.open_pockets
            needed = max(1, _merges_for(wanted, pieces) * (value == 0)) * (len(wanted) > value)
        elif kind == "tiles":
            needed = _moves_to_leave(value, board, pieces)
        elif kind == "score":
            needed = board.score < value
        else:
            needed = (len(board.frozen) if kind == "ice" else pieces.count(ROCK)) > value
        fewest = max(fewest, needed)
    return min(int(fewest), NEVER)


def _merges_for(wanted: Sequence[int], pieces: Sequence[int]) -> int:
    """Each tile that is missing takes one merge, and two tiles of half its value."""
    merges = missing = 0
    value = max(wanted, default=0)
    while value >= SMALLEST:
        missing = max(0, 2 * missing + wanted.count(value) - pieces.count(value))
        merges, value = merges + missing, value // 2
    return NEVER if missing else merges


def _moves_to_leave(count: int, board: Puzzle, pieces: Sequence[int]) -> int:
    """To leave one tile, each value but the highest needs a merge of its own."""
    if len(pieces) <= count:
        return 0
    tiles = [value for value in pieces if value != ROCK]
    if count != 1 or board.charges.hammer or board.open_pockets or not tiles:
        return 1
    lowest, highest = min(tiles), max(tiles)
    if len(tiles) > 1 and tiles.count(lowest) == 1:
        return NEVER
    return highest.bit_length() - lowest.bit_length() + 1
