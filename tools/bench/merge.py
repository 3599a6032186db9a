"""How far Merge and Double's hint gets, and what it and a move cost.

python3 -m tools.bench.merge
"""

import json
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.search import finish
from py_scripts.merge.game import GAME

GOAL, MOST_MOVES = 2048, 1000
ROUNDS = {"size=4 spawn=rising": 20, "size=4 spawn=classic": 3, "size=5 spawn=rising": 1}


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


def measure() -> dict[str, float]:
    return {
        f"{GAME.mode(parse_options(GAME, options))}_{name}": round(figure, 2)
        for options, rounds in ROUNDS.items()
        for name, figure in follow_hints(options, rounds).items()
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
