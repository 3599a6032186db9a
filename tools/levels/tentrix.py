"""Makes TenTrix's journey: `python3 -m tools.levels.tentrix [LEVEL ...]` remakes those levels.

Each level has a recipe and a wanted ease, which is how often a player who sees one move ahead wins
it. Of many puzzles made to the recipe, the nearest in ease is kept whose par an exhaustive search
confirms. A released level must never be remade.
"""

import sys
from collections.abc import Iterator
from statistics import fmean

from py_scripts.core.goals import Goal
from py_scripts.core.levels import CHAPTER_LENGTH, Level, journey_text, parse_journey
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.tentrix.ai.challenges import DIAMOND, PILLARS, RING, SEVEN, SIX, level_of
from py_scripts.tentrix.ai.routes import Finder
from py_scripts.tentrix.rules.grid import EVERY_CELL
from py_scripts.tentrix.rules.maker import Made, Recipe, make, rectangle
from py_scripts.tentrix.rules.notation import parse_puzzle
from tools.bench.puzzles import at_random, greedily, puzzles_of, share_won
from tools.paths import ROOT

FILE = ROOT / "assets/tentrix/journey.txt"
HEADER = """\
// TenTrix's journey, model-made with tools/levels/tentrix.py. docs/games/tentrix.md has the marks.

"""
CHAPTERS = ("Gems", "All at once", "Ice", "Islands", "Bombs", "Clean sweep")
CANDIDATES, MOST_TRIES, EASE_TRIES, PROOF_WIDTH = 70, 6000, 16, 60_000
SLIP = 4  # how far off, in cells, the judgement of the one-move player can be

FIVE, WIDE, TALL = rectangle(5, 5), rectangle(5, 6), rectangle(6, 5)
WELL = "...../...../..x../...../....."
CROSS = "xx...xx/xx...xx/......./......./......./xx...xx/xx...xx"
STAIRS = "..xxxx/...xxx/....xx/.....x/....../......"
HEART = "x..x..x/......./......./......./x.....x/xx...xx"
ISLES = "...x.../...x.../...x.../xxxxxxx/...x.../...x.../...x..."
HOURGLASS = "......./x.....x/xx...xx/xx...xx/x.....x/......."
ARCH = "x.....x/......./......./..xxx../..xxx../..xxx.."
ROUND = "x....x/....../....../....../....../x....x"

# A level is drawn (rows, then `|` and its pieces, and a goal), or has a recipe and an ease.
Plan = tuple[str, Goal] | tuple[Recipe, float]
PLANS: tuple[Plan, ...] = (
    ("..... ..... g...g ..... ..... |###", Goal("gems", 2)),
    ("g...g #...# ..... ..... g...g |#/# |##/##", Goal("gems", 4)),
    ("g#... ##.## g#... ...#. ..... |###/###/### |#", Goal("gems", 2)),
    (Recipe(FIVE, 2, 1, gems=3), 0.9),
    (Recipe(FIVE, 3, 1, gems=3), 0.8),
    (Recipe(WIDE, 3, 2, gems=4), 0.7),
    (Recipe(TALL, 4, 2, gems=4), 0.65),
    (Recipe(SIX, 4, 2, gems=5), 0.55),
    (Recipe(SIX, 4, 2, gems=5), 0.4),
    (Recipe(SIX, 5, 2, gems=6), 0.35),
    ("..... ##..# ##... ..... ..... |##/## |#", Goal("at-once", 2)),
    ("..#.. ..... ##..# ..... ..#.. |##/#. |#", Goal("at-once", 2)),
    (Recipe(FIVE, 3, 0, at_once=3), 0.7),
    (Recipe(WIDE, 3, 1, at_once=3), 0.55),
    (Recipe(SIX, 3, 2, at_once=4), 0.5),
    (Recipe(TALL, 4, 1, gems=3, at_once=3), 0.45),
    (Recipe(SIX, 4, 2, at_once=4), 0.35),
    (Recipe(SIX, 4, 2, gems=4, at_once=3), 0.3),
    (Recipe(SIX, 5, 1, at_once=4), 0.25),
    (Recipe(SIX, 4, 2, at_once=5), 0.2),
    ("..#.. ..#.. ..G## ..... ..... |## |#/#", Goal("gems", 1)),
    (Recipe(FIVE, 3, 0, gems=2, ice=1), 0.7),
    (Recipe(FIVE, 3, 2, gems=3, ice=2), 0.6),
    (Recipe(WIDE, 4, 2, gems=3, ice=2), 0.5),
    (Recipe(SIX, 4, 2, gems=3, ice=3), 0.4),
    (Recipe(TALL, 4, 2, gems=4, ice=4), 0.35),
    (Recipe(SIX, 5, 1, gems=4, ice=3), 0.3),
    (Recipe(SIX, 4, 2, gems=3, ice=3, at_once=3), 0.25),
    (Recipe(SIX, 5, 2, gems=5, ice=5), 0.2),
    (Recipe(WIDE, 6, 1, gems=5, ice=9), 0.15),
    ("gxx.. ..... ..x.. ..... ..xxg |## |##/##", Goal("gems", 2)),
    (Recipe(CROSS, 3, 1, gems=4), 0.6),
    (Recipe(STAIRS, 4, 1, gems=4), 0.5),
    (Recipe(RING, 4, 2, gems=5), 0.4),
    (Recipe(HEART, 4, 2, gems=5), 0.35),
    (Recipe(HOURGLASS, 4, 2, gems=3, at_once=3), 0.3),
    (Recipe(ARCH, 5, 1, gems=5, ice=2), 0.25),
    (Recipe(DIAMOND, 5, 2, gems=6), 0.2),
    (Recipe(PILLARS, 5, 2, gems=6, ice=3), 0.15),
    (Recipe(ISLES, 6, 1, gems=8), 0.1),
    ("..... .g.g. #.b.# .g.g. ..... |# |#", Goal("gems", 4)),
    (Recipe(FIVE, 3, 0, gems=4, bombs=1), 0.6),
    (Recipe(SIX, 3, 1, gems=5, bombs=1), 0.45),
    (Recipe(SIX, 4, 1, gems=5, bombs=2), 0.35),
    (Recipe(ROUND, 4, 2, gems=5, ice=2, bombs=1), 0.3),
    (Recipe(SEVEN, 4, 2, gems=7, bombs=3), 0.25),
    (Recipe(HEART, 5, 1, gems=6, bombs=2), 0.2),
    (Recipe(SIX, 5, 1, gems=6, ice=4, bombs=2), 0.15),
    (Recipe(DIAMOND, 5, 2, gems=7, ice=3, bombs=2), 0.1),
    (Recipe(SEVEN, 5, 1, gems=11, bombs=6), 0.1),
    (Recipe(FIVE, 2, 0, is_sweep=True), 0.7),
    (Recipe(FIVE, 3, 0, is_sweep=True), 0.5),
    (Recipe(WIDE, 3, 0, is_sweep=True), 0.3),
    (Recipe(WELL, 4, 1, is_sweep=True), 0.3),
    (Recipe(SIX, 4, 1, is_sweep=True), 0.2),
    (Recipe(FIVE, 4, 2, ice=2, is_sweep=True), 0.2),
    (Recipe(ROUND, 5, 1, is_sweep=True), 0.15),
    (Recipe(HEART, 5, 1, is_sweep=True), 0.1),
    (Recipe(TALL, 5, 1, ice=3, is_sweep=True), 0.07),
    (Recipe(ROUND, 6, 0, ice=4, is_sweep=True), 0.05),
)


