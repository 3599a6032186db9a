"""The board of a journey level or a challenge. It has no chance: all that will drop is in view.

- Each column has a queue above it. When that runs out, the column stays short.
- A rock falls like a tile and never merges. It breaks when a tile beside it is tapped.
- A frozen tile hangs where it is and holds up those above it, until it is part of a merge.
- A pocket under a column takes one tile of its value from the bottom row.
"""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.text import Cause, InputError, phrase
from py_scripts.merge.rules.board import Charges
from py_scripts.merge.rules.grid import GAP, Cell, Grid, swapped
from py_scripts.merge.rules.moves import (
    Crumbled,
    Event,
    Fell,
    Merged,
    Move,
    NewBest,
    Path,
    Pocketed,
    Refilled,
    Smashed,
    Swapped,
    Thawed,
    hammer,
    none_left,
    swap,
    tap,
)

ROCK = 1
NO_CHARGES = Charges(0, 0, 0)


class Puzzle(NamedTuple):
    grid: Grid
    tiles: tuple[int, ...]  # a value, a ROCK or a GAP
    queues: tuple[tuple[int, ...], ...]  # for each column, the next to drop first
    pockets: tuple[int, ...]  # for each column, the value that its pocket takes, or GAP
    filled: frozenset[int] = frozenset()  # the columns whose pockets have their tile
    frozen: frozenset[int] = frozenset()  # indexes into `tiles`
    charges: Charges = NO_CHARGES
    best: int = 0  # the highest tile that a merge has made
    score: int = 0

    def value_at(self, cell: Cell) -> int:
        return self.tiles[self.grid.index_of[cell]]

    def cluster(self, cell: Cell) -> list[Cell]:
        """The cell, then those that a tap on it would merge into it."""
        if self.value_at(cell) <= ROCK:
            return [cell]
        joined = self.grid.cluster(self.tiles, self.grid.index_of[cell])
        return [self.grid.cells[index] for index in joined]

    def drag(self, start: Cell, end: Cell) -> Move:
        """What dragging a tile means: a tap on an equal neighbour, else a swap."""
        return tap(end) if end in self.cluster(start)[1:] else swap(start, end)

    @property
    def pieces(self) -> list[int]:
        """The tiles and rocks that are on the board or still to drop."""
        return [value for part in (self.tiles, *self.queues) for value in part if value]

    @property
    def open_pockets(self) -> list[int]:
        return [value for col, value in enumerate(self.pockets) if value and col not in self.filled]

    def moves(self) -> list[Move]:
        """A swap is listed once, with its upper or left tile first."""
        tiles, cells, pairs = self.tiles, self.grid.cells, self.grid.pairs
        joined = {index for a, b in pairs if tiles[a] == tiles[b] > ROCK for index in (a, b)}
        legal = [tap(cells[index]) for index in sorted(joined)]
        if self.charges.hammer:
            legal += [hammer(cell) for cell, value in zip(cells, tiles, strict=True) if value]
        if self.charges.swap:
            legal += [swap(cells[a], cells[b]) for a, b in pairs if not self._swap_refusal(a, b)]
        return legal

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, if it is."""
        for row, col in move.cells:
            if (row, col) not in self.grid.index_of or self.value_at((row, col)) == GAP:
                return Cause("there is no tile at {row} {col}", row=row, col=col)
        if move.action == "tap":
            if self.value_at(move.cells[0]) == ROCK:
                return phrase("a rock can't merge: tap a tile beside it")
            return (
                None
                if self.cluster(move.cells[0])[1:]
                else phrase("the tile has no equal neighbour")
            )
        if not self.charges.of(move.action):
            return none_left(move.action)
        if move.action == "swap":
            return self._swap_refusal(*[self.grid.index_of[cell] for cell in move.cells])
        return None

    def play(self, move: Move) -> tuple[Puzzle, list[Event]]:
        if refusal := self.refusal(move):
            raise InputError(refusal)
        events: list[Event] = []
        return self.after(move, events), events

    def after(self, move: Move, events: list[Event] | None = None) -> Puzzle:
        """Plays a move that is known to be legal. A search passes no `events`, which is quicker."""
        grid, old, queues, pockets, filled, frozen, charges, best, score = self
        index = grid.index_of[move.cells[0]]
        if move.action == "tap":
            gone = grid.cluster(old, index)
            tiles = grid.merged(old, gone)
            best, score = max(best, tiles[index]), score + tiles[index] * (len(gone) - 1)
            if events is not None:
                events += self._merge_events(gone)
            for near in grid.neighbours[index]:
                if tiles[near] == ROCK:
                    tiles[near] = GAP
        elif move.action == "hammer":
            gone, tiles, charges = [index], list(old), charges.plus("hammer", -1)
            tiles[index] = GAP
            if events is not None:
                events += [*self._thaws(gone), Smashed(move.cells[0], old[index])]
        else:
            other = grid.index_of[move.cells[1]]
            gone, tiles, charges = [], swapped(old, index, other), charges.plus("swap", -1)
            if events is not None:
                events.append(Swapped([self._path(index, other), self._path(other, index)]))
        if frozen:
            frozen = frozen.difference(gone)
        queues = settle(grid, tiles, queues, frozen, events)
        for col, wanted in enumerate(pockets):
            bottom = len(tiles) - grid.size + col
            if wanted and tiles[bottom] == wanted and col not in filled and bottom not in frozen:
                tiles[bottom], filled = GAP, filled | {col}
                if events is not None:
                    events.append(Pocketed(grid.cells[bottom], wanted))
                queues = settle(grid, tiles, queues, frozen, events)
        return Puzzle(grid, tuple(tiles), queues, pockets, filled, frozen, charges, best, score)

    def _swap_refusal(self, a: int, b: int) -> str | None:
        if b not in self.grid.neighbours[a] or GAP in (self.tiles[a], self.tiles[b]):
            return phrase("only neighbours can be swapped")
        if a in self.frozen or b in self.frozen:
            return phrase("a frozen tile can't be swapped")
        return phrase("equal tiles can't be swapped") if self.tiles[a] == self.tiles[b] else None

    def _merge_events(self, cluster: list[int]) -> list[Event]:
        cells, index = self.grid.cells, cluster[0]
        value, paths = 2 * self.tiles[index], [self._path(other, index) for other in cluster[1:]]
        rocks = [near for near in self.grid.neighbours[index] if self.tiles[near] == ROCK]
        return [
            *self._thaws(cluster),
            Merged(paths, cells[index], value, value * len(paths)),
            *[NewBest(value)] * (value > self.best),
            *[Crumbled(cells[rock]) for rock in rocks],
        ]

    def _thaws(self, indexes: list[int]) -> list[Thawed]:
        return [Thawed(self.grid.cells[index]) for index in indexes if index in self.frozen]

    def _path(self, start: int, end: int) -> Path:
        return Path(self.grid.cells[start], self.grid.cells[end], self.tiles[start])


def settle(
    grid: Grid,
    tiles: list[int],
    queues: tuple[tuple[int, ...], ...],
    frozen: frozenset[int],
    events: list[Event] | None = None,
) -> tuple[tuple[int, ...], ...]:
    """Lets tiles fall, in place, and fills each column from its queue. Gives the queues left."""
    size, cells = grid.size, grid.cells
    falls, arrivals, left = [], [], list(queues)
    for col, queue in enumerate(queues):
        if GAP not in tiles[col::size]:
            continue
        end = len(tiles) - size + col
        for start in range(end, -1, -size):
            if start in frozen:
                end = start - size
            elif value := tiles[start]:
                if start != end:
                    tiles[end], tiles[start] = value, GAP
                    if events is not None:
                        falls.append(Path(cells[start], cells[end], value))
                end -= size
        taken = 0
        while end >= 0 and taken < len(queue):
            tiles[end] = queue[taken]
            if events is not None:
                arrivals.append(Path((-1 - taken, col), cells[end], queue[taken]))
            end, taken = end - size, taken + 1
        left[col] = queue[taken:]
    if events is not None:
        events += [Fell(falls)] * bool(falls) + [Refilled(arrivals)] * bool(arrivals)
    return tuple(left)
