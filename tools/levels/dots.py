"""Writes the journey of Dots & Boxes: python -m tools.levels.dots [LEVEL ...]

Each level has a recipe. The search deals endgames until some fit it, and keeps the clearest. With
level numbers it makes only those again.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from py_scripts.core.levels import CHAPTER_LENGTH, Level, journey_text, parse_journey
from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.search import finish
from py_scripts.dots.ai.captures import next_offer
from py_scripts.dots.ai.endgames import garden, safely_filled
from py_scripts.dots.ai.perfect import cost_of, most_boxes
from py_scripts.dots.ai.proof import value_of
from py_scripts.dots.ai.strands import collapse
from py_scripts.dots.challenges import level_of
from py_scripts.dots.puzzles import AGAINST_HARD
from py_scripts.dots.rules.board import Board
from tools.levels.dots_analysis import Analysis
from tools.paths import ROOT

JOURNEY = ROOT / "assets" / "dots" / "journey.txt"
HEADING = """\
// The journey of Dots & Boxes, model-made with tools/levels/dots.py.
// `+` is a dot, `-` and `|` are drawn lines, and `#` is a rock. Par is the most boxes to be won.

"""
MOST_DEALS, ENOUGH, MOST_STRANDS = 6000, 4, 13

PLAIN = "safe gift take loop-take"  # what any level may need beside its own ideas
GREEDY = "safe count gift split"  # with luck, a greedy player finds these; the others never

SHAPES = {
    "pair": "../../..",
    "nine": ".../.../...",
    "nook": "#../.../..#",
    "step": "#../.../.../...",
    "tower": ".../.../.../.../...",
    "bend": "..#/.../.../.../#..",
    "flag": "...#/..../..../....",
    "kite": "#.../..../..../...#",
    "yard": "..../..../..../....",
    "arch": "#..#/..../..../..../....",
    "well": "..../..../.#../..../....",
    "leaf": "#.../..../..../..../...#",
    "vase": "#..#/..../..../..../#..#",
    "court": "..../..../..../..../....",
    "pond": "...../...../..#../...../.....",
    "moon": "#...#/...../...../...../#...#",
    "isles": "...../.#.../...../...#./.....",
    "field": "...../...../...../...../.....",
    "path": "...#/..../..../..../..../#...",
    "grove": "#...#/...../...../..#../...../.....",
}


class Recipe(NamedTuple):
    shape: str
    safe: int  # how many safe lines are left
    needs: str  # the ideas that a win needs, each as often as it is named
    opened: bool = False  # the rival has just put boxes on offer


class Chapter(NamedTuple):
    name: str
    allows: str  # ideas that may come up beside a level's own
    recipes: tuple[Recipe, ...]


R = Recipe
CHAPTERS = (
    Chapter("Safe lines", "", (
        R("pair", 0, "", opened=True), R("nook", 1, "safe"), R("nine", 1, "safe", opened=True),
        R("step", 3, "safe safe"), R("tower", 1, "safe", opened=True), R("nine", 2, "count"),
        R("flag", 2, "count"), R("step", 3, "count"), R("kite", 3, "count safe"),
        R("tower", 4, "count"),
    )),
    Chapter("Small gifts", "", (
        R("nine", 0, "gift"), R("step", 0, "gift gift"), R("tower", 1, "safe gift"),
        R("nine", 0, "split"), R("bend", 0, "gift split"), R("flag", 0, "split gift"),
        R("kite", 0, "split split"), R("vase", 1, "safe split"), R("yard", 2, "count split"),
        R("arch", 0, "invest"),
    )),
    Chapter("The double-deal", "", (
        R("nine", 0, "deal", opened=True), R("step", 0, "deal", opened=True),
        R("bend", 0, "gift deal"), R("flag", 1, "safe deal"),
        R("vase", 0, "deal deal", opened=True), R("arch", 0, "split deal"),
        R("well", 0, "gift deal deal"), R("moon", 0, "deal deal deal", opened=True),
        R("pond", 1, "safe split deal deal"), R("leaf", 0, "deal take"),
    )),
    Chapter("Loops", "deal", (
        R("yard", 0, "loop-deal", opened=True), R("flag", 0, "gift loop-deal"),
        R("arch", 0, "loop-take deal"), R("leaf", 0, "loop-deal deal"),
        R("court", 1, "safe loop-deal"), R("path", 0, "split loop-deal"),
        R("pond", 0, "loop-deal deal deal"), R("moon", 2, "count loop-deal"),
        R("field", 0, "loop-deal loop-deal"), R("court", 0, "invest loop-deal"),
    )),
    Chapter("Long chains", "deal split", (
        R("step", 2, "count deal"), R("bend", 3, "count deal"), R("flag", 3, "count deal"),
        R("tower", 4, "count deal"), R("vase", 4, "count deal"), R("arch", 4, "count deal split"),
        R("well", 5, "count count deal"), R("moon", 5, "count deal deal"),
        R("isles", 5, "count count deal"), R("field", 6, "count count loop-deal"),
    )),
    Chapter("Sacrifices", "deal split count loop-deal", (
        R("nine", 1, "sacrifice"), R("step", 1, "sacrifice deal"), R("tower", 2, "sacrifice deal"),
        R("flag", 2, "sacrifice deal"), R("arch", 3, "sacrifice deal"),
        R("well", 3, "sacrifice split deal"), R("path", 4, "count sacrifice"),
        R("pond", 3, "sacrifice deal deal"), R("field", 4, "sacrifice loop-deal"),
        R("grove", 5, "sacrifice count deal deal"),
    )),
)  # fmt: skip


def deals(recipe: Recipe, rng: Rng) -> Iterator[Board]:
    """Different endgames with the recipe's shape and safe lines."""
    grid, rocks = garden(SHAPES[recipe.shape])
    seen = set()
    for _ in range(MOST_DEALS):
        drawn = safely_filled(grid, rocks, recipe.safe, rng)
        if len(collapse(grid, drawn)[0][0]) > MOST_STRANDS:
            continue
        if recipe.opened:
            gifts = [line for line in grid.free(drawn) if cost_of(grid, drawn, line) >= 2]
            drawn |= 1 << rng.choice(gifts) if gifts else 0
        is_open = next_offer(grid, drawn) is not None
        safe = sum(grid.is_safe(drawn, line) for line in grid.free(drawn))
        if (safe, is_open) == (recipe.safe, recipe.opened) and drawn not in seen:
            seen.add(drawn)
            yield Board(AGAINST_HARD, grid, drawn)


