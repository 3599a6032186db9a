"""How far simple players and the hint get in Merge and Double, and what a hint and a move cost.

`python3 -m tools.bench.merge [ROUNDS]` plays Climb alone, with ROUNDS rounds by hints.
"""

import json
import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.moves import Move

GOAL, MOST_MOVES = 2048, 1000
ROUNDS = {"size=4 spawn=rising": 20, "size=4 spawn=classic": 3, "size=5 spawn=rising": 1}
HABIT_ROUNDS, HINT_ROUNDS = 300, 30

Player = Callable[[Board, Rng], Move]


def at_random(board: Board, rng: Rng) -> Move:
    """Any legal move, power-ups too."""
    return rng.choice(board.moves())


def lowest_first(board: Board, rng: Rng) -> Move:
    """Taps one of the lowest tiles that can merge. When stuck, it uses the hint's power-up."""
    taps = rng.shuffled([move for move in board.moves() if move.action == "tap"])
    return min(taps, key=lambda tap: board.value_at(tap.cells[0])) if taps else by_hints(board, rng)


def by_hints(board: Board, rng: Rng) -> Move:
    move = finish(GAME.hint(board))
    assert move is not None
    return move


def climb(player: Player, rounds: int, size: int = 4) -> dict[str, float]:
    """Plays seeds from 0 to their end."""
    reached, lengths, began = 0, [], process_time()
    for seed in range(rounds):
        board = GAME.start(parse_options(GAME, f"spawn=climb size={size} seed={seed}"))
        rng, moves = Rng(~seed), 0
        while board.status != "lost":
            board, moves = board.play(player(board, rng))[0], moves + 1
        reached += board.best >= GOAL
        lengths.append(moves)
    return {
        "share_reaching_2048": reached / rounds,
        "median_moves": median(lengths),
        "most_moves": max(lengths),
        "turn_ms": 1e3 * (process_time() - began) / sum(lengths),
    }


def follow_hints(options: str, rounds: int) -> dict[str, float]:
    """Plays seeds from 0 until each reaches the goal, is lost or runs out of moves."""
    reached = moves = 0
    thinking = playing = 0.0
    for seed in range(rounds):
        board = GAME.start(parse_options(GAME, f"{options} seed={seed}"))
        for _ in range(MOST_MOVES):
            if board.best >= GOAL or board.status == "lost":
                break
            began = process_time()
            move = finish(GAME.hint(board))
            assert move is not None
            thought = process_time()
            board, _ = GAME.play(board, move)
            playing += process_time() - thought
            thinking += thought - began
            moves += 1
        reached += board.best >= GOAL
    return {
        "share_reaching_2048": reached / rounds,
        "hint_ms": 1e3 * thinking / moves,
        "move_us": 1e6 * playing / moves,
    }


def climb_figures(hint_rounds: int) -> dict[str, dict[str, float]]:
    return {
        "4x4-climb_random": climb(at_random, HABIT_ROUNDS),
        "4x4-climb_lowest_first": climb(lowest_first, HABIT_ROUNDS),
        "4x4-climb_hints": climb(by_hints, hint_rounds),
        "5x5-climb_hints": climb(by_hints, 3, size=5),
    }


def flattened(groups: dict[str, dict[str, float]]) -> dict[str, float]:
    return {
        f"{group}_{name}": round(figure, 2)
        for group, figures in groups.items()
        for name, figure in figures.items()
    }


def measure() -> dict[str, float]:
    released = {GAME.mode(parse_options(GAME, it)): follow_hints(it, n) for it, n in ROUNDS.items()}
    return flattened(released | climb_figures(HINT_ROUNDS))


if __name__ == "__main__":
    chosen = flattened(climb_figures(int(sys.argv[1]))) if sys.argv[1:] else measure()
    print(json.dumps(chosen, indent=2))
