"""What Merge and Double adds to a Session: the mode that comes first, and how tense it is."""

from py_scripts.core.host import Host
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.moves import Move


class MergeHost(Host[Move]):
    first_options = self_test_options = "spawn=climb"

    @property
    def intensity(self) -> float:
        """Rises with the highest tile, and when few tiles can merge."""
        board: Board = self.table.board
        height = (board.best.bit_length() - 3) / 14
        return max(height, 1.1 - len(board.grid.mergeable(board.tiles)) / 8)


HOST = MergeHost
