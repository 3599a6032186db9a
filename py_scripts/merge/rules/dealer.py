"""All of the game's chance. Saves replay through this module, so it must never change."""

from py_scripts.core.rng import Rng
from py_scripts.merge.rules.grid import GAP, Grid, Tiles, swapped

SMALLEST = 2
MOST_SHUFFLES = 8


def first_tiles(grid: Grid, rng: Rng) -> list[int]:
    tiles = [SMALLEST << rng.below(2) for _ in grid.cells]
    if not grid.has_merge(tiles):
        tiles[0] = tiles[1]
    return tiles


def lowest_spawn(tiles: Tiles, is_rising: bool) -> int:
    return max(SMALLEST, max(tiles) // 32) if is_rising else SMALLEST


def refill(tiles: list[int], is_rising: bool, rng: Rng) -> list[int]:
    """Fills the gaps in place, in reading order, and says where they were."""
    lowest = lowest_spawn(tiles, is_rising)
    gaps = [index for index, value in enumerate(tiles) if value == GAP]
    for index in gaps:
        tiles[index] = lowest << rng.below(2)
    return gaps


def has_twins(tiles: Tiles) -> bool:
    return len(set(tiles)) < len(tiles)


def shuffle_order(grid: Grid, tiles: Tiles, rng: Rng) -> list[int]:
    """For each cell, where its new tile comes from. Leaves a merge, given two equal tiles."""
    for _ in range(MOST_SHUFFLES):
        order = rng.shuffled(range(len(tiles)))
        values = [tiles[index] for index in order]
        if grid.has_merge(values):
            return order
    first = next(index for index, value in enumerate(values) if values.count(value) > 1)
    twin = values.index(values[first], first + 1)
    return swapped(order, twin, rng.choice(grid.neighbours[first]))
