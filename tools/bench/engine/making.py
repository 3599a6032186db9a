"""How long a challenge takes to make, and a journey's level to open, in the engine's Python."""

import itertools
from datetime import date, timedelta
from time import perf_counter

from py_scripts.app.automation.hand import Hand
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.services.router import Router
from py_scripts.core.daily import journey_mode
from py_scripts.core.journey import LEVELS
from py_scripts.core.puzzles import AnyPuzzles, Puzzles
from py_scripts.core.versions import rules_for
from py_scripts.games import find_game, puzzle_games
from tools.bench.engine.main import report

FIRST_DAY, DAYS = date(2027, 1, 1), 365


def p99_ms(seconds: list[float]) -> float:
    return round(1000 * sorted(seconds)[int(0.99 * (len(seconds) - 1))], 1)


def timed_steps(rules: AnyPuzzles, day: date) -> list[float]:
    moments = [perf_counter()]
    moments += (perf_counter() for _ in rules.challenge(day.isoformat()))
    moments.append(perf_counter())
    return [after - before for before, after in itertools.pairwise(moments)]


async def challenges(hand: Hand, game: str) -> dict[str, float]:
    rules, days = rules_for(find_game(game), f"challenge={FIRST_DAY}")[0], []
    assert isinstance(rules, Puzzles)
    for offset in range(DAYS):
        days.append(timed_steps(rules, FIRST_DAY + timedelta(offset)))
        await hand.frames()
    return {
        "challenge_ms_p99": p99_ms(list(map(sum, days))),
        "its_longest_step_ms_p99": p99_ms(list(map(max, days))),
    }


async def levels(hand: Hand, game: str) -> dict[str, float]:
    """From one level to the next, as the result card's button goes."""
    screen, openings = play_game(hand.router, game, journey_mode(1)), []
    await hand.settle()
    for number in LEVELS[1:]:
        began = perf_counter()
        screen.start_level(number)
        openings.append(perf_counter() - began)
        await hand.frames(2)
    return {"level_ms_longest": round(1000 * max(openings), 1)}


async def run(router: Router) -> None:
    hand, figures = Hand(router), {}
    for game in puzzle_games():
        figures[game] = await levels(hand, game)
        router.leave()
        figures[game] |= await challenges(hand, game)
    report(figures)
