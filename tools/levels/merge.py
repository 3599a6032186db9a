"""Searches for the levels of Merge and Double's journey.

    python3 -m tools.levels.merge [LEVEL ...]

It makes the levels named, or all of them, and puts them in assets/merge/journey.txt. Each level
has a recipe and a difficulty. Many boards are drafted from the recipe, each is searched in full,
and the one nearest to the difficulty is kept.
"""

import sys
from itertools import pairwise
from math import log2
from typing import NamedTuple

from py_scripts.core.levels import CHAPTER_LENGTH, Level, journey_text, parse_journey
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.merge.ai.routes import RouteFinder
from py_scripts.merge.challenges import level_of
from py_scripts.merge.rules.aims import fewest_moves
from py_scripts.merge.rules.drafts import Drafted, Recipe, drafted
from py_scripts.merge.rules.notation import puzzle_lines, read_puzzle
from py_scripts.merge.rules.puzzle import NO_CHARGES, Puzzle
from tools.bench.puzzles import HARD_FROM, greedily, puzzles_of, share_won
from tools.paths import ROOT

JOURNEY = ROOT / "assets/merge/journey.txt"
HEADING = "// Model-made with tools/levels/merge.py. docs/games/merge.md explains the boards.\n\n"
CHAPTERS = ("Doubling", "Pockets", "Rocks", "Ice", "One tool", "The last tile")
NODES_A_LEVEL, NODES_A_BOARD, NODES_A_DRAFT = 250_000, 30_000, 250
NEAR_ENOUGH = 0.45  # in bits
REPEAT_COST = 0.3  # in bits, for each tap on the same cell as the last, which is dull
MOST_RANDOM, MOST_GREEDY = 0.08, 0.3


