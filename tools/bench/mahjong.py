"""Times Mahjong's dealer and solver, and sees what simple players clear in suits.

python -m tools.bench.mahjong
"""

import json
from collections import Counter
from statistics import mean, median
from time import process_time
from typing import get_args

from py_scripts.core.rng import Rng
from py_scripts.mahjong.ai.solver import Advice, advise
from py_scripts.mahjong.rules import layouts
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.moves import Shuffle
from py_scripts.mahjong.rules.options import Faces
from tools.bench.mahjong_players import PLAYERS, clears
from tools.mahjong_grade import dealt

SEEDS, DEALS_A_LEVEL = 50, 20
STRAYED = (0.25, 0.5, 0.75)  # shares of the stones taken off at random before a hint is asked for


def dealing(faces: Faces) -> dict[str, float]:
    layouts.family.cache_clear()
    began = process_time()
    largest = max(layouts.all_layouts(), key=lambda layout: len(layout.places))
    listing = process_time() - began
    deals, shuffles = [], []
    for seed in range(SEEDS):
        began = process_time()
        board = dealt(largest.level, seed, faces)
        deals.append(process_time() - began)
        board.play(Shuffle())
        shuffles.append(process_time() - began - deals[-1])
    return {
        "list_levels_ms": 1e3 * listing,
        "deal_144_ms_worst": 1e3 * max(deals),
        "shuffle_144_ms_worst": 1e3 * max(shuffles),
    }


def strayed(level: int, share: float, faces: Faces) -> Board:
    board, rng = dealt(level, 0, faces), Rng(level)
    while board.present.bit_count() > (1 - share) * board.size and (matches := board.matches):
        board, _ = board.play(rng.choice(matches))
    return board


def timed_advice(board: Board) -> tuple[Advice, list[float]]:
    search = advise(board)
    slices: list[float] = []
    while True:
        began = process_time()
        try:
            next(search)
        except StopIteration as done:
            return done.value, [*slices, process_time() - began]
        slices.append(process_time() - began)


def solving(faces: Faces) -> dict[str, float]:
    levels = range(1, layouts.LEVELS + 1)
    runs = [timed_advice(strayed(level, share, faces)) for level in levels for share in STRAYED]
    verdicts = Counter(advice.verdict for advice, _ in runs)
    hints = sorted(sum(slices) for _, slices in runs)
    slices = sorted(time for _, slices in runs for time in slices)
    return {
        "share_winnable": verdicts["winnable"] / len(runs),
        "share_lost": verdicts["lost"] / len(runs),
        "share_unknown": verdicts["unknown"] / len(runs),
        "hint_ms_median": 1e3 * hints[len(hints) // 2],
        "hint_ms_worst": 1e3 * hints[-1],
        "slice_ms_mean": 1e3 * mean(slices),
        "slice_ms_p99": 1e3 * slices[len(slices) * 99 // 100],
    }


def playing(faces: Faces) -> dict[str, float]:
    """The opening pairs of all levels, and the clears of the easiest and the hardest."""
    deals = [
        (layout.difficulty, dealt(layout.level, seed, faces))
        for layout in layouts.all_layouts()
        for seed in range(DEALS_A_LEVEL)
    ]
    figures, rng = {"opening_pairs_median": median(len(it.matches) for _, it in deals)}, Rng(0)
    for name, taste in PLAYERS.items():
        for title, grade in (("easiest", 1), ("hardest", layouts.HARDEST)):
            cleared = [clears(it.deal, taste, rng) for level, it in deals if level == grade]
            figures[f"{name}_clears_{title}"] = mean(cleared)
    return figures


def measure() -> dict[str, float]:
    return {
        f"{faces}_{name}": round(figure, 3)
        for faces in get_args(Faces)
        for name, figure in (dealing(faces) | solving(faces) | playing(faces)).items()
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
