"""What TenTrix adds to a Session: the mode that comes first, and how tense it is."""

from py_scripts.core.host import Host
from py_scripts.tentrix.rules.board import Board, Move


class TenTrixHost(Host[Move]):
    first_options = "scoring=streak"

    @property
    def intensity(self) -> float:
        """Rises as the board fills, and with a streak."""
        board: Board = self.table.board
        streak = board.streak.length if board.streak else 0
        return max(board.blocks.bit_count() / 60, 0.15 + 0.15 * streak)


HOST = TenTrixHost