def make(size: int, moves: int, top: int, goals: str = "tile", **more: int) -> Recipe:
    """A recipe with as many spare tiles as leave room for the route."""
    added = moves + more.get("rocks", 0) + (not more.get("pockets"))
    spare = max(0, size * (size - 1) + more.get("queue", 0) - added)
    is_full = goals != "tiles" and "spare" not in more
    lowest = max(2, top // (32 if moves < 8 else 64))  # few values give more ways to go wrong
    usual = {"spare": spare * is_full, "lowest": lowest}
    return Recipe(size, moves, top, goals, **(usual | more), is_full=is_full)


# Each level's recipe, and its difficulty: a player who sees one move ahead wins 1 in 2 ** bits.
PLAN = (
    (make(3, 3, 16, spare=0), 0),
    (make(3, 4, 32, spare=1), 0.5),
    (make(3, 4, 32, queue=1), 1),
    (make(3, 5, 32, queue=1), 1.5),
    (make(3, 6, 64, queue=2), 2),
    (make(4, 5, 64), 2.5),
    (make(4, 6, 64, queue=1), 3),
    (make(4, 7, 128, queue=1), 3.5),
    (make(4, 7, 128, queue=2), 4),
    (make(4, 9, 256, queue=2), 5),
    # Pockets
    (make(3, 3, 16, "pockets", pockets=1, spare=2), 1),
    (make(3, 4, 32, "pockets", pockets=1), 2),
    (make(3, 5, 32, "pockets", pockets=1, queue=1), 2.5),
    (make(4, 5, 64, "pockets", pockets=1), 3),
    (make(3, 6, 32, "pockets", pockets=2, queue=2), 3.5),
    (make(4, 6, 64, "pockets", pockets=1, queue=1), 4),
    (make(4, 6, 64, "pockets", pockets=2, queue=1), 4.5),
    (make(4, 7, 128, "pockets", pockets=1, queue=2), 5),
    (make(4, 7, 64, "pockets", pockets=2, queue=2), 5.5),
    (make(4, 8, 64, "pockets", pockets=3, queue=2), 6),
    # Rocks
    (make(3, 3, 16, "rocks", rocks=2, spare=1), 1.5),
    (make(3, 4, 32, "rocks", rocks=3), 3),
    (make(4, 5, 32, "rocks", rocks=4), 4),
    (make(3, 5, 64, "tile", rocks=2, queue=2), 4),
    (make(4, 6, 64, "rocks", rocks=5, queue=1), 5),
    (make(4, 6, 64, "pockets", rocks=3, pockets=1, queue=1), 5),
    (make(4, 7, 128, "tile rocks", rocks=3, queue=1), 5.5),
    (make(4, 7, 128, "rocks", rocks=6, queue=2), 6),
    (make(4, 8, 128, "pockets", rocks=4, pockets=2, queue=2), 6.5),
    (make(5, 8, 256, "tile rocks", rocks=8, queue=1), 7),
    # Ice
    (make(3, 3, 16, "ice", ice=1, spare=2), 1.5),
    (make(3, 4, 32, "ice", ice=2), 3),
    (make(4, 5, 64, "ice", ice=2), 4),
    (make(4, 6, 64, "ice", ice=3, queue=1), 4.5),
    (make(4, 6, 128, "tile", ice=3, queue=1), 5),
    (make(4, 7, 128, "ice", ice=4, queue=1), 5.5),
    (make(4, 7, 128, "pockets", ice=2, pockets=1, queue=2), 6),
    (make(4, 7, 128, "ice rocks", ice=2, rocks=3, queue=1), 6.5),
    (make(4, 8, 256, "ice", ice=4, queue=2), 7),
    (make(4, 9, 512, "tile ice", ice=5, queue=2), 7.5),
    # One tool
    (make(3, 4, 16, hammers=1, spare=2), 3),
    (make(3, 4, 32, swaps=1, spare=3), 4),
    (make(3, 5, 64, hammers=1, queue=1), 5),
    (make(3, 5, 64, "pockets", pockets=1, swaps=1, queue=1), 5.5),
    (make(3, 6, 64, "tile", rocks=2, hammers=1, queue=2), 6),
    (make(3, 6, 128, "tile ice", ice=2, swaps=1, queue=1), 6.5),
    (make(4, 6, 128, "pockets", pockets=1, hammers=1), 7),
    (make(4, 6, 256, "tile", rocks=3, swaps=1), 7.5),
    (make(4, 7, 512, "tile ice", ice=2, hammers=1, queue=1), 8),
    (make(3, 7, 256, hammers=1, swaps=1, queue=2), 9),
    # The last tile
    (make(3, 6, 32, "tiles"), 3),
    (make(3, 8, 64, "tiles", queue=1), 4),
    (make(3, 7, 64, "tiles", rocks=2, queue=1), 5),
    (make(4, 9, 128, "tiles"), 5.5),
    (make(3, 9, 128, "tiles", ice=2, queue=2), 6),
    (make(4, 10, 256, "tiles", rocks=3, queue=1), 7),
    (make(3, 9, 256, "tiles", swaps=1, queue=2), 8),
    (make(4, 11, 512, "tiles", ice=3, queue=1), 8),
    (make(4, 12, 1024, "tiles", rocks=2, ice=2, queue=2), 9),
    (make(4, 14, 2048, "tiles", rocks=3, ice=1, queue=2), 10),
)


class Odds(NamedTuple):
    at_random: float
    with_care: float  # of a player who never makes a move that loses at once


class TooLargeError(Exception):
    """The board has too many lines of play to search, so a hint might miss a win."""


class Survey:
    """Searches every line of play, for the exact odds of two simple players."""

    def __init__(self, draft: Drafted) -> None:
        self.goals, self.nodes = draft.goals, 0
        self._known: dict[tuple[Puzzle, int], Odds] = {}

    def odds(self, board: Puzzle, left: int) -> Odds:
        key = board._replace(score=0), left
        if key not in self._known:
            moves, alive = board.moves(), []
            self.nodes += len(moves)
            if self.nodes > NODES_A_BOARD:
                raise TooLargeError
            for after in map(board.after, moves):
                if (needed := fewest_moves(after, self.goals)) == 0:
                    alive.append(Odds(1, 1))
                elif needed < left and after.moves():
                    alive.append(self.odds(after, left - 1))
            lucky, careful = (sum(part) for part in zip(Odds(0, 0), *alive, strict=True))
            self._known[key] = Odds(lucky / max(1, len(moves)), careful / max(1, len(alive)))
        return self._known[key]


def search(number: int) -> Level:
    recipe, bits = PLAN[number - 1]
    rng, spent = Rng(number), 0
    best: tuple[float, Level, Odds] | None = None
    while spent < NODES_A_LEVEL * (1 if best else 3) and not (best and best[0] < NEAR_ENOUGH):
        spent += NODES_A_DRAFT
        draft = finish(drafted(recipe._replace(moves=recipe.moves + rng.below(2)), rng))
        if draft is None:
            continue
        finder, survey = RouteFinder(draft.goals, NODES_A_BOARD), Survey(draft)
        try:
            route = finish(finder.shortest(draft.board, recipe.moves)) or []
            draft = draft._replace(route=route)
            if len(route) < recipe.moves - recipe.moves // 9 or needs_no_tool(draft, finder):
                continue
            level = level_of(draft)
            odds = survey.odds(draft.board, level.limit)
        except TooLargeError:
            continue
        finally:
            spent += NODES_A_BOARD - finder.budget + survey.nodes
        repeats = sum(a == b for a, b in pairwise(level.route))
        miss = abs(-log2(odds.with_care) - bits) + REPEAT_COST * repeats
        if (best is None or miss < best[0]) and needs_thought(number, level, odds):
            best = miss, level, odds
    if best is None:
        raise SystemExit(f"no board suits level {number}: change its recipe")
    _, level, odds = best
    print(f"{number}: {-log2(odds.with_care):.1f} bits for {bits}, random {odds.at_random:.1%}")
    return level


def needs_no_tool(draft: Drafted, finder: RouteFinder) -> bool:
    """Whether the level has tools, and can be won without them."""
    bare, limit = draft.board._replace(charges=NO_CHARGES), level_of(draft).limit
    return bare != draft.board and bool(finish(finder.within(bare, limit)))


def needs_thought(number: int, level: Level, odds: Odds) -> bool:
    """Every level can be lost. The later ones seldom fall to a habit, but for a chapter's first."""
    if number < HARD_FROM or number % CHAPTER_LENGTH == 1:
        return odds.at_random < 1
    is_unlucky = odds.at_random <= MOST_RANDOM
    return is_unlucky and share_won(puzzles_of("merge"), level, greedily) <= MOST_GREEDY


def main(*numbers: str) -> None:
    levels = list(parse_journey(JOURNEY.read_text())) if JOURNEY.exists() else []
    for number in map(int, numbers) if numbers else range(1, len(PLAN) + 1):
        chapter = CHAPTERS[(number - 1) // CHAPTER_LENGTH]
        levels[number - 1 : number] = [search(number)._replace(chapter=chapter)]
        aligned = [it._replace(rows=tuple(puzzle_lines(read_puzzle(it.rows)))) for it in levels]
        JOURNEY.write_text(HEADING + journey_text(aligned))


if __name__ == "__main__":
    main(*sys.argv[1:])
