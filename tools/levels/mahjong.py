"""Searches for the levels of Mahjong's journey, and writes them to assets/mahjong/journey.txt.

python -m tools.levels.mahjong [LEVEL[:SEED] ...]

Each level has a plan: its size, its special stones, and how seldom chance and a habit should win
it. The search deals tables and swaps stones until one fits. Naming levels remakes only those.
"""

import sys
from math import log
from pathlib import Path
from typing import NamedTuple

from py_scripts.core.goals import Goal
from py_scripts.core.levels import CHAPTER_LENGTH, Level, journey_text, parse_journey
from py_scripts.core.rng import Rng
from py_scripts.mahjong.rules.faces import WILD, faces_in
from py_scripts.mahjong.rules.puzzle_board import PuzzleBoard, Setting
from py_scripts.mahjong.rules.puzzle_text import LONGEST_EMBER, parse_rows, rows_of
from py_scripts.mahjong.rules.small_tables import small_table
from py_scripts.mahjong.rules.table import Table, each
from tools.levels.mahjong_judge import Verdict, judge

JOURNEY = Path(__file__).parents[2] / "assets/mahjong/journey.txt"
HEADER = "// Number Mahjong's journey, model-made with tools/levels/mahjong.py.\n\n"
CHAPTERS = "Which pair?", "Bridges", "Buried gold", "Locks and keys", "Wild stones", "Embers"
TABLES, DEALS, CHANGES = 4, 40, 160
GOOD_ENOUGH = 0.45


class Plan(NamedTuple):
    ground: int
    raised: int
    luck: float
    habit: float
    gold: int = 0
    par: int = 0  # with gold
    keys: int = 0
    locks: int = 0
    wild: int = 0
    odd: int = 0  # how many of the wild stones stand in for a missing twin
    embers: int = 0

    @property
    def spare_moves(self) -> int:
        return 0 if not self.gold else 1 if self.par < 6 else 2


PLANS = (
    # Which pair?
    Plan(8, 0, 0.85, 1),
    Plan(12, 0, 0.8, 1),
    Plan(10, 0, 0.6, 0.67),
    Plan(12, 0, 0.45, 0.5),
    Plan(14, 0, 0.4, 0.45),
    Plan(16, 0, 0.3, 0.33),
    Plan(16, 0, 0.22, 0.25),
    Plan(18, 0, 0.18, 0.22),
    Plan(20, 0, 0.14, 0.17),
    Plan(22, 0, 0.09, 0.11),
    # Bridges
    Plan(11, 1, 0.65, 0.7),
    Plan(12, 2, 0.4, 0.45),
    Plan(14, 2, 0.3, 0.33),
    Plan(15, 3, 0.22, 0.25),
    Plan(16, 4, 0.17, 0.2),
    Plan(16, 4, 0.13, 0.16),
    Plan(18, 4, 0.1, 0.12),
    Plan(19, 5, 0.08, 0.1),
    Plan(20, 4, 0.06, 0.08),
    Plan(22, 6, 0.04, 0.05),
    # Buried gold
    Plan(16, 0, 0.25, 1, gold=1, par=2),
    Plan(18, 0, 0.1, 0.6, gold=2, par=3),
    Plan(18, 2, 0.07, 0.4, gold=1, par=4),
    Plan(20, 2, 0.06, 0.3, gold=2, par=4),
    Plan(21, 3, 0.05, 0.2, gold=2, par=5),
    Plan(22, 2, 0.04, 0.15, gold=3, par=5),
    Plan(22, 4, 0.04, 0.1, gold=2, par=6),
    Plan(24, 4, 0.03, 0.07, gold=3, par=7),
    Plan(24, 4, 0.03, 0.05, gold=4, par=7),
    Plan(25, 5, 0.02, 0.03, gold=1, par=8),
    # Locks and keys
    Plan(12, 0, 0.33, 0.5, keys=1, locks=2),
    Plan(16, 0, 0.1, 0.2, keys=1, locks=2),
    Plan(18, 2, 0.05, 0.2, gold=1, par=5, keys=1, locks=2),
    Plan(18, 2, 0.06, 0.1, keys=1, locks=3),
    Plan(20, 2, 0.04, 0.12, gold=2, par=6, keys=1, locks=3),
    Plan(19, 3, 0.05, 0.07, keys=2, locks=3),
    Plan(22, 4, 0.03, 0.08, gold=2, par=7, keys=2, locks=3),
    Plan(20, 4, 0.03, 0.05, keys=2, locks=4),
    Plan(24, 4, 0.02, 0.05, gold=3, par=8, keys=1, locks=4),
    Plan(23, 5, 0.02, 0.03, keys=3, locks=5),
    # Wild stones
    Plan(10, 0, 0.3, 1, wild=1, odd=1),
    Plan(14, 0, 0.08, 0.5, wild=1, odd=1),
    Plan(14, 2, 0.05, 0.3, wild=2, odd=2),
    Plan(18, 2, 0.04, 0.2, gold=2, par=5, wild=1, odd=1),
    Plan(16, 2, 0.03, 0.15, wild=1, odd=1),
    Plan(21, 3, 0.03, 0.1, gold=2, par=5, wild=1, odd=1),
    Plan(17, 3, 0.02, 0.1, wild=2, odd=2),
    Plan(19, 3, 0.02, 0.06, wild=1, odd=1, keys=1, locks=3),
    Plan(22, 4, 0.02, 0.04, gold=3, par=7, wild=1, odd=1),
    Plan(18, 2, 0.02, 0.04, wild=2),
    # Embers
    Plan(14, 0, 0.25, 1, embers=1),
    Plan(16, 2, 0.08, 0.4, embers=1),
    Plan(18, 2, 0.05, 0.25, embers=2),
    Plan(20, 2, 0.04, 0.15, gold=2, par=6, embers=1),
    Plan(20, 4, 0.03, 0.1, embers=2),
    Plan(20, 2, 0.02, 0.08, embers=1, keys=1, locks=2),
    Plan(19, 3, 0.015, 0.06, embers=2, wild=1, odd=1),
    Plan(24, 4, 0.015, 0.04, gold=3, par=8, embers=2),
    Plan(23, 5, 0.01, 0.03, embers=3),
    Plan(25, 5, 0.005, 0.02, gold=3, par=9, keys=1, locks=2, wild=1, odd=1, embers=1),
)
# The first levels are drawn, to teach one thing each: open sides, suits, and a tempting wrong pair.
DRAWN = {
    1: ("2,0,0 2b 1a", "0,2,0 1a 2b 1a 2b", "2,4,0 2b 1a"),
    2: ("1,0,0 3a 3b 3c", "0,2,0 3b 3a 3b 3a", "1,4,0 3c 3a 3b", "2,6,0 7d 7d"),
    3: ("1,0,0 4a 5c 4a", "0,2,0 4a 8b 4a 8b", "1,4,0 6d 5c 6d"),
}


