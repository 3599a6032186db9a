"""Measures the Dots & Boxes players: python -m tools.bench.dots [--games N] [PART ...]"""

import argparse
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.search import finish
from py_scripts.dots.ai.adaptive import next_strength
from py_scripts.dots.ai.coach import review
from py_scripts.dots.daily import daily_lines
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line, grid_of
from py_scripts.dots.rules.ladder import RUNGS
from py_scripts.dots.rules.options import FIRST_STRENGTH
from tools.bench.dots_match import Computer, Player, baseline, play_from, play_game, win_share
from tools.bench.dots_players import control_player, plain_player, seed_player
from tools.levels.dots_book import PerfectPlayer

SOLVED = Path(__file__).parents[2] / "tests" / "dots"
QUICK_GAMES = 10

Figures = Iterator[tuple[str, float]]


def solved(_games: int) -> Figures:
    hard, options = Computer("level=hard"), parse_options(GAME, "")
    for name in ("endgames", "midgames"):
        cases = map(json.loads, (SOLVED / f"{name}.jsonl").read_text().splitlines())
        hits = [hard(GAME.setup(options, c["position"]), Random(0)) in c["best"] for c in cases]
        yield f"best_in_{name}", mean(hits)


def baselines(games: int) -> Figures:
    hard = Computer("level=hard", sees_score=False)
    rivals = {"control": control_player, "seed": seed_player, "plain": plain_player}
    for name, rival in rivals.items():
        yield f"hard_beats_{name}", win_share(hard, baseline(rival), games)
    yield "slowest_move_5x5_s", hard.slowest()
    yield "mean_move_5x5_s", mean(seconds for seconds, _ in hard.timed)


def largest(games: int) -> Figures:
    hard = Computer("level=hard")
    yield "hard_beats_control_8x8", win_share(hard, baseline(control_player), games // 10 or 1, 8)
    yield "slowest_move_8x8_s", hard.slowest()


def ladder(games: int) -> Figures:
    for upper, lower in (("medium", "easy"), ("hard", "medium")):
        share = win_share(Computer(f"level={upper}"), Computer(f"level={lower}"), games // 2 or 1)
        yield f"{upper}_beats_{lower}", share


def rungs(games: int) -> Figures:
    """What the simple players win of each rung of the ladder."""
    for number in range(1, len(RUNGS) + 1):
        start, rival = GAME.start(parse_options(GAME, f"ladder={number}")), f"ladder={number}"
        for name, player in (("seed", seed_player), ("control", control_player)):
            ends = [
                play_from(start, baseline(player), Computer(rival), seed)[-1]
                for seed in range(games // 5 or 1)
            ]
            yield f"{name}_wins_rung_{number}", mean(end.status == "won" for end in ends)


def perfect(games: int) -> Figures:
    best, hard = PerfectPlayer(grid_of(3, 3)), Computer("level=hard")

    def flawless(board: Board, rng: Random) -> Line:
        return rng.choice(best.best_lines(board.drawn))

    ends = [play_game(hard, flawless, number, 3)[-1] for number in range(games // 2 or 1)]
    # The first player is due three boxes, and the second six.
    yield "boxes_given_away_3x3", sum((3, 6)[n % 2] - end.scores[0] for n, end in enumerate(ends))
    yield "slowest_move_3x3_s", hard.slowest()


def adaptive(games: int) -> Figures:
    players: dict[str, Player] = {
        "easy": Computer("level=easy"),
        "seed": baseline(seed_player),
        "control": baseline(control_player),
    }
    for name, player in players.items():
        yield f"{name}_beats_adaptive", _share_against_adaptive(player, games // 2 or 1)


def _share_against_adaptive(player: Player, games: int) -> float:
    strength, wins = FIRST_STRENGTH, 0
    for number in range(games):
        rival = Computer(f"level=adaptive strength={strength}")
        status = play_game(player, rival, number)[-1].status
        wins += status == "won"
        strength = next_strength(strength, status)
    return wins / games


def reviews(games: int) -> Figures:
    player, rival = baseline(seed_player), Computer("level=adaptive strength=8")
    proved, seconds = [], []
    for number in range(games // 4 or 1):
        boards = play_game(player, rival, number)
        if boards[-1].status == "lost":
            began = process_time()
            proved.append(finish(review(boards)) is not None)
            seconds.append(process_time() - began)
    yield "losses_explained", mean(proved or [0])
    yield "slowest_review_s", max(seconds, default=0)


def daily(games: int) -> Figures:
    seconds = []
    for seed in range(5 * games):
        began = process_time()
        daily_lines(grid_of(5, 5), seed)
        seconds.append(process_time() - began)
    yield "slowest_daily_s", max(seconds)


PARTS: dict[str, Callable[[int], Figures]] = {
    part.__name__: part
    for part in (solved, baselines, largest, perfect, ladder, rungs, adaptive, reviews, daily)
}


def measure() -> dict[str, float]:
    """Every figure, on few games."""
    return {name: figure for part in PARTS.values() for name, figure in part(QUICK_GAMES)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=200, help="against each baseline")
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.parts) <= set(PARTS):
        parser.error(f"--games is at least 1, and a PART is one of {', '.join(PARTS)}")
    for part in arguments.parts or PARTS:
        for name, figure in PARTS[part](arguments.games):
            print(f"{name} {figure:.3f}", flush=True)


if __name__ == "__main__":
    main()
