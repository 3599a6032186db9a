"""Makes a puzzle together with a route that wins it.

Daily challenges are made here, so what a recipe and a seed give must never change.
"""

from collections.abc import Iterator
from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.rng import Rng
from py_scripts.tentrix.rules import grid, terrain
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import EVERY_CELL, LINES, SIDE, Blocks, indexes
from py_scripts.tentrix.rules.notation import puzzle
from py_scripts.tentrix.rules.shapes import SHAPES, Shape
from py_scripts.tentrix.rules.terrain import Terrain

PIECES = [shape for shape in SHAPES if len(shape.cells) > 2]  # smaller ones fit anywhere
GAPS = [shape for shape in SHAPES if len(shape.cells) < 5]
GAPS_TRIED, SHAPES_TRIED, BACKWARD_TRIES = 3, 12, 120

Step = tuple[Shape, int]  # a piece and its spot


class Recipe(NamedTuple):
    outline: str  # the empty board: rows of `.` and `x`, joined by `/`
    steps: int  # the length of the route
    spare: int = 0  # pieces that the route does not need
    gems: int = 0
    ice: int = 0
    bombs: int = 0
    at_once: int = 0  # a goal: the last piece clears this many lines
    is_sweep: bool = False  # the goal is an empty board


class Made(NamedTuple):
    board: Board
    goals: tuple[Goal, ...]
    route: list[Move]


def rectangle(rows: int, cols: int) -> str:
    return "/".join(["." * cols] * rows)


def make(recipe: Recipe, rng: Rng) -> Made | None:
    """One try, which fails as often as not."""
    _, ground = terrain.drawn(recipe.outline.split("/"))
    found = (_backwards if recipe.is_sweep else _forwards)(recipe, ground, rng)
    if found is None:
        return None
    blocks, ground, steps = found
    shapes = [shape for shape, _ in steps] + [rng.choice(PIECES) for _ in range(recipe.spare)]
    trays = [
        rng.shuffled(range(len(shapes))[at : at + SLOTS]) for at in range(0, len(shapes), SLOTS)
    ]
    order = [number for tray in trays for number in tray]
    route = [Move(order.index(n) % SLOTS, *divmod(spot, SIDE)) for n, (_, spot) in enumerate(steps)]
    wanted = [
        Goal("gems", recipe.gems) if recipe.gems else None,
        Goal("at-once", recipe.at_once) if recipe.at_once else None,
        Goal("blocks", 0) if recipe.is_sweep else None,
    ]
    board = puzzle(blocks, ground, tuple(shapes[number] for number in order))
    return Made(board, tuple(filter(None, wanted)), route)


