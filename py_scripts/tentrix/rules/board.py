"""The rules of TenTrix: place the tray's pieces, and full rows and columns clear."""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.rng import Rng
from py_scripts.core.text import Cause, InputError
from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.dealer import SLOTS, classic_tray, leaning_tray
from py_scripts.tentrix.rules.grid import SIDE, Blocks, Cell
from py_scripts.tentrix.rules.shapes import COLOURS, Colour, Shape
from py_scripts.tentrix.rules.streak import EMPTY_BOARD_POINTS, Streak
from py_scripts.tentrix.rules.terrain import PLAIN, Terrain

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
    blocks: dict[Cell, Colour]  # all that vanish, those just placed too
    points: int

    @property
    def lines(self) -> int:
        return len(self.rows) + len(self.cols)


class Struck(NamedTuple):
    """What a clear did to a puzzle's special blocks."""

    gems: tuple[Cell, ...]  # collected
    ice: tuple[Cell, ...]  # broken
    bombs: tuple[Cell, ...]  # set off


class Streaked(NamedTuple):
    length: int


class StreakEnded(NamedTuple):
    length: int


class Emptied(NamedTuple):
    """A clear left no block on the board, in a streak round or a puzzle."""

    points: int


class Dealt(NamedTuple):
    tray: Tray


Event = Placed | Cleared | Struck | Streaked | StreakEnded | Emptied | Dealt


def line_points(lines: int) -> int:
    """10, 30, 60, 100..."""
    return 5 * lines * (lines + 1)


class Tally(NamedTuple):
    """What a puzzle's goals read."""

    gems: int = 0
    at_once: int = 0  # the most lines that one piece has cleared


