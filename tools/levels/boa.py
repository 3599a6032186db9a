"""Searches for levels of Boa's journey, and proves drawn ones.

python3 -m tools.levels.boa search [LEVEL ...] [--seed N] [--tries N]   prints candidates
python3 -m tools.levels.boa prove     gives each level of the journey's file its par and route
"""

import argparse
from itertools import chain
from math import log2
from operator import ne
from pathlib import Path
from typing import NamedTuple

from py_scripts.boa.ai.planting import Recipe, Signs, plant
from py_scripts.boa.ai.survey import CERTAIN, Survey, casual_chance, survey
from py_scripts.boa.rules.board import DIRECTIONS, Board, Cell, Route, place
from py_scripts.boa.rules.notation import ARROWS, FLOOR, WALL, route_text
from py_scripts.boa.rules.pictures import SEGMENTS, read_picture, rows_of
from py_scripts.core.levels import Level, journey_text, parse_journey
from py_scripts.core.puzzles import SOLVER_NODES
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish

JOURNEY = Path(__file__).parents[2] / "assets/boa/journey.txt"
HEADER = "// Boa's journey. The levels are model-made. docs/games/boa.md explains the cells.\n\n"
MOST_BOARDS = 1800  # a level with more is too loose to reason about
DRAFTS = 60


class Wish(NamedTuple):
    recipe: Recipe
    par: int
    percent: float  # of casual players who should win
    bites: int = 0  # the fewest with which it can be won


# Level: columns, rows, walls, snake, things, par, percent, bites. The missing levels are drawn.
WISHES = {
    number: Wish(Recipe(cols, rows, walls, length, things), par, percent, bites)
    for number, (cols, rows, walls, length, things, par, percent, bites) in {
        3: (4, 5, 4, 5, "rrr", 10, 65, 0),
        4: (4, 5, 5, 3, "rrr", 12, 45, 0),
        5: (5, 5, 7, 4, "rrm", 14, 35, 0),
        6: (4, 6, 6, 4, "rrrm", 15, 25, 0),
        7: (5, 6, 9, 4, "rrrm", 17, 18, 0),
        8: (5, 6, 9, 5, "rmrr", 19, 12, 0),
        9: (5, 7, 11, 5, "rrmrr", 21, 8, 0),
        10: (5, 6, 9, 4, "rrrmrrrrr", 22, 6, 0),
        12: (4, 5, 5, 7, "rr", 10, 45, 1),
        13: (5, 5, 7, 7, "rrm", 13, 30, 1),
        14: (4, 6, 6, 7, "rrm", 16, 22, 1),
        15: (5, 5, 7, 8, "rmr", 17, 16, 2),
        16: (5, 6, 9, 7, "rrrm", 20, 12, 2),
        17: (5, 6, 9, 9, "rmr", 21, 9, 2),
        18: (5, 7, 12, 8, "rrmr", 23, 6, 2),
        19: (5, 7, 12, 9, "rrmr", 25, 4, 3),
        20: (5, 7, 13, 9, "rmrr", 28, 2, 4),
        22: (4, 5, 6, 3, "rur", 11, 40, 0),
        23: (5, 5, 8, 4, "rurm", 14, 25, 0),
        24: (5, 6, 10, 4, "urmr", 17, 15, 0),
        25: (5, 6, 10, 4, "uurm", 18, 10, 0),
        26: (5, 6, 10, 6, "rurm", 21, 7, 1),
        27: (5, 7, 13, 4, "ururm", 23, 5, 0),
        28: (5, 7, 13, 5, "ruurm", 25, 3, 1),
        29: (6, 7, 17, 5, "urumr", 27, 2, 0),
        30: (5, 6, 10, 3, "uuuuu", 22, 1, 0),
        31: (4, 5, 5, 3, "r>r", 10, 75, 0),
        32: (4, 5, 4, 3, "r>r>r", 14, 35, 0),
        33: (5, 5, 6, 4, "r>r>m", 17, 20, 0),
        34: (5, 6, 8, 4, ">r>r>m", 20, 12, 0),
        35: (5, 6, 8, 5, "r>r>r>m", 22, 7, 0),
        36: (5, 6, 7, 6, ">r>m>r", 24, 5, 1),
        37: (5, 7, 10, 4, "r>r>r>>m", 27, 3, 0),
        38: (5, 6, 8, 4, ">ru>rm", 24, 2.5, 0),
        39: (6, 7, 14, 5, "r>u>r>m", 29, 1.5, 0),
        40: (5, 7, 9, 4, ">u>r>u>m", 30, 1, 0),
        41: (4, 5, 6, 3, "kGr", 11, 75, 0),
        42: (4, 6, 6, 4, "rkGr", 16, 30, 0),
        43: (5, 6, 9, 4, "krkGm", 20, 15, 0),
        44: (4, 5, 4, 3, "rrf", 14, 30, 0),
        45: (5, 6, 8, 5, "rrfm", 22, 8, 0),
        46: (5, 6, 8, 5, "kGrrf", 25, 5, 0),
        47: (5, 7, 11, 4, "kuGrf", 26, 3, 0),
        48: (5, 7, 10, 5, "k>Gr>ff", 29, 2, 0),
        49: (5, 7, 11, 5, "kukGrf", 31, 1.2, 1),
        50: (5, 8, 14, 4, "rukGrff", 32, 0.8, 0),
        51: (4, 5, 6, 3, "rDr", 10, 70, 0),
        52: (4, 5, 4, 3, "rDr", 14, 35, 0),
        53: (5, 5, 6, 3, "rrDm", 18, 18, 0),
        54: (5, 6, 8, 4, "rrDmr", 22, 9, 0),
        55: (5, 6, 9, 4, "ruDm", 23, 5, 0),
        56: (5, 6, 7, 4, "r>Dr>m", 26, 3, 0),
        57: (5, 7, 11, 4, "rDrDm", 29, 2, 0),
        58: (5, 7, 10, 5, "kDGrm", 31, 1.2, 1),
        59: (6, 7, 14, 4, "ru>Drf", 34, 0.8, 0),
        60: (6, 8, 19, 4, "kuDGr>f", 38, 0.5, 0),
    }.items()
}
# What a thing becomes, to see whether the level would be the same without it.
PLAIN = {"u": "r", "G": FLOOR, "D": FLOOR, "f": "m", **dict.fromkeys(ARROWS, FLOOR)}


