"""Deals endgames on shaped boards. Frozen, since the challenges are made from them."""

from py_scripts.core.rng import Rng
from py_scripts.dots.rules.grid import Grid, Lines, grid_of


def garden(shape: str) -> tuple[Grid, Lines]:
    """A board from rows such as `#../.../..#`, where `#` is a rock: a box closed from the start."""
    rows = shape.split("/")
    grid, drawn = grid_of(len(rows), len(rows[0])), 0
    for box, cell in enumerate("".join(rows)):
        if cell == "#":
            drawn |= grid.sides[box]
    return grid, drawn


def safely_filled(grid: Grid, drawn: Lines, most_safe: int, rng: Rng) -> Lines:
    """Draws safe lines at random until at most so many are left."""
    safe = rng.shuffled([line for line in grid.free(drawn) if grid.is_safe(drawn, line)])
    while len(safe) > most_safe:
        line = safe.pop()
        drawn |= 1 << line
        spoiled = 0
        for box in grid.beside[line]:
            if grid.sides_drawn(drawn, box) == 2:
                spoiled |= grid.sides[box]
        safe = [other for other in safe if not spoiled >> other & 1]
    return drawn
