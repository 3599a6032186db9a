"""What TenTrix's fair deal, hint and moves cost, and how well the hint plays.

python3 -m tools.bench.tentrix
"""

import json
from statistics import mean, median
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.dealer import fair_tray
from py_scripts.tentrix.rules.grid import SIDE, Blocks, full_lines

BOARDS = 2000
ROUNDS, MOST_MOVES = 4, 300


def crowded_board(rng: Rng) -> Blocks:
    """Scattered blocks on 40 to 85% of the cells, with no full line."""
    wanted, blocks = 40 + rng.below(46), 0
    for index in rng.shuffled(range(SIDE * SIDE)):
        if blocks.bit_count() < wanted and not full_lines(blocks | 1 << index):
            blocks |= 1 << index
    return blocks


def measure_deals() -> dict[str, float]:
    rng = Rng(0)
    times: list[float] = []
    sizes: list[int] = []
    for _ in range(BOARDS):
        blocks = crowded_board(rng)
        began = process_time()
        tray = fair_tray(blocks, rng)
        times.append(1e3 * (process_time() - began))
        sizes += [len(shape.cells) for shape in tray]
    return {
        "crowded_deal_ms_median": median(times),
        "crowded_deal_ms_most": max(times),
        "crowded_blocks_a_piece": mean(sizes),
        "crowded_share_of_singles": sizes.count(1) / len(sizes),
    }


def measure_hints() -> dict[str, float]:
    """Classic deals, since with fair ones the hint can't lose."""
    survived = moves = 0
    thinking = playing = 0.0
    for seed in range(ROUNDS):
        board = GAME.start(parse_options(GAME, f"deal=classic seed={seed}"))
        for _ in range(MOST_MOVES):
            began = process_time()
            move = finish(GAME.hint(board))
            if move is None:
                break
            thought = process_time()
            GAME.play(board._replace(is_fair=True), move)  # timed with the dearer deal
            playing += process_time() - thought
            thinking += thought - began
            board, _ = GAME.play(board, move)
            moves += 1
        survived += board.status == "playing"
    return {
        "share_lasting_300_moves": survived / ROUNDS,
        "hint_ms": 1e3 * thinking / moves,
        "move_us": 1e6 * playing / moves,
    }


def measure() -> dict[str, float]:
    return {name: round(value, 2) for name, value in (measure_deals() | measure_hints()).items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
