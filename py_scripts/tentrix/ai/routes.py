"""Finds ways to win a puzzle. It works on bit masks, many times faster than `Board.place`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import LINES, SIDE, Blocks, full_columns, full_rows, indexes
from py_scripts.tentrix.rules.terrain import Terrain

HINT_WIDTHS = (150, 1500, 12_000)
NODES_A_SLICE = 100
WHOLE_TRAY = (1 << SLOTS) - 1
GEM_COST, ICE_COST = 3, 4  # beside the cells that its line still lacks


class Stage(NamedTuple):
    blocks: Blocks
    terrain: Terrain
    unused: int  # a bit for each piece that is still to be placed
    has_cleared_enough: bool  # for an `at-once` goal


class Outcome(NamedTuple):
    route: list[Move] | None
    is_exact: bool  # nothing was left untried: the route is a shortest one, or there is none


class Finder:
    """One puzzle, from a given board on."""

    def __init__(self, board: Board, goals: Sequence[Goal]) -> None:
        wanted = dict(goals)
        self.pieces = [*board.tray, *(board.run or ())]
        self.at_once = wanted.get("at-once", 0)
        self.most_blocks = wanted.get("blocks", SIDE * SIDE)
        self.most_gems = board.terrain.gems.bit_count() + board.tally.gems - wanted.get("gems", 0)
        self.holes = board.terrain.holes
        self.lines = [line & ~self.holes for line in LINES if line & ~self.holes]
        unused = sum(1 << number for number, shape in enumerate(self.pieces) if shape)
        self.start = Stage(board.blocks, board.terrain, unused, board.tally.at_once >= self.at_once)
        self._rows, self._cols = ~full_rows(self.holes), ~full_columns(self.holes)

    def is_won(self, stage: Stage) -> bool:
        return (
            stage.has_cleared_enough
            and stage.terrain.gems.bit_count() <= self.most_gems
            and stage.blocks.bit_count() <= self.most_blocks
        )

    def steps(self, stage: Stage) -> Iterator[tuple[int, int, Stage]]:
        """Each slot and spot that can be played, and the stage after it."""
        blocks, terrain, unused, has_cleared_enough = stage
        first = ((unused & -unused).bit_length() - 1) // SLOTS * SLOTS
        taken = blocks | self.holes
        for slot in indexes(unused >> first & WHOLE_TRAY if unused else 0):
            shape, rest = self.pieces[first + slot], unused ^ 1 << first + slot
            assert shape is not None
            for spot in indexes(shape.spots(taken)):
                piece = shape.blocks << spot
                filled = taken | piece
                rows, cols = full_rows(filled) & self._rows, full_columns(filled) & self._cols
                if rows or cols:
                    left = terrain.after(blocks | piece, terrain.struck(blocks | piece, rows, cols))
                    is_enough = rows.bit_count() + cols.bit_count() >= self.at_once
                    yield slot, spot, Stage(*left, rest, has_cleared_enough or is_enough)
                else:
                    yield slot, spot, Stage(blocks | piece, terrain, rest, has_cleared_enough)

    def distance(self, stage: Stage) -> int:
        """A guess at the work that is left, in cells to fill."""
        blocks, terrain = stage.blocks, stage.terrain
        gaps = sorted([((line & ~blocks).bit_count(), line) for line in self.lines])
        work = 0 if stage.has_cleared_enough else 2 * sum([gap for gap, _ in gaps[: self.at_once]])
        targets = blocks if blocks.bit_count() > self.most_blocks else terrain.gems
        work += GEM_COST * terrain.gems.bit_count() + ICE_COST * (targets & terrain.ice).bit_count()
        for gap, line in gaps:  # the fullest lines that between them hold every target
            if targets & line:
                targets &= ~line
                work += gap + 1
        return work

    def search(self, width: int, deepest: int = SIDE * SIDE) -> Search[Outcome]:
        """Breadth first, keeping the `width` most promising stages after each piece."""
        layer: dict[Stage, tuple[tuple[int, int], ...]] = {self.start: ()}
        is_exact, nodes = True, 0
        last = min(deepest, self.start.unused.bit_count())
        for depth in range(1, last + 1):
            if len(layer) > width:
                is_exact, layer = (
                    False,
                    {it: layer[it] for it in (yield from self._best(layer, width))},
                )
            longer: dict[Stage, tuple[tuple[int, int], ...]] = {}
            for stage, path in layer.items():
                for slot, spot, after in self.steps(stage):
                    # Only a clear makes a new terrain, and only a clear can win.
                    if after.terrain is not stage.terrain and self.is_won(after):
                        route = [Move(n, *divmod(at, SIDE)) for n, at in (*path, (slot, spot))]
                        return Outcome(route, is_exact)
                    if depth < last and after not in longer:
                        longer[after] = (*path, (slot, spot))
                    if (nodes := nodes + 1) % NODES_A_SLICE == 0:
                        yield
            layer = longer
        return Outcome(None, is_exact)

    def wins_at_random(self, rng: Rng) -> bool:
        stage = self.start
        while not self.is_won(stage) and (steps := list(self.steps(stage))):
            stage = rng.choice(steps)[2]
        return self.is_won(stage)

    def _best(self, stages: Iterable[Stage], count: int) -> Search[list[Stage]]:
        """Sorts into heaps by distance as it goes, since one big sort would hold up a frame."""
        heaps: dict[int, list[Stage]] = {}
        for number, stage in enumerate(stages):
            heaps.setdefault(self.distance(stage), []).append(stage)
            if number % NODES_A_SLICE == 0:
                yield
        return list(islice(chain.from_iterable(heaps[key] for key in sorted(heaps)), count))


def winning_route(board: Board, goals: Sequence[Goal]) -> Search[list[Move] | None]:
    """Widens the search until it finds a route or shows that there is none."""
    finder = Finder(board, goals)
    for width in HINT_WIDTHS:
        route, is_exact = yield from finder.search(width)
        if route or is_exact:
            break
    return route
