"""Outlines on the board: the ghost of a piece, a hint, and the chosen slot of the tray."""

from enum import IntEnum

from py_scripts.app.board.pieces import Piece, Rgba
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.grid import SIDE, Cell
from py_scripts.tentrix.view.layout import PAD, Layout, is_on_board
from py_scripts.tentrix.view.palette import GOLD, RED, WHITE
from py_scripts.tentrix.view.table import centre_of

UNDER_HAND, OVER_HAND = 0.4, 1.8


class Mark(IntEnum):
    """As mark.gdshader draws them. Each differs in shape as well as in colour."""

    FREE = 0  # filled
    REFUSED = 1  # striped
    BLOCKED = 2  # crossed out
    ADVISED = 3  # with a diamond
    PAD = 4


def cells_under(board: Board, move: Move) -> list[Cell]:
    """Leaves out what hangs over the board's edge."""
    shape = board.tray[move.slot]
    cells = [(move.row + row, move.col + col) for row, col in shape.cells] if shape else []
    return [cell for cell in cells if is_on_board(cell)]


def ghost(board: Board, move: Move) -> list[Piece]:
    cells = cells_under(board, move)
    if not board.refusal(move):
        return [_on(cell, Mark.FREE, WHITE) for cell in cells]
    taken = {(row, col) for row, col in cells if board.blocks >> SIDE * row + col & 1}
    return [_on(cell, Mark.BLOCKED if cell in taken else Mark.REFUSED, RED) for cell in cells]


def advice(board: Board, move: Move, layout: Layout) -> list[Piece]:
    cells = [_on(cell, Mark.ADVISED, GOLD) for cell in cells_under(board, move)]
    return [*cells, ring(move.slot, layout, GOLD)]


def ring(slot: int, layout: Layout, color: Rgba = WHITE) -> Piece:
    x, z = layout.middle_of(slot)
    return Piece((x, UNDER_HAND, z), color, data=(Mark.PAD, 0, 0), size=(PAD, 1, PAD))


def _on(cell: Cell, mark: Mark, color: Rgba) -> Piece:
    height = OVER_HAND if mark is Mark.BLOCKED else UNDER_HAND
    return Piece(centre_of(cell, height), color, data=(mark, 0, 0))
