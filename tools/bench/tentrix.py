"""What TenTrix's fair deal, hint and moves cost, and how well simple players do in a streak round.

python3 -m tools.bench.tentrix
"""

import json
from collections.abc import Callable
from statistics import mean, median
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.rng import Rng
from py_scripts.core.search import finish
from py_scripts.tentrix.ai.solver import best_move, clutter
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.dealer import fair_tray
from py_scripts.tentrix.rules.grid import SIDE, Blocks, full_lines

BOARDS = 2000
ROUNDS, MOST_MOVES = 4, 300
STREAK_ROUNDS = 20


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


def at_random(board: Board, rng: Rng) -> Move | None:
    return rng.choice(GAME.moves(board))


def by_habit(board: Board, rng: Rng) -> Move | None:
    """Takes a line as soon as it can, and else fits a piece snugly. It never looks further."""

    def cost(move: Move) -> tuple[bool, int]:
        shape = board.tray[move.slot]
        assert shape is not None
        after = shape.dropped(board.blocks, move.spot)
        return after == board.blocks | shape.blocks << move.spot, clutter(after) - 3 * len(
            shape.cells
        )

    return min(GAME.moves(board), key=cost)


def for_safety(board: Board, rng: Rng) -> Move | None:
    """Plans the whole tray, but pays the streak no heed."""
    return finish(best_move(board))


def by_hints(board: Board, rng: Rng) -> Move | None:
    return finish(GAME.hint(board))


def measure_streaks(player: Callable[[Board, Rng], Move | None]) -> dict[str, float]:
    scores, lengths, longest, last_sizes = [], [], [], []
    finished, began = 0, process_time()
    for seed in range(STREAK_ROUNDS):
        board, rng = GAME.start(parse_options(GAME, f"scoring=streak seed={seed}")), Rng(seed)
        streaks, sizes = [], []
        while board.status == "playing" and (move := player(board, rng)) and board.streak:
            sizes.append(len(shape.cells) if (shape := board.tray[move.slot]) else 0)
            streaks.append(board.streak.length)
            board, _ = board.place(move)
        scores.append(board.score)
        lengths.append(len(sizes))
        longest.append(max(streaks))
        last_sizes += sizes[-15:]
        finished += board.status == "won"
    figures = {
        "score_median": median(scores),
        "pieces_median": median(lengths),
        "longest_streak_median": median(longest),
        "share_finished": finished / STREAK_ROUNDS,
        "blocks_a_piece_at_the_end": mean(last_sizes),
        "ms_a_move": 1e3 * (process_time() - began) / sum(lengths),
    }
    return {f"streak_{player.__name__}_{name}": value for name, value in figures.items()}


def measure() -> dict[str, float]:
    figures = measure_deals() | measure_hints()
    for player in (at_random, by_habit, for_safety, by_hints):
        figures |= measure_streaks(player)
    return {name: round(value, 2) for name, value in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