class Candidate(NamedTuple):
    misfit: float
    setting: Setting
    verdict: Verdict


def dealt(table: Table, plan: Plan, suits: int, rng: Rng) -> Setting:
    size, kinds = len(table.places), rng.shuffled(faces_in(suits))
    plain = size - plan.wild + plan.odd
    faces = [kinds[stone // 4] for stone in range(plain)] + [WILD] * (size - plain)
    for face in range(plan.odd):
        faces[4 * face] = WILD
    faces = rng.shuffled(faces)
    unmarked = rng.shuffled([stone for stone in range(size) if faces[stone] != WILD])
    unmarked.sort(key=lambda stone: not table.above[stone])  # a badge needs a bare stone
    keys, locks = (sum(1 << unmarked.pop() for _ in range(n)) for n in (plan.keys, plan.locks))
    embers = tuple(sorted((unmarked.pop(), 2 + rng.below(6)) for _ in range(plan.embers)))
    gold = sum(1 << stone for stone in rng.shuffled(unmarked)[: plan.gold])
    return Setting(table, tuple(faces), gold, keys, locks, embers)


def changed(setting: Setting, rng: Rng) -> Setting:
    """Swaps the faces or the marks of two stones, or changes an ember's count."""
    one, other = (rng.below(len(setting.faces)) for _ in range(2))
    swap = {one: other, other: one}
    has_marks = setting.gold or setting.keys or setting.embers
    if not has_marks or rng.below(3):
        faces = tuple(setting.faces[swap.get(stone, stone)] for stone in range(len(setting.faces)))
        return setting._replace(faces=faces)
    gold, keys, locks = (sum(1 << swap.get(it, it) for it in each(mask)) for mask in setting[2:5])
    embers = sorted((swap.get(it, it), last + rng.below(3) - 1) for it, last in setting.embers)
    return Setting(setting.table, setting.faces, gold, keys, locks, tuple(embers))


def is_fit_to_show(setting: Setting) -> bool:
    """Badges lie on bare stones, nothing to dig for is free at once, and there is a choice."""
    table, embers = setting.table, sum(1 << stone for stone, _ in setting.embers)
    badged, buried = setting.keys | setting.locks | embers, setting.gold | setting.keys | embers
    return (
        not any(table.above[stone] for stone in each(badged))
        and not any(table.is_free(stone, table.everything) for stone in each(buried))
        and all(setting.faces[stone] != WILD for stone in each(badged | buried))
        and all(2 <= last <= LONGEST_EMBER for _, last in setting.embers)
        and 2 + (len(table.places) > 14) <= len(setting.pairs(table.everything)) <= 12
    )


def rated(setting: Setting, plan: Plan, to_beat: float) -> Candidate | None:
    if not is_fit_to_show(setting) or not (verdict := judge(setting, plan.spare_moves)):
        return None
    if verdict.luck > 0.999:
        return None
    misfit = abs(log(verdict.luck / plan.luck))
    misfit += abs(log((verdict.habit + 0.08) / (plan.habit + 0.08)))
    misfit += abs(verdict.par - plan.par) if plan.gold else 0
    if misfit < to_beat:
        misfit += idle_marks(setting, plan, verdict)
    return Candidate(misfit, setting, verdict) if misfit < to_beat else None


def idle_marks(setting: Setting, plan: Plan, verdict: Verdict) -> int:
    """How many of the level's ideas could be left out without changing it much."""
    plainer = [setting._replace(keys=0, locks=0)] if plan.keys else []
    plainer += [setting._replace(embers=())] if plan.embers else []
    verdicts = [judge(it, plan.spare_moves) for it in plainer]
    idle = sum(bool(it and it.par == verdict.par and it.luck < 2 * verdict.luck) for it in verdicts)
    taken = [stone for pair in verdict.route for stone in pair]
    idle += any(stone not in taken for stone in each(setting.keys))
    if plan.wild:  # pairing the wild stones with each other, or leaving them, must not do
        wilds = sum(1 << stone for stone, face in enumerate(setting.faces) if face == WILD)
        tame = judge(setting._replace(faces=tuple(face % WILD for face in setting.faces)), 0)
        idle += bool(wilds and tame and tame.par == verdict.par)
    return idle


def search(number: int, seed: int) -> Candidate:
    plan, rng = PLANS[number - 1], Rng(1000 * seed + number)
    if number in DRAWN and (drawn := rated(parse_rows(DRAWN[number]).setting, plan, 99)):
        return drawn
    suits = 2 if number <= 5 else 3 if number <= 15 else 4
    found: list[Candidate] = []
    while not found or (len(found) < TABLES and min(it.misfit for it in found) > GOOD_ENOUGH):
        table = Table(small_table(plan.ground, plan.raised, rng))
        best: Candidate | None = None
        for step in range(DEALS + CHANGES):
            if best and step >= DEALS:
                setting = changed(best.setting, rng)
            else:
                setting = dealt(table, plan, suits, rng)
            best = rated(setting, plan, best.misfit + 1e-9 if best else 99) or best
            if best and best.misfit < GOOD_ENOUGH / 2:
                break
        found += [best] if best else []
    return min(found, key=lambda it: it.misfit)


def level_of(number: int, seed: int) -> Level:
    (misfit, setting, verdict), plan = search(number, seed), PLANS[number - 1]
    figures = f"par {verdict.par}, luck {verdict.luck:.3f}, habit {verdict.habit:.2f}"
    print(f"{number}: {figures}, misfit {misfit:.2f}", flush=True)
    board = PuzzleBoard(setting, setting.table.everything)
    goal = Goal("gold", plan.gold) if plan.gold else Goal("stones", 0)
    limit = verdict.par + plan.spare_moves if plan.gold else 0
    route = tuple(str(board.match_of(pair)) for pair in verdict.route)
    chapter = CHAPTERS[(number - 1) // CHAPTER_LENGTH]
    return Level(rows_of(board), (goal,), verdict.par, limit, route, number, chapter)


def main(*wanted: str) -> None:
    kept = parse_journey(JOURNEY.read_text("utf-8")) if wanted else ()
    levels = {level.number: level for level in kept}
    for text in wanted or map(str, range(1, len(PLANS) + 1)):
        number, _, seed = text.partition(":")
        levels[int(number)] = level_of(int(number), int(seed or 0))
    JOURNEY.write_text(HEADER + journey_text(list(levels.values())), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
