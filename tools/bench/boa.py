"""How hard Boa's levels are, how often its hint answers, and what that costs.

python3 -m tools.bench.boa
"""

import json
from collections import Counter, deque
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from statistics import median
from time import process_time

from py_scripts.boa.ai.greedy import greed_wins
from py_scripts.boa.ai.hints import BUDGET, Guide
from py_scripts.boa.ai.solver import Verdict, solve
from py_scripts.boa.corridor import run_ahead
from py_scripts.boa.daily import daily_level
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import Board, Route
from py_scripts.boa.rules.levels import LEVEL_COUNT, PACK, level_at, read_level, split_pack
from py_scripts.boa.rules.run import Move, Run
from py_scripts.core.assets import read_asset
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish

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


def to_nearest_food(run: Run) -> Route:
    """A habit: the shortest safe walk to any meal. Empty if there is none."""
    seen = {run.board}
    frontier: deque[tuple[Board, Route]] = deque([(run.board, ())])
    while frontier and len(seen) < BUDGET:
        board, route = frontier.popleft()
        for direction, after in board.safe_steps():
            if after.food != run.board.food:
                return (*route, direction)
            if after not in seen:
                seen.add(after)
                frontier.append((after, (*route, direction)))
    return ()


def by_par(run: Run) -> Route:
    return run.level.route


def by_hints(run: Run) -> Route:
    return finish(Guide().advise(run)).route


def arcade(player: Callable[[Run], Route], scoring: str = "chain") -> Run:
    """A whole round, to its last life or its last level."""
    run = Round.new(GAME, f"mode=arcade scoring={scoring}").state
    while not GAME.is_over(run):
        moves: Sequence[Move] = ("next",) if run.has_next else player(run)
        for move in moves or ("retry",):
            run = run.play(move)[0]
    return run


def measure_chains() -> dict[str, float]:
    habit = arcade(to_nearest_food)
    return {
        "chain_nearest_food_level": habit.number,
        "chain_nearest_food_score": habit.score,
        "plain_par_score": arcade(by_par, "plain").score,
        "chain_par_score": arcade(by_par).score,
        "chain_hints_score": arcade(by_hints).score,
    }


def swipes_for(start: Board, route: Route) -> int:
    boards = [before for _, before, _ in start.along(route)]
    swipes = done = 0
    while done < len(route):
        swipes, done = swipes + 1, done + len(run_ahead(boards[done], route[done]))
    return swipes


def measure_weekdays() -> dict[str, float]:
    """The median par of a year of challenges, on Mondays and on Saturdays."""
    mondays = [date(2027, 1, 4) + timedelta(weeks=week) for week in range(52)]
    return {
        f"challenge_par_{name}": median(
            finish(GAME.puzzles().challenge(str(it + timedelta(later)))).par for it in mondays
        )
        for name, later in (("monday", 0), ("saturday", 5))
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
        "par_steps": sum(level_at(n).par for n in NUMBERS),
        "par_swipes": sum(swipes_for(level_at(n).start, level_at(n).route) for n in NUMBERS),
        **measure_hints(),
        **measure_chains(),
        **measure_weekdays(),
    }


if __name__ == "__main__":
    print(json.dumps({name: round(value, 2) for name, value in measure().items()}, indent=2))
