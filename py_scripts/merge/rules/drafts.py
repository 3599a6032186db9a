"""Makes puzzles backwards: it starts from a won board and takes moves back, so a route is known.

Daily challenges come from this module, so it must never change.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.rng import Rng
from py_scripts.core.search import Search
from py_scripts.merge.rules.aims import fewest_moves
from py_scripts.merge.rules.dealer import SMALLEST
from py_scripts.merge.rules.grid import GAP, Cell, grid_of
from py_scripts.merge.rules.moves import Move, hammer, swap, tap
from py_scripts.merge.rules.notation import is_at_rest
from py_scripts.merge.rules.puzzle import NO_CHARGES, ROCK, Puzzle

ROUNDS_A_MOVE, TRIES_A_ROUND, TRIES_A_SPARE = 4, 8, 4
SIDES = ((-1, 0), (1, 0), (0, 1))  # across and up


class Recipe(NamedTuple):
    size: int
    moves: int
    top: int  # the tile to make, or the first pocket's
    goals: str = "tile"  # kinds, with spaces between
    spare: int = 0  # tiles that are left over at the end
    queue: int = 0  # the longest that a column's queue may be
    lowest: int = 2
    pockets: int = 0
    rocks: int = 0
    ice: int = 0
    hammers: int = 0
    swaps: int = 0
    is_full: bool = True  # more spare tiles fill the board at the start


class Slot(NamedTuple):
    value: int
    is_part: bool = False  # it ends up in a tile that a goal asks for
    is_frozen: bool = False


EMPTY = Slot(GAP)


class Draft:
    """Columns of slots from the bottom up, which go on into the queues."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.columns: list[list[Slot]] = [[] for _ in range(recipe.size)]
        self.pockets = [GAP] * recipe.size
        self.charges = NO_CHARGES

    def copy(self) -> Draft:
        twin = Draft(self.recipe)
        twin.columns = [column[:] for column in self.columns]
        twin.pockets, twin.charges = self.pockets[:], self.charges
        return twin

    def board(self) -> Puzzle:
        size, grid = self.recipe.size, grid_of(self.recipe.size)
        slots = [self.slot(col, size - 1 - row) for row, col in grid.cells]
        return Puzzle(
            grid,
            tuple([slot.value for slot in slots]),
            tuple(tuple([slot.value for slot in column[size:]]) for column in self.columns),
            tuple(self.pockets),
            frozen=frozenset([index for index, slot in enumerate(slots) if slot.is_frozen]),
            charges=self.charges,
        )

    def slot(self, col: int, height: int) -> Slot:
        return self.columns[col][height] if height < len(self.columns[col]) else EMPTY

    def cell(self, col: int, height: int) -> Cell:
        return self.recipe.size - 1 - height, col

    def insert(self, col: int, height: int, slot: Slot) -> bool:
        """Pushes the tiles from this place up by one. False if ice or a full queue stops them."""
        size = self.recipe.size
        if not (0 <= col < size and height < size):
            return False
        column = self.columns[col]
        column += [EMPTY] * (height - len(column))
        for above in range(height, len(column)):
            if column[above].is_frozen:
                return False
            if column[above] == EMPTY:
                del column[above]
                break
        column.insert(height, slot)
        return len(column) <= size + self.recipe.queue

    def any_spare(self, rng: Rng) -> Slot:
        """At most a quarter of the top tile, and more often low: high ones make short cuts."""
        lowest = max(SMALLEST, self.recipe.lowest // 2)
        kinds = (self.recipe.top // lowest).bit_length() - 2
        return Slot(lowest << rng.below(2 * kinds - 1) // 2)

    def add_spare(self, col: int, height: int, rng: Rng) -> None:
        """A tile that differs from its neighbours, if three tries find one."""
        near = [(col - 1, height), (col + 1, height), (col, height - 1), (col, height + 1)]
        taken = [self.slot(c, h).value for c, h in near if 0 <= c < self.recipe.size and h >= 0]
        tries = [self.any_spare(rng) for _ in range(3)]
        self.insert(col, height, next((it for it in tries if it.value not in taken), tries[0]))

    def open_pocket(self, value: int, rng: Rng) -> bool:
        col = rng.choice([col for col, wanted in enumerate(self.pockets) if not wanted])
        self.pockets[col] = value
        return self.insert(col, 0, Slot(value, is_part=True))

    def unmerge(self, rng: Rng, has_rock: bool, has_ice: bool) -> Move | None:
        """Splits a tile in two, and now and then in three. Most often it is a part of the goal."""
        any_will_do = rng.below(6) == 0
        places = [
            (col, height)
            for col, column in enumerate(self.columns)
            for height, slot in enumerate(column[: self.recipe.size])
            if slot.value > self.recipe.lowest and not slot.is_frozen
            if slot.is_part or any_will_do
        ]
        if not places:
            return None
        col, height = rng.choice(places)
        whole = self.columns[col][height]
        self.columns[col][height] = half = whole._replace(value=whole.value // 2)
        added = [half._replace(is_frozen=has_ice)] + [half] * (rng.below(12) == 0)
        added += [Slot(ROCK)] * has_rock
        for (across, up), slot in zip(rng.shuffled(SIDES), added, strict=False):
            if not self.insert(col + across, height + up, slot):
                return None
        return tap(self.cell(col, height))

    def unhammer(self, rng: Rng) -> Move | None:
        col, height = rng.below(self.recipe.size), rng.below(self.recipe.size - 1)
        self.charges = self.charges.plus("hammer", 1)
        is_in = self.insert(col, height, self.any_spare(rng))
        return hammer(self.cell(col, height)) if is_in else None

    def unswap(self, rng: Rng) -> Move | None:
        grid, top = grid_of(self.recipe.size), self.recipe.size - 1
        cells = [grid.cells[index] for index in rng.choice(grid.pairs)]
        (a, at_a), (b, at_b) = [(self.columns[col], top - row) for row, col in cells]
        if at_a >= len(a) or at_b >= len(b):
            return None
        a[at_a], b[at_b] = b[at_b], a[at_a]
        self.charges = self.charges.plus("swap", 1)
        return swap(*cells)


class Drafted(NamedTuple):
    board: Puzzle
    goals: tuple[Goal, ...]
    route: list[Move]


class Step(NamedTuple):
    """What one move of the route does."""

    action: str
    has_rock: bool
    has_ice: bool
    pocket: int  # the value that it drops into a pocket, or GAP


def drafted(recipe: Recipe, rng: Rng) -> Search[Drafted | None]:
    """One try at a puzzle. Its route wins, though a shorter one may exist."""
    steps, drafts, undone = steps_of(recipe, rng), [won_draft(recipe, rng)], list[Move]()
    for _ in range(ROUNDS_A_MOVE * recipe.moves):
        yield
        if found := taken_back(drafts[-1], steps[len(undone)], rng):
            drafts.append(found[0])
            undone.append(found[1])
            if len(undone) == len(steps):
                return (yield from finished(drafts[-1], undone[::-1], rng))
        else:  # a dead end: go back a little, and try another way
            kept = max(0, len(undone) - rng.below(4))
            drafts, undone = drafts[: kept + 1], undone[:kept]
    return None


def steps_of(recipe: Recipe, rng: Rng) -> list[Step]:
    """From the last move to the first. Neither of those two uses a tool."""
    tools = ["hammer"] * recipe.hammers + ["swap"] * recipe.swaps
    actions = ["tap", *rng.shuffled(tools + ["tap"] * (recipe.moves - 2 - len(tools))), "tap"]
    taps = [number for number, action in enumerate(actions) if action == "tap"]
    rocks, ice = rng.shuffled(taps)[: recipe.rocks], rng.shuffled(taps)[: recipe.ice]
    for kind, numbers in (("rocks", rocks), ("ice", ice)):
        if recipe.goals.startswith(kind) and 0 not in numbers:
            numbers[0] = 0  # or the level would be won before the last move
    drops = [0, *sorted(rng.shuffled(taps[1:-1])[: max(0, recipe.pockets - 1)])][: recipe.pockets]
    pockets = {number: recipe.top >> order for order, number in enumerate(drops)}
    return [Step(it, n in rocks, n in ice, pockets.get(n, GAP)) for n, it in enumerate(actions)]


def taken_back(draft: Draft, step: Step, rng: Rng) -> tuple[Draft, Move] | None:
    """A draft from one move earlier, and that move."""
    later = draft.board()
    for _ in range(TRIES_A_ROUND):
        earlier = draft.copy()
        if step.pocket and not earlier.open_pocket(step.pocket, rng):
            continue
        if step.action == "tap":
            move = earlier.unmerge(rng, step.has_rock, step.has_ice)
        else:
            move = earlier.unhammer(rng) if step.action == "hammer" else earlier.unswap(rng)
        if move and leads_to(earlier.board(), move, later):
            return earlier, move
    return None


def won_draft(recipe: Recipe, rng: Rng) -> Draft:
    draft, order = Draft(recipe), rng.shuffled(range(recipe.size))
    for number in range(recipe.spare):
        draft.add_spare(order[number % recipe.size], number // recipe.size, rng)
    if not recipe.pockets:
        col = rng.below(recipe.size)
        height = rng.below(min(len(draft.columns[col]) + 1, recipe.size - 1))
        draft.insert(col, height, Slot(recipe.top, is_part=True))
    return draft


def leads_to(board: Puzzle, move: Move, later: Puzzle) -> bool:
    if board.refusal(move) or not is_at_rest(board):
        return False
    after = board.after(move)
    is_same = (after.tiles, after.queues, after.frozen) == (later.tiles, later.queues, later.frozen)
    return is_same and after.open_pockets == later.open_pockets


def finished(draft: Draft, route: list[Move], rng: Rng) -> Search[Drafted | None]:
    """Fills the board up with spare tiles that leave the route a win."""
    recipe, values = draft.recipe, {"tile": draft.recipe.top, "tiles": 1}
    goals = tuple(Goal(kind, values.get(kind, 0)) for kind in recipe.goals.split())
    for col in range(recipe.size * recipe.is_full):
        while (height := len(draft.columns[col])) < recipe.size:
            yield
            for _ in range(TRIES_A_SPARE):
                fuller = draft.copy()
                fuller.add_spare(col, height, rng)
                if is_win(fuller.board(), goals, route):
                    draft = fuller
                    break
            else:
                return None
    return Drafted(draft.board(), goals, route) if is_win(draft.board(), goals, route) else None


def is_win(board: Puzzle, goals: Sequence[Goal], route: Sequence[Move]) -> bool:
    """Whether the route is legal, and wins with its last move and no sooner."""
    if not is_at_rest(board):
        return False
    for move in route:
        if board.refusal(move) or fewest_moves(board, goals) == 0:
            return False
        board = board.after(move)
    return fewest_moves(board, goals) == 0
