"""The daily endgame. Frozen: it depends on exact values only, never on how they are searched."""

from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.ai.strands import LENGTH, collapse
from py_scripts.dots.rules.grid import Grid, Lines

FEWEST_SAFE, MOST_SAFE = 3, 5
MOST_STRANDS = 12
"""Keeps the proof quick, and within a person's reach."""


def daily_lines(grid: Grid, seed: int) -> Lines:
    """A board with no box closed or on offer, which the mover wins with care."""
    rng = Rng(seed)
    while True:
        drawn = _nearly_full(grid, rng)
        if _is_puzzle(grid, drawn):
            return drawn


def _nearly_full(grid: Grid, rng: Rng) -> Lines:
    drawn, safe = 0, rng.shuffled(grid.lines)
    while len(safe) > MOST_SAFE:
        line = safe.pop()
        drawn |= 1 << line
        spoiled = 0
        for box in grid.beside[line]:
            if grid.sides_drawn(drawn, box) == 2:
                spoiled |= grid.sides[box]
        safe = [other for other in safe if not spoiled >> other & 1]
    return drawn


def _is_puzzle(grid: Grid, drawn: Lines) -> bool:
    """Some safe line wins, and at least as many lose."""
    web, _ = collapse(grid, drawn)
    safe = [strand for strand in web[0] if not strand & LENGTH]
    if len(safe) < FEWEST_SAFE or len(web[0]) > MOST_STRANDS:
        return False
    solver = Solver()
    winning = sum(finish(solver.bound_after(web, strand, 1)) >= 1 for strand in safe)
    return 0 < 2 * winning <= len(safe)
