"""The rules of Merge and Double: a tap merges a cluster of equal tiles into the tapped one."""

from __future__ import annotations

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.rng import Rng
from py_scripts.core.text import Cause, InputError, phrase
from py_scripts.merge.rules.climb import FIRST_CLIMB_REWARD, Climb, climb_after
from py_scripts.merge.rules.dealer import has_twins, lowest_spawn, refill, shuffle_order
from py_scripts.merge.rules.grid import GAP, Cell, Grid, swapped
from py_scripts.merge.rules.moves import (
    POWERS,
    SHUFFLE,
    Earned,
    Event,
    Fell,
    FloorRose,
    Merged,
    Move,
    NewBest,
    Path,
    Power,
    Refilled,
    Shuffled,
    Smashed,
    Swapped,
    hammer,
    none_left,
    swap,
    tap,
)

FIRST_REWARD = 128


class Charges(NamedTuple):
    hammer: int = 1
    swap: int = 1
    shuffle: int = 1

    def of(self, power: Power) -> int:
        return self[POWERS.index(power)]

    def plus(self, power: Power, change: int) -> Charges:
        return self._replace(**{power: self.of(power) + change})


class Board(NamedTuple):
    grid: Grid
    is_rising: bool
    tiles: tuple[int, ...]
    chance: int  # the state of the dealer's Rng
    best: int  # the round's highest tile, even if a hammer has since removed it
    score: int = 0
    charges: Charges = Charges()
    rewards: int = 0  # how many charges the round has earned
    climb: Climb | None = None  # only with `spawn=climb`

    def __str__(self) -> str:
        return "/".join(" ".join(map(str, self.row(row))) for row in range(self.grid.size))

    def row(self, row: int) -> list[int]:
        return list(self.tiles[row * self.grid.size : (row + 1) * self.grid.size])

    def value_at(self, cell: Cell) -> int:
        return self.tiles[self.grid.index_of[cell]]

    def cluster(self, cell: Cell) -> list[Cell]:
        """The cell, then those that a tap on it would merge into it."""
        joined = self.grid.cluster(self.tiles, self.grid.index_of[cell])
        return [self.grid.cells[index] for index in joined]

    def drag(self, start: Cell, end: Cell) -> Move:
        """What dragging a tile means: a tap on an equal neighbour, else a swap."""
        is_equal = self._are_neighbours(start, end) and self.value_at(start) == self.value_at(end)
        return tap(end) if is_equal else swap(start, end)

    @property
    def status(self) -> Status:
        if self.grid.has_merge(self.tiles):
            return "playing"
        return "stuck" if any(map(self.could_help, POWERS)) else "lost"

    @property
    def next_reward(self) -> tuple[int, Power]:
        """The tile that earns the next charge, and of what."""
        first = FIRST_CLIMB_REWARD if self.climb else FIRST_REWARD
        return max(first, 2 * self.best), POWERS[self.rewards % len(POWERS)]

    @property
    def dropping(self) -> list[int]:
        """The values that new tiles have now."""
        lowest = lowest_spawn(self.tiles, self.is_rising)
        return self.climb.dropping if self.climb else [lowest, 2 * lowest]

    def could_help(self, power: Power) -> bool:
        """Whether the power-up has a charge and could bring a merge to a board without one."""
        if not self.charges.of(power):
            return False
        if power == "swap":
            pairs = self.grid.pairs
            return any(self.grid.has_merge(swapped(self.tiles, a, b)) for a, b in pairs)
        return power == "hammer" or has_twins(self.tiles)

    def moves(self) -> list[Move]:
        """A swap is listed once, with its upper or left tile first."""
        cells = self.grid.cells
        swaps = [swap(cells[a], cells[b]) for a, b in self.grid.pairs]
        every = [*map(tap, cells), *map(hammer, cells), *swaps, SHUFFLE]
        return [move for move in every if not self.refusal(move)]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, if it is."""
        size = self.grid.size
        for row, col in move.cells:
            if (row, col) not in self.grid.index_of:
                return Cause(
                    "there is no tile at {row} {col}: the board is {size}x{size}",
                    row=row,
                    col=col,
                    size=size,
                )
        if move.action == "tap":
            index = self.grid.index_of[move.cells[0]]
            values = [self.tiles[near] for near in self.grid.neighbours[index]]
            return (
                None if self.tiles[index] in values else phrase("the tile has no equal neighbour")
            )
        if not self.charges.of(move.action):
            return none_left(move.action)
        if move.action == "swap":
            return self._swap_refusal(*move.cells)
        if move.action == "shuffle" and not has_twins(self.tiles):
            return phrase("no shuffle can make a merge: all of the tiles differ")
        return None

    def play(self, move: Move) -> tuple[Board, list[Event]]:
        if refusal := self.refusal(move):
            raise InputError(refusal)
        indexes = [self.grid.index_of[cell] for cell in move.cells]
        if move.action == "tap":
            return self._tap(*indexes)
        paid = self._replace(charges=self.charges.plus(move.action, -1))
        if move.action == "hammer":
            return paid._hammer(*indexes)
        return paid._swap(*indexes) if move.action == "swap" else paid._shuffle()

    def _are_neighbours(self, one: Cell, other: Cell) -> bool:
        is_on_board = one in self.grid.index_of and other in self.grid.index_of
        return is_on_board and abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1

    def _swap_refusal(self, one: Cell, other: Cell) -> str | None:
        if not self._are_neighbours(one, other):
            return phrase("only neighbours can be swapped")
        if self.value_at(one) == self.value_at(other):
            return phrase("equal tiles can't be swapped: tap one to merge them")
        return phrase("the round is over: no swap makes a merge") if self.status == "lost" else None

    def _tap(self, index: int) -> tuple[Board, list[Event]]:
        cluster = self.grid.cluster(self.tiles, index)
        value = 2 * self.tiles[index]
        points = value * (len(cluster) - 1)
        paths = [self._path(other, index) for other in cluster[1:]]
        events: list[Event] = [Merged(paths, self.grid.cells[index], value, points)]
        after = self._replace(score=self.score + points)
        if value > self.best:
            after = after._with_best(value, events)
        if self.climb:
            climb = climb_after(self.climb.merges + 1)
            after = after._replace(climb=climb)
            if climb.floor > self.climb.floor:
                events.append(FloorRose(climb.floor))
        return after._settled(self.grid.merged(self.tiles, cluster), events), events

    def _with_best(self, value: int, events: list[Event]) -> Board:
        events.append(NewBest(value))
        needed, power = self.next_reward
        if value < needed:
            return self._replace(best=value)
        events.append(Earned(power))
        charges = self.charges.plus(power, 1)
        return self._replace(best=value, charges=charges, rewards=self.rewards + 1)

    def _hammer(self, index: int) -> tuple[Board, list[Event]]:
        events: list[Event] = [Smashed(self.grid.cells[index], self.tiles[index])]
        tiles = list(self.tiles)
        tiles[index] = GAP
        return self._settled(tiles, events), events

    def _swap(self, a: int, b: int) -> tuple[Board, list[Event]]:
        after = self._replace(tiles=tuple(swapped(self.tiles, a, b)))
        return after, [Swapped([self._path(a, b), self._path(b, a)])]

    def _shuffle(self) -> tuple[Board, list[Event]]:
        rng = Rng(self.chance)
        order = shuffle_order(self.grid, self.tiles, rng)
        after = self._replace(tiles=tuple(self.tiles[start] for start in order), chance=rng.state)
        return after, [Shuffled([self._path(start, end) for end, start in enumerate(order)])]

    def _settled(self, tiles: list[int], events: list[Event]) -> Board:
        """Tiles fall into the gaps, and new ones fill each column from the top."""
        cells, rng = self.grid.cells, Rng(self.chance)
        if falls := self.grid.drop(tiles):
            events.append(Fell([Path(cells[a], cells[b], tiles[b]) for a, b in falls]))
        gaps = self.climb.refill(tiles, rng) if self.climb else refill(tiles, self.is_rising, rng)
        depth = {col: row + 1 for row, col in map(cells.__getitem__, gaps)}
        paths = []
        for index in gaps:
            row, col = cells[index]
            paths.append(Path((row - depth[col], col), (row, col), tiles[index]))
        events.append(Refilled(paths))
        return self._replace(tiles=tuple(tiles), chance=rng.state, best=max(self.best, *tiles))

    def _path(self, start: int, end: int) -> Path:
        return Path(self.grid.cells[start], self.grid.cells[end], self.tiles[start])
