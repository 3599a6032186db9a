"""Outlines on the board: the ghost of a piece, a hint, and the chosen slot of the tray."""

from collections.abc import Iterator
from enum import IntEnum

from godot import onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba, rgba
from py_scripts.tentrix.rules.board import Move
from py_scripts.tentrix.rules.grid import SIDE, Cell
from py_scripts.tentrix.view.grip import NO_GRIP, Grip
from py_scripts.tentrix.view.jewels import centre_of
from py_scripts.tentrix.view.layout import is_on_board, middle_on_board
from py_scripts.tentrix.view.part import Part
from py_scripts.tentrix.view.turn import Turn


class Mark(IntEnum):
    """As mark.gdshader draws them. Each differs in shape as well as in colour."""

    FREE = 0  # filled
    REFUSED = 1  # striped
    BLOCKED = 2  # crossed out
    ADVISED = 3  # with a diamond
    PAD = 4


class TenTrixMarks(Part):
    outlines = onready(Pieces, "Outlines")

    def __init__(self) -> None:
        super().__init__()
        self.advised: Move | None = None
        self._advised_at = LONG_AGO

    def arrange(self) -> None:
        shown = list(self._advice(self.advised)) if self.advised else []
        if self.grip.chosen is not None:
            shown.append(self._ring(self.grip.chosen, rgba(self.skin.ghost)))
        shown += self._ghost(self.grip.aim) if self.grip.aim else ()
        if shown != self.outlines.shown:
            self.outlines.fill(shown)

    def lay_out(self, is_entrance: bool) -> None:
        self.advise(None)

    def follow(self, before: Grip) -> None:
        self.arrange()

    def animate(self, turn: Turn) -> None:
        self.grip = NO_GRIP
        self.advise(None)

    def advise(self, move: Move | None) -> None:
        self.advised, self._advised_at = move, self.outlines.now
        self.arrange()

    def _advice(self, move: Move) -> Iterator[Piece]:
        """The piece's outline glides from the tray to its place, as a finger should take it."""
        if shape := self.board.tray[move.slot]:
            (x, z), (to_x, to_z) = self.layout.middle_of(move.slot), middle_on_board(shape, move)
            gold, data = rgba(self.skin.prize), (Mark.ADVISED, x - to_x, z - to_z)
            for cell in self._cells_under(move):
                yield Piece(centre_of(cell), gold, self._advised_at, data)
            yield self._ring(move.slot, gold)

    def _ghost(self, move: Move) -> Iterator[Piece]:
        is_legal = not self.board.refusal(move)
        color = rgba(self.skin.ghost if is_legal else self.skin.refused)
        for row, col in self._cells_under(move):
            is_taken = self.board.taken >> SIDE * row + col & 1
            mark = Mark.FREE if is_legal else Mark.BLOCKED if is_taken else Mark.REFUSED
            yield Piece(centre_of((row, col)), color, data=(mark, 0, 0))

    def _ring(self, slot: int, color: Rgba) -> Piece:
        (x, z), pad = self.layout.middle_of(slot), self.layout.pad
        return Piece((x, 0, z), color, data=(Mark.PAD, 0, 0), size=(pad, 1, pad))

    def _cells_under(self, move: Move) -> list[Cell]:
        """Leaves out what hangs over the board's edge."""
        shape = self.board.tray[move.slot]
        cells = [(move.row + row, move.col + col) for row, col in shape.cells] if shape else []
        return [(row, col) for row, col in cells if is_on_board((col, row), self.layout.size)]
