"""A square of tiles, kept as one sequence in reading order."""

from collections.abc import Sequence
from functools import cache

Tiles = Sequence[int]
Cell = tuple[int, int]  # row, column
GAP = 0


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.cells: list[Cell] = [divmod(index, size) for index in range(size * size)]
        self.index_of = {cell: index for index, cell in enumerate(self.cells)}
        self.neighbours = [
            [
                self.index_of[cell]
                for cell in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
                if cell in self.index_of
            ]
            for row, col in self.cells
        ]
        self.pairs = [(a, b) for a, near in enumerate(self.neighbours) for b in near if a < b]

    def cluster(self, tiles: Tiles, start: int) -> list[int]:
        """The equal tiles joined to `start`: itself first, then the nearest."""
        found, value = [start], tiles[start]
        for index in found:
            for near in self.neighbours[index]:
                if tiles[near] == value and near not in found:
                    found.append(near)
        return found

    def mergeable(self, tiles: Tiles) -> list[int]:
        return sorted({index for a, b in self.pairs if tiles[a] == tiles[b] for index in (a, b)})

    def has_merge(self, tiles: Tiles) -> bool:
        return any(tiles[a] == tiles[b] for a, b in self.pairs)

    def merged(self, tiles: Tiles, cluster: Sequence[int]) -> list[int]:
        """The cluster's first tile doubles, and the others leave gaps."""
        after = list(tiles)
        for index in cluster:
            after[index] = GAP
        after[cluster[0]] = 2 * tiles[cluster[0]]
        return after

    def drop(self, tiles: list[int]) -> list[tuple[int, int]]:
        """Lets tiles fall into the gaps, in place. Gives each fall's start and end."""
        falls = []
        size = self.size
        for col in range(size):
            if GAP not in tiles[col::size]:
                continue
            end = len(tiles) - size + col
            for start in range(end, -1, -size):
                if tiles[start] != GAP:
                    if start != end:
                        tiles[end], tiles[start] = tiles[start], GAP
                        falls.append((start, end))
                    end -= size
        return falls


def swapped(tiles: Tiles, a: int, b: int) -> list[int]:
    after = list(tiles)
    after[a], after[b] = after[b], after[a]
    return after


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
