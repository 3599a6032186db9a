"""How hard Boa's levels are, how often its hint answers, and what that costs.

python3 -m tools.bench.boa
"""

import json
from collections import Counter
from statistics import median
from time import process_time

from py_scripts.boa.ai.greedy import greed_wins
from py_scripts.boa.ai.hints import BUDGET
from py_scripts.boa.ai.solver import Verdict, solve
from py_scripts.boa.daily import daily_level
from py_scripts.boa.rules.board import Board
from py_scripts.boa.rules.levels import LEVEL_COUNT, PACK, level_at, read_level, split_pack
from py_scripts.core.assets import read_asset
from py_scripts.core.rng import Rng

NUMBERS = range(1, LEVEL_COUNT + 1)
DETOURS, DETOUR_STEPS, DAYS = 4, 6, 365


def timed_search(board: Board) -> tuple[Verdict, list[float]]:
    """The verdict, and the milliseconds that each slice took."""
    search = solve(board, BUDGET)
    slices: list[float] = []
    while True:
        began = process_time()
        try:
            next(search)
        except StopIteration as done:
            return done.value.verdict, slices
        finally:
            slices.append((process_time() - began) * 1000)


def detour(number: int, rng: Rng) -> Board:
    """Part of the level's route, and then random steps that don't trap the snake at once."""
    level = level_at(number)
    board = rng.choice([before for _, before, _ in level.start.along(level.route)])
    for _ in range(DETOUR_STEPS):
        choices = [after for _, after in board.safe_steps() if any(after.safe_steps())]
        board = rng.choice([after for after in choices if after.food] or [board])
    return board


def measure_hints() -> dict[str, float]:
    rng = Rng(1)
    searches = [timed_search(detour(number, rng)) for number in NUMBERS for _ in range(DETOURS)]
    verdicts = Counter(verdict for verdict, _ in searches)
    slices = sorted(ms for _, times in searches for ms in times)
    totals = [sum(times) for _, times in searches]
    return {
        "starts_solved": sum(timed_search(level_at(n).start)[0] == "found" for n in NUMBERS),
        "detours_found": verdicts["found"],
        "detours_impossible": verdicts["impossible"],
        "detours_unknown": verdicts["unknown"],
        "hint_ms_median": median(totals),
        "hint_ms_max": max(totals),
        "slice_ms_median": median(slices),
        "slice_ms_p99": slices[len(slices) * 99 // 100],
        "slice_ms_max": slices[-1],
    }


def daily_ms(seed: int) -> float:
    began = process_time()
    daily_level(seed)
    return (process_time() - began) * 1000


def measure() -> dict[str, float]:
    began = process_time()
    read_level(split_pack(read_asset(PACK))[-1])
    opening = (process_time() - began) * 1000
    days = [daily_ms(seed) for seed in range(DAYS)]
    return {
        "open_level_ms": opening,
        "greed_fails_from_20": sum(not greed_wins(level_at(n).start) for n in NUMBERS[19:]),
        "daily_ms_median": median(days),
        "daily_ms_max": max(days),
        **measure_hints(),
    }


if __name__ == "__main__":
    print(json.dumps({name: round(value, 2) for name, value in measure().items()}, indent=2))