def fits(analysis: Analysis, recipe: Recipe, chapter: Chapter) -> bool:
    start = analysis.start
    if finish(value_of(analysis.solver, start.grid, start.drawn)) <= 0:
        return False
    needs, ideas = Counter(recipe.needs.split()), analysis.ideas()
    if not (needs <= ideas and set(ideas - needs) <= {*PLAIN.split(), *chapter.allows.split()}):
        return False
    return (analysis.greedy_chance(start) > 0) == (set(needs) <= set(GREEDY.split()))


def clarity(analysis: Analysis, recipe: Recipe) -> tuple[float, ...]:
    """The best level has little beside its own ideas, and leaves them the least to luck."""
    decisions, needs = analysis.decisions(), Counter(recipe.needs.split())
    own = [decision.share for decision in decisions if decision.idea in needs]
    return -round(min(own, default=1), 1), -len(decisions)


def make_level(number: int) -> Level:
    chapter = CHAPTERS[(number - 1) // CHAPTER_LENGTH]
    recipe = chapter.recipes[(number - 1) % CHAPTER_LENGTH]
    found: list[Analysis] = []
    for board in deals(recipe, Rng(seed_from(f"dots {number}"))):
        if fits(analysis := Analysis(board), recipe, chapter):
            found.append(analysis)
            if len(found) == ENOUGH:
                break
    if not found:
        raise SystemExit(f"no deal fits level {number}: {recipe}")
    best = max(found, key=lambda analysis: clarity(analysis, recipe))
    grid, drawn = best.start.grid, best.start.drawn
    level = level_of(grid, drawn, finish(most_boxes(grid, drawn)))
    print(
        f"{number}: {level.goals[0]}, par {level.par}, {best.difficulty():.1f} bits,",
        f"greedy wins {best.greedy_chance(best.start):.0%}:",
        *(decision.idea for decision in best.decisions()),
        flush=True,
    )
    return level._replace(route=tuple(str(line) for _, line in best.route()), chapter=chapter.name)


def main(*numbers: str) -> None:
    levels = dict(enumerate(parse_journey(JOURNEY.read_text()), 1)) if numbers else {}
    for number in map(int, numbers) if numbers else range(1, len(CHAPTERS) * CHAPTER_LENGTH + 1):
        levels[number] = make_level(number)
    JOURNEY.write_text(HEADING + journey_text(list(levels.values())), newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
