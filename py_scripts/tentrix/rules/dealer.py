"""Deals trays. Saves replay through this module, so what it deals must never change."""

from collections.abc import Sequence
from math import isqrt

from py_scripts.core.rng import Rng
from py_scripts.tentrix.rules.grid import Blocks, indexes
from py_scripts.tentrix.rules.shapes import SHAPES, Shape

SLOTS = 3
MOST_DRAWS = 12
PLACEMENTS_A_DRAW = 150
LEAN_STEP, MOST_LEAN = 14, 7


def classic_tray(rng: Rng) -> list[Shape]:
    return [rng.choice(SHAPES) for _ in range(SLOTS)]


def fair_tray(blocks: Blocks, rng: Rng) -> list[Shape]:
    """The first random tray that is shown to fit, so that chance is bent only when it must be."""
    for _ in range(MOST_DRAWS):
        tray = classic_tray(rng)
        if Trial().places(blocks, tray):
            return tray
    return built_tray(blocks, rng)


def lean(score: int) -> int:
    """How many more shapes are drawn for each piece: one from 196 points, two from 784..."""
    return min(isqrt(score) // LEAN_STEP, MOST_LEAN)


def leaning_tray(blocks: Blocks, rng: Rng, score: int) -> list[Shape]:
    """A fair tray whose pieces are each the biggest of several draws, while such a tray fits."""
    for draws in range(1 + lean(score), 1, -1):
        for _ in range(SLOTS):
            tray = [_biggest_of(draws, rng) for _ in range(SLOTS)]
            if Trial().places(blocks, tray):
                return tray
    return fair_tray(blocks, rng)


def _biggest_of(draws: int, rng: Rng) -> Shape:
    return max((rng.choice(SHAPES) for _ in range(draws)), key=lambda shape: len(shape.cells))


class Trial:
    """Looks for a way to place a tray, and gives up after a fixed number of placements."""

    def __init__(self) -> None:
        self.placements_left = PLACEMENTS_A_DRAW

    def places(self, blocks: Blocks, tray: Sequence[Shape]) -> bool:
        if len(tray) == 1:
            return tray[0].spots(blocks) != 0
        for slot, shape in enumerate(tray):
            rest = [*tray[:slot], *tray[slot + 1 :]]
            for spot in indexes(shape.spots(blocks)):
                if not self.placements_left:
                    return False
                self.placements_left -= 1
                if self.places(shape.dropped(blocks, spot), rest):
                    return True
        return False


def built_tray(blocks: Blocks, rng: Rng) -> list[Shape]:
    """Plays three shapes that fit, each where it clears the most, which makes room for the next.

    Some shape always fits: no line stays full, so a single has a cell.
    """
    tray: list[Shape] = []
    for _ in range(SLOTS):
        fitting = [shape for shape in SHAPES if shape.spots(blocks)]
        shape = rng.choice([shape for shape in fitting if shape not in tray] or fitting)
        outcomes = [shape.dropped(blocks, spot) for spot in indexes(shape.spots(blocks))]
        blocks = min(outcomes, key=int.bit_count)
        tray.append(shape)
    return rng.shuffled(tray)