class Candidate(NamedTuple):
    fitness: float
    signs: Signs
    route: Route = ()
    note: str = ""


def fewest_bites(found: Survey) -> int:
    layer, seen = [0], {0}
    for bites in range(len(found.route)):
        bitten = []
        for number in layer:
            if not found.boards[number].food:
                return bites
            for _, to in found.steps[number]:
                if len(found.boards[to].snake) < len(found.boards[number].snake):
                    bitten.append(to)
                elif to not in seen:
                    seen.add(to)
                    layer.append(to)
        layer = [number for number in dict.fromkeys(bitten) if number not in seen]
        seen.update(layer)
    return len(found.route)


def board_from(signs: Signs, recipe: Recipe) -> Board:
    return read_picture(rows_of(signs, recipe.rows, recipe.cols))


def idle_things(signs: Signs, recipe: Recipe, par: int) -> int:
    """How many mushrooms, gates, doors, frogs and arrows make no difference to par.

    Gates and doors also count if the level can be won without ever passing one.
    """
    idle = 0
    for cell, sign in signs.items():
        if sign in PLAIN:
            plain = board_from({**signs, cell: PLAIN[sign]}, recipe)
            route = finish(survey(plain, 2 * MOST_BOARDS, stop_at_win=True)).route
            idle += bool(route) and abs(len(route) - par) < 2
    for sign in ("G", "D"):
        if sign in signs.values():
            shut = board_from({at: it.replace(sign, WALL) for at, it in signs.items()}, recipe)
            idle += bool(finish(survey(shut, 2 * MOST_BOARDS, stop_at_win=True)).route)
    return idle


def judge(signs: Signs, wish: Wish, to_beat: float) -> Candidate | None:
    start = board_from(signs, wish.recipe)
    floor = len(start.maze.exits)
    if len(start.maze.distances(start.snake[0])) < floor or not fills_its_grid(start):
        return None
    found = finish(survey(start, MOST_BOARDS))
    if not found.is_whole or not found.route:
        return None
    par, steps = len(found.route), list(start.along(found.route))
    choices = sum(len(list(before.safe_steps())) > 1 for _, before, _ in steps) / par
    used = len({cell for _, _, after in steps for cell in after.snake} | {*start.snake}) / floor
    percent, bites = 100 * finish(casual_chance(found, 2 * par)) / CERTAIN, fewest_bites(found)
    fitness = 8 * min(choices, 0.55) + 5 * min(used, 0.9) - abs(par - wish.par) / 3
    fitness -= abs(log2((percent + 0.3) / (wish.percent + 0.3))) + 2 * abs(bites - wish.bites)
    fitness -= 0.3 * lopsided_walls(signs, wish.recipe) ** 0.5
    if fitness < to_beat:
        return None
    idle = idle_things(signs, wish.recipe, par)
    note = f"par {par}, casual {percent:.1f}%, bites {bites}, choices {choices:.0%}, idle {idle}"
    return Candidate(fitness - 2 * idle, signs, found.route, f"{note}, {len(found.boards)} boards")