def _forwards(
    recipe: Recipe, ground: Terrain, rng: Rng
) -> tuple[Blocks, Terrain, list[Step]] | None:
    """Plays pieces that fit a crowded board well, then puts gems in blocks that this cleared."""
    blocks = start = _carved(ground, rng)
    ice = _some(start, recipe.ice, rng)
    ground = first = ground._replace(ice=ice, bombs=_some(start & ~ice, recipe.bombs, rng))
    steps: list[Step] = []
    standing, last_gone, blasted = start, 0, 0
    for left in reversed(range(recipe.steps)):
        if left:
            lines = int(rng.below(5) < (1 if recipe.at_once else 3 if recipe.ice else 2))
            step = _snug_step(blocks, ground, first.ice, lines, rng)
        else:
            step = _snug_step(
                blocks, ground, first.ice, recipe.at_once or 1 + rng.below(2), rng, True
            )
        if step is None:
            return None
        steps.append(step)
        filled = blocks | step[0].blocks << step[1]
        rows, cols = ground.full_lines(filled)
        blocks, ground = ground.after(filled, ground.struck(filled, rows, cols))
        if any(ground.full_lines(blocks)):  # a line of nothing but ice
            return None
        if left and 0 < recipe.at_once <= rows.bit_count() + cols.bit_count():
            return None
        last_gone, standing = standing & ~blocks, standing & blocks
        blasted |= last_gone & ~(rows * grid.TOP_ROW | cols * grid.LEFT_COLUMN)
    gone = start & ~standing & ~first.bombs
    # The gems are in what makes the idea matter: the last clear, the ice and the bombs' reach.
    needs = [
        last_gone,
        *[first.ice] * (1 + recipe.ice // 3) * bool(recipe.ice),
        *[blasted] * recipe.bombs,
    ]
    gems = 0
    for need in [*needs, *[gone] * recipe.gems][: recipe.gems]:
        gems |= _some(need & gone & ~gems, 1, rng)
    return (start, first._replace(gems=gems), steps) if gems.bit_count() == recipe.gems else None


def _carved(ground: Terrain, rng: Rng) -> Blocks:
    """Starts full, and cuts few gaps until no line is. Half of the boards are mirrored."""
    blocks, width = EVERY_CELL ^ ground.holes, ground.size[1]
    is_mirrored = rng.below(2)

    def gap_in(full: Blocks) -> Blocks:
        shape = rng.choice(GAPS)
        spots = [at for at in indexes(shape.spots(ground.holes)) if shape.blocks << at & full]
        gap = shape.blocks << rng.choice(spots) if spots else 0
        mirrored = (1 << SIDE * row + width - 1 - col for row, col in grid.cells(gap))
        return gap | sum(mirrored) if is_mirrored else gap

    def cost(left: Blocks) -> int:
        return 3 * sum(map(int.bit_count, ground.full_lines(left))) - left.bit_count()

    while full := ground.struck(blocks, *ground.full_lines(blocks)):
        blocks = min((blocks & ~gap_in(full) for _ in range(GAPS_TRIED)), key=cost)
    return blocks


def _snug_step(
    blocks: Blocks, ground: Terrain, ice: Blocks, lines: int, rng: Rng, is_last: bool = False
) -> Step | None:
    """A piece that touches much and clears about `lines` lines. The last clears no fewer."""
    taken = blocks | ground.holes
    best: tuple[int, Step] | None = None
    for shape in PIECES if is_last else [rng.choice(PIECES) for _ in range(SHAPES_TRIED)]:
        for spot in indexes(shape.spots(taken)):
            piece = shape.blocks << spot
            rows, cols = ground.full_lines(blocks | piece)
            cleared = rows.bit_count() + cols.bit_count()
            if is_last and cleared < lines:
                continue
            struck = ground.struck(blocks | piece, rows, cols) if cleared else 0
            worth = rng.below(4) - 6 * abs(cleared - lines) - _open_sides(piece, taken)
            worth += 3 * (struck & (ice | ground.bombs)).bit_count() + len(shape.cells)
            if best is None or worth > best[0]:
                best = worth, (shape, spot)
    return best[1] if best else None


def _open_sides(piece: Blocks, taken: Blocks) -> int:
    beside = (piece & ~grid.RIGHT_COLUMN) << 1 | (piece & ~grid.LEFT_COLUMN) >> 1
    return ((beside | piece << SIDE | piece >> SIDE) & EVERY_CELL & ~(taken | piece)).bit_count()


def _backwards(
    recipe: Recipe, ground: Terrain, rng: Rng
) -> tuple[Blocks, Terrain, list[Step]] | None:
    """Takes back moves from an empty board: each brings back its lines and lifts its piece."""
    blocks = 0
    steps: list[Step] = []
    for _ in range(recipe.steps):
        found = next(_steps_back(blocks, ground, recipe.ice, rng), None)
        if found is None:
            return None
        blocks, ground, step = found
        steps.insert(0, step)
    is_worthwhile = blocks.bit_count() >= 2 * recipe.steps and bool(ground.ice) == bool(recipe.ice)
    return (blocks, ground, steps) if is_worthwhile else None


def _steps_back(
    blocks: Blocks, ground: Terrain, most_ice: int, rng: Rng
) -> Iterator[tuple[Blocks, Terrain, Step]]:
    must_clear = blocks.bit_count() < 8 or rng.below(2)
    for _ in range(BACKWARD_TRIES):
        shape = rng.choice(PIECES)
        spots = shape.spots(ground.holes | ground.ice if must_clear else ~blocks | ground.ice)
        if not spots:
            continue
        spot = rng.choice(list(indexes(spots)))
        piece, restored = shape.blocks << spot, 0
        for line in LINES if must_clear else ():
            if line & piece and not line & ground.ice and (most_ice or not line & blocks):
                restored |= line & ~ground.holes if rng.below(2) else 0
        ice = ground.ice | blocks & restored  # a block that outlasts its line was in ice
        filled = blocks | restored
        if piece & (~filled | ice) or ice.bit_count() > most_ice:
            continue
        is_exact = ground.struck(filled, *ground.full_lines(filled)) == restored
        if is_exact and filled != piece and not any(ground.full_lines(filled ^ piece)):
            yield filled ^ piece, ground._replace(ice=ice), (shape, spot)


def _some(blocks: Blocks, count: int, rng: Rng) -> Blocks:
    return sum(1 << index for index in rng.shuffled(list(indexes(blocks)))[:count]) if count else 0