def ease(made: Made) -> float:
    finder, rng = Finder(made.board, made.goals), Rng(0)

    def wins() -> bool:
        stage = finder.start
        while stages := [after for _, _, after in finder.steps(stage)]:
            if any(map(finder.is_won, stages)):
                return True
            stage = min(stages, key=lambda it: finder.distance(it) + SLIP * rng.below(100) / 100)
        return False

    return fmean(wins() for _ in range(EASE_TRIES))


def appeal(made: Made) -> float:
    """A crowded board shows where pieces go, and varied pieces look better."""
    board = made.board
    crowding = board.blocks.bit_count() / (EVERY_CELL ^ board.terrain.holes).bit_count()
    pieces = [shape for shape in (*board.tray, *(board.run or ())) if shape]
    return 0.4 * min(crowding, 0.6) + 0.1 * len(set(pieces)) / len(pieces)


def candidates(recipe: Recipe, rng: Rng) -> Iterator[Made]:
    """Puzzles with no shortcut that a quick search finds."""
    for _ in range(MOST_TRIES):
        made = make(recipe, rng)
        if made and not finish(Finder(made.board, made.goals).search(30, recipe.steps - 1)).route:
            yield made


def needs_thought(level: Level) -> bool:
    puzzles = puzzles_of("tentrix")
    return (
        share_won(puzzles, level, at_random) <= 0.05 and share_won(puzzles, level, greedily) <= 0.3
    )


def made_level(number: int, recipe: Recipe, wanted: float) -> Level:
    found = zip(range(CANDIDATES), candidates(recipe, Rng(number)), strict=False)
    rated = [(ease(made), made) for _, made in found]
    for rate, made in sorted(rated, key=lambda it: abs(it[0] - wanted) - appeal(it[1])):
        if wanted > 0.6 or needs_thought(level_of(made)):
            finder = Finder(made.board, made.goals)
            if finish(finder.search(PROOF_WIDTH, recipe.steps - 1)) == (None, True):
                print(f"level {number}: ease {rate:.2f} for {wanted}, of {len(rated)}", flush=True)
                return level_of(made)
    raise SystemExit(f"no puzzle suits the recipe of level {number}")


def drawn_level(drawing: str, goal: Goal) -> Level:
    board = parse_puzzle(drawing.split())
    route, is_exact = finish(Finder(board, [goal]).search(PROOF_WIDTH))
    if not (route and is_exact):
        raise SystemExit(f"no shortest route was found for {drawing}")
    return level_of(Made(board, (goal,), route))


def level(number: int) -> Level:
    match PLANS[number - 1]:
        case (Recipe() as recipe, float(wanted)):
            made = made_level(number, recipe, wanted)
        case (str(drawing), Goal() as goal):
            made = drawn_level(drawing, goal)
    return made._replace(chapter=CHAPTERS[(number - 1) // CHAPTER_LENGTH])


def main(*numbers: str) -> None:
    levels = list(parse_journey(FILE.read_text())) if FILE.exists() else []
    for number in map(int, numbers) if numbers else range(len(levels) + 1, len(PLANS) + 1):
        levels[number - 1 : number] = [level(number)]
        FILE.write_text(HEADER + journey_text(levels))


if __name__ == "__main__":
    main(*sys.argv[1:])