def fills_its_grid(board: Board) -> bool:
    rows, cols = zip(*map(place, board.maze.exits), strict=True)
    return (len(set(rows)), len(set(cols))) == (board.maze.rows, board.maze.cols)


def lopsided_walls(signs: Signs, recipe: Recipe) -> int:
    """Cells that keep the walls from being symmetric, which looks designed."""
    rows = [[sign == WALL for sign in row] for row in rows_of(signs, recipe.rows, recipe.cols)]
    mirrored = [row[::-1] for row in rows]
    return min(sum(map(ne, chain(*rows), chain(*it))) for it in (mirrored, mirrored[::-1]))


def mutated(rng: Rng, signs: Signs) -> Signs:
    """Swaps two cells, adds or removes a wall, turns an arrow, or moves the snake by a step."""
    changed = dict(signs)
    free = [cell for cell, sign in signs.items() if sign not in SEGMENTS]
    cell, kind = rng.choice(free), rng.below(10)
    if kind < 2:
        _slither(rng, changed)
    elif signs[cell] in ARROWS and kind < 7:
        changed[cell] = rng.choice(list(ARROWS))
    elif signs[cell] in (WALL, FLOOR) and kind < 6:
        changed[cell] = FLOOR if signs[cell] == WALL else WALL
    else:
        other = rng.choice([it for it in free if signs[it] != signs[cell]])
        changed[cell], changed[other] = signs[other], signs[cell]
    return changed


def _slither(rng: Rng, signs: Signs) -> None:
    places = {sign: cell for cell, sign in signs.items()}
    snake: list[Cell] = [places[sign] for sign in SEGMENTS if sign in places]
    if rng.below(3) == 0:
        snake.reverse()
    if ways := [snake[0] + step for step in DIRECTIONS if signs.get(snake[0] + step) == FLOOR]:
        signs[snake.pop()] = FLOOR
        snake.insert(0, rng.choice(ways))
    signs.update(zip(snake, SEGMENTS, strict=False))


def search(wish: Wish, rng: Rng, tries: int) -> Candidate:
    """Takes the best of some drafts, and keeps each small change that is not much worse."""
    current, drafts = Candidate(float("-inf"), {}), 0
    while drafts < DRAFTS or not current.signs:
        if signs := plant(rng, wish.recipe):
            drafts += 1
            judged = judge(signs, wish, current.fitness)
            current = judged if judged and judged.fitness > current.fitness else current
    best = current
    for done in range(tries):
        signs = mutated(rng, current.signs)
        signs = mutated(rng, signs) if rng.below(3) == 0 else signs
        bar = current.fitness - 0.6 * (1 - done / tries)
        if signs != current.signs and (judged := judge(signs, wish, bar)) and judged.fitness >= bar:
            current = judged
            best = max(best, current, key=lambda candidate: candidate.fitness)
    return best


def proved(level: Level) -> Level:
    route = finish(survey(read_picture(level.rows), SOLVER_NODES, stop_at_win=True)).route
    if not route:
        raise SystemExit(f"level {level.number} has no winning route")
    return level._replace(par=len(route), route=route)


def prove_journey() -> None:
    levels = parse_journey(JOURNEY.read_text("utf-8"))
    JOURNEY.write_text(HEADER + journey_text([*map(proved, levels)]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("search", "prove"))
    parser.add_argument("levels", nargs="*", type=int, default=list(WISHES))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tries", type=int, default=1000)
    arguments = parser.parse_args()
    if arguments.command == "prove":
        prove_journey()
        return
    for number in arguments.levels:
        wish = WISHES[number]
        best = search(wish, Rng(arguments.seed * 100 + number), arguments.tries)
        print(f"// {number}: fitness {best.fitness:.1f}, {best.note}; {route_text(best.route)}")
        print(*rows_of(best.signs, wish.recipe.rows, wish.recipe.cols), sep="\n", flush=True)


if __name__ == "__main__":
    main()