class Board(NamedTuple):
    is_fair: bool
    chance: int  # the state of the dealer's Rng
    blocks: Blocks = 0
    painted: tuple[Blocks, ...] = (0,) * len(COLOURS)  # the blocks of each colour
    tray: Tray = EMPTY_TRAY
    score: int = 0
    # With `scoring=streak`:
    streak: Streak | None = None
    trays_left: int | None = None  # still to be dealt
    # In a puzzle:
    run: tuple[Shape, ...] | None = None  # the pieces that come after the tray, instead of deals
    terrain: Terrain = PLAIN
    tally: Tally = Tally()

    def __str__(self) -> str:
        pieces = " ".join(shape.text if shape else "-" for shape in self.tray)
        if self.run is None:
            return f"{grid.drawing(self.blocks)} | {pieces}"
        run = " ".join(shape.text for shape in self.run)
        return f"{self.terrain.drawing(self.blocks)} | {pieces} | {run or '-'}"

    @property
    def status(self) -> Status:
        if any(map(self.fits, range(SLOTS))):
            return "playing"
        return "won" if self.trays_left == 0 and self.tray == EMPTY_TRAY else "lost"

    @property
    def taken(self) -> Blocks:
        """The cells where no piece can go."""
        return self.blocks | self.terrain.holes

    @property
    def colours(self) -> dict[Cell, Colour]:
        """Every block on the board."""
        return _colours(self.painted, self.blocks)

    def fits(self, slot: int) -> bool:
        """Whether the slot holds a piece that has a place."""
        shape = self.tray[slot]
        return shape is not None and shape.spots(self.taken) != 0

    def moves_of(self, slot: int) -> list[Move]:
        shape = self.tray[slot]
        spots = shape.spots(self.taken) if shape else 0
        return [Move(slot, row, col) for row, col in grid.cells(spots)]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, if it is. Its row and column may lie off the board."""
        shape = self.tray[move.slot] if 0 <= move.slot < SLOTS else None
        if shape is None:
            return Cause("slot {slot} holds no piece", slot=move.slot)
        is_inside = 0 <= move.row <= SIDE - shape.height and 0 <= move.col <= SIDE - shape.width
        if not is_inside or shape.blocks << move.spot & self.terrain.holes:
            return Cause(
                "the piece would stick out of the board at {row} {col}", row=move.row, col=move.col
            )
        if overlap := shape.blocks << move.spot & self.blocks:
            row, col = grid.cells(overlap)[0]
            return Cause("the piece would overlap the block at {row} {col}", row=row, col=col)
        return None

    def would_clear(self, move: Move) -> Cleared | None:
        """What a legal move would clear. It deals nothing, so a drag can ask at every cell."""
        _, events = self._with(self._piece_for(move), move)._cleared()
        return next((event for event in events if isinstance(event, Cleared)), None)

    def place(self, move: Move) -> tuple[Board, list[Event]]:
        shape = self._piece_for(move)
        cells = tuple([(move.row + row, move.col + col) for row, col in shape.cells])
        after, clearing = self._with(shape, move)._cleared()
        events = [Placed(move, shape, cells, len(cells)), *clearing]
        if after.tray == EMPTY_TRAY and (after := after.dealt()).tray != EMPTY_TRAY:
            events.append(Dealt(after.tray))
        return after, events

    def dealt(self) -> Board:
        """With the next tray. It stays empty once a run or a streak round has no more."""
        if self.run is not None:
            return self._replace(tray=(*self.run, *EMPTY_TRAY)[:SLOTS], run=self.run[SLOTS:])
        if self.trays_left == 0:
            return self
        rng, lean_by = Rng(self.chance), 0 if self.streak is None else self.score
        tray = leaning_tray(self.blocks, rng, lean_by) if self.is_fair else classic_tray(rng)
        trays_left = None if self.trays_left is None else self.trays_left - 1
        return self._replace(tray=tuple(tray), chance=rng.state, trays_left=trays_left)

    def _piece_for(self, move: Move) -> Shape:
        if refusal := self.refusal(move):
            raise InputError(refusal)
        shape = self.tray[move.slot]
        assert shape is not None
        return shape

    def _with(self, shape: Shape, move: Move) -> Board:
        """The piece has left the tray and lies on the board. Nothing has cleared yet."""
        painted = list(self.painted)
        painted[COLOURS.index(shape.colour)] |= shape.blocks << move.spot
        return self._replace(
            blocks=self.blocks | shape.blocks << move.spot,
            painted=tuple(painted),
            tray=(*self.tray[: move.slot], None, *self.tray[move.slot + 1 :]),
            score=self.score + len(shape.cells),
        )

    def _cleared(self) -> tuple[Board, list[Event]]:
        rows, cols = self.terrain.full_lines(self.blocks)
        if not (rows or cols):
            return self._missed()
        struck = self.terrain.struck(self.blocks, rows, cols)
        blocks, terrain = self.terrain.after(self.blocks, struck)
        streak = self.streak and self.streak.after(has_cleared=True)
        lines = rows.bit_count() + cols.bit_count()
        points = line_points(lines) * (streak.length if streak else 1)
        cleared = Cleared(
            tuple(row for row, _ in grid.cells(rows)),
            tuple(grid.indexes(cols)),
            _colours(self.painted, self.blocks ^ blocks),
            points,
        )
        events: list[Event] = [cleared]
        tally = self.tally
        if self.run is not None:
            changes = (before ^ now for before, now in zip(self.terrain, terrain, strict=True))
            _, gems, ice, bombs = map(grid.cells, changes)
            events.append(Struck(gems, ice, bombs))
            tally = Tally(tally.gems + len(gems), max(tally.at_once, lines))
        if streak:
            events.append(Streaked(streak.length))
        if not blocks and (streak or self.run is not None):
            events.append(emptied := Emptied(EMPTY_BOARD_POINTS if streak else 0))
            points += emptied.points
        after = self._replace(
            blocks=blocks,
            painted=tuple([of_colour & blocks for of_colour in self.painted]),
            score=self.score + points,
            streak=streak,
            terrain=terrain,
            tally=tally,
        )
        return after, events

    def _missed(self) -> tuple[Board, list[Event]]:
        if self.streak is None or not self.streak.length:
            return self, []
        streak = self.streak.after(has_cleared=False)
        events: list[Event] = [] if streak.length else [StreakEnded(self.streak.length)]
        return self._replace(streak=streak), events


def _colours(painted: tuple[Blocks, ...], among: Blocks) -> dict[Cell, Colour]:
    return {
        cell: colour
        for colour, blocks in zip(COLOURS, painted, strict=True)
        for cell in grid.cells(blocks & among)
    }
