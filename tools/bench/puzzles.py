"""How much thought the journeys and the challenges need: what simple players win of them.

`python3 -m tools.bench.puzzles GAME [DAYS]` measures one game, level by level.
"""

import sys
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from statistics import fmean
from time import process_time
from typing import Any

from py_scripts.core.levels import Level
from py_scripts.core.puzzles import AnyPuzzles, Attempt, Puzzles
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game

TRIES, HARD_FROM = 20, 21
FIRST_DAY, YEAR = date(2027, 1, 1), 365

Player = Callable[[AnyPuzzles, Attempt[Any], Rng], object]


def at_random(puzzles: AnyPuzzles, state: Attempt[Any], rng: Rng) -> object:
    return rng.choice(puzzles.moves(state))


def greedily(puzzles: AnyPuzzles, state: Attempt[Any], rng: Rng) -> object:
    """Takes the best score one move ahead, and any of the equal ones."""
    moves = rng.shuffled(puzzles.moves(state))
    return max(moves, key=lambda move: puzzles.score(puzzles.play(state, move)[0]))


def by_hints(puzzles: AnyPuzzles, state: Attempt[Any], rng: Rng) -> object:
    return finish(puzzles.hint(state))


def stars_won(puzzles: AnyPuzzles, start: Attempt[Any], player: Player, seed: int = 0) -> int:
    state, rng = start, Rng(seed)
    while puzzles.status(state) == "playing":
        rival = puzzles.rivals_move(state.board)
        move = finish(rival) if rival else player(puzzles, state, rng)
        if move is None:
            return 0
        state = puzzles.play(state, move)[0]
    return puzzles.grade(state) if puzzles.is_won(state) else 0


def share_won(
    puzzles: AnyPuzzles, level: Level, player: Player, tries: int = TRIES, stars: int = 1
) -> float:
    """The share of tries that earn at least these stars."""
    start = puzzles.begin(level)
    return fmean(stars_won(puzzles, start, player, seed) >= stars for seed in range(tries))


def puzzles_of(game: str) -> AnyPuzzles:
    puzzles = find_game(game).puzzles()
    assert isinstance(puzzles, Puzzles)
    return puzzles


def journey_line(puzzles: AnyPuzzles, levels: Sequence[Level]) -> str:
    random, greedy = (
        fmean(share_won(puzzles, level, player) for level in levels)
        for player in (at_random, greedily)
    )
    return f"random wins {random:.1%}, greedy {greedy:.1%}"


def challenge_line(puzzles: AnyPuzzles, days: int) -> str:
    levels, costs = [], []
    for offset in range(days):
        began = process_time()
        levels.append(finish(puzzles.challenge(str(FIRST_DAY + timedelta(offset)))))
        costs.append(process_time() - began)
    starts = list(map(puzzles.begin, levels))
    golds = sum(stars_won(puzzles, start, by_hints) == 3 for start in starts)
    lucky = fmean(share_won(puzzles, level, at_random, tries=5, stars=3) for level in levels)
    return (
        f"{len(set(map(puzzles.position, starts)))} different starts in {days} days; "
        f"hints earn gold in {golds}, random play in {lucky:.1%}; "
        f"made in {sorted(costs)[days * 99 // 100] * 1000:.0f} ms of CPU at p99"
    )


def measure() -> dict[str, str]:
    figures = {}
    for puzzles in map(puzzles_of, NAMES):
        hard = puzzles.journey[HARD_FROM - 1 :]
        figures[f"{puzzles.name}, levels from {HARD_FROM}"] = journey_line(puzzles, hard)
        figures[f"{puzzles.name}, challenges"] = challenge_line(puzzles, YEAR)
    return figures


def main(game: str, days: str = "0") -> None:
    puzzles = puzzles_of(game)
    if int(days):
        print(challenge_line(puzzles, int(days)))
        return
    for level in puzzles.journey:
        print(f"{level.number}: par {level.par}, {journey_line(puzzles, [level])}")
    print(f"from {HARD_FROM}: {journey_line(puzzles, puzzles.journey[HARD_FROM - 1 :])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
