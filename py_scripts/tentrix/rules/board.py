"""The rules of TenTrix: place the tray's pieces, and full rows and columns clear."""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.rng import Rng
from py_scripts.core.text import InputError
from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.dealer import SLOTS, classic_tray, fair_tray
from py_scripts.tentrix.rules.grid import SIDE, Blocks, Cell
from py_scripts.tentrix.rules.shapes import COLOURS, Colour, Shape

Tray = tuple[Shape | None, ...]  # None in a used slot
EMPTY_TRAY: Tray = (None,) * SLOTS


class Move(NamedTuple):
    """The row and column are those of the top left of the piece's bounding box."""

    slot: int
    row: int
    col: int

    def __str__(self) -> str:
        return f"{self.slot} {self.row} {self.col}"

    @property
    def spot(self) -> int:
        return SIDE * self.row + self.col


class Placed(NamedTuple):
    move: Move
    shape: Shape
    cells: tuple[Cell, ...]
    points: int


class Cleared(NamedTuple):
    rows: tuple[int, ...]
    cols: tuple[int, ...]
    blocks: dict[Cell, Colour]  # those just placed too; a crossing is there once
    points: int


class Dealt(NamedTuple):
    tray: Tray


Event = Placed | Cleared | Dealt


def line_points(lines: int) -> int:
    """10, 30, 60, 100..."""
    return 5 * lines * (lines + 1)


class Board(NamedTuple):
    is_fair: bool
    chance: int  # the state of the dealer's Rng
    blocks: Blocks = 0
    painted: tuple[Blocks, ...] = (0,) * len(COLOURS)  # the blocks of each colour
    tray: Tray = EMPTY_TRAY
    score: int = 0

    def __str__(self) -> str:
        pieces = " ".join(shape.text if shape else "-" for shape in self.tray)
        return f"{grid.drawing(self.blocks)} | {pieces}"

    @property
    def status(self) -> Status:
        return "playing" if any(map(self.fits, range(SLOTS))) else "lost"

    @property
    def colours(self) -> dict[Cell, Colour]:
        """Every block on the board."""
        return _colours(self.painted, self.blocks)

    def fits(self, slot: int) -> bool:
        """Whether the slot holds a piece that has a place."""
        shape = self.tray[slot]
        return shape is not None and shape.spots(self.blocks) != 0

    def moves_of(self, slot: int) -> list[Move]:
        shape = self.tray[slot]
        spots = shape.spots(self.blocks) if shape else 0
        return [Move(slot, row, col) for row, col in grid.cells(spots)]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, if it is. Its row and column may lie off the board."""
        shape = self.tray[move.slot] if 0 <= move.slot < SLOTS else None
        if shape is None:
            return f"slot {move.slot} holds no piece"
        if not (0 <= move.row <= SIDE - shape.height and 0 <= move.col <= SIDE - shape.width):
            return f"the piece would stick out of the board at {move.row} {move.col}"
        if overlap := shape.blocks << move.spot & self.blocks:
            row, col = grid.cells(overlap)[0]
            return f"the piece would overlap the block at {row} {col}"
        return None

    def would_clear(self, move: Move) -> Cleared | None:
        """What a legal move would clear. It deals nothing, so a drag can ask at every cell."""
        shape = self._piece_for(move)
        return _clearing(*self._with(shape, move.spot))

    def place(self, move: Move) -> tuple[Board, list[Event]]:
        shape = self._piece_for(move)
        cells = tuple([(move.row + row, move.col + col) for row, col in shape.cells])
        events: list[Event] = [Placed(move, shape, cells, len(cells))]
        score = self.score + len(cells)
        blocks, painted = self._with(shape, move.spot)
        if cleared := _clearing(blocks, painted):
            events.append(cleared)
            score += cleared.points
            blocks ^= grid.full_lines(blocks)
            painted = tuple([of_colour & blocks for of_colour in painted])
        tray = (*self.tray[: move.slot], None, *self.tray[move.slot + 1 :])
        after = Board(self.is_fair, self.chance, blocks, painted, tray, score)
        if tray == EMPTY_TRAY:
            after = after.dealt()
            events.append(Dealt(after.tray))
        return after, events

    def dealt(self) -> Board:
        rng = Rng(self.chance)
        tray = fair_tray(self.blocks, rng) if self.is_fair else classic_tray(rng)
        return self._replace(tray=tuple(tray), chance=rng.state)

    def _piece_for(self, move: Move) -> Shape:
        if refusal := self.refusal(move):
            raise InputError(refusal)
        shape = self.tray[move.slot]
        assert shape is not None
        return shape

    def _with(self, shape: Shape, spot: int) -> tuple[Blocks, tuple[Blocks, ...]]:
        painted = list(self.painted)
        painted[COLOURS.index(shape.colour)] |= shape.blocks << spot
        return self.blocks | shape.blocks << spot, tuple(painted)


def _clearing(blocks: Blocks, painted: tuple[Blocks, ...]) -> Cleared | None:
    full = grid.full_lines(blocks)
    if not full:
        return None
    rows = tuple(row for row, _ in grid.cells(grid.full_rows(blocks)))
    cols = tuple(grid.indexes(grid.full_columns(blocks)))
    return Cleared(rows, cols, _colours(painted, full), line_points(len(rows) + len(cols)))


def _colours(painted: tuple[Blocks, ...], among: Blocks) -> dict[Cell, Colour]:
    return {
        cell: colour
        for colour, blocks in zip(COLOURS, painted, strict=True)
        for cell in grid.cells(blocks & among)
    }
