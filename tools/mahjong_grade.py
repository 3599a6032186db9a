"""Grades each Mahjong level by how often a random player clears it without a shuffle.

python -m tools.mahjong_grade [--rounds N] [--write]
"""

import argparse
import re
from pathlib import Path

from py_scripts.core.game import parse_options
from py_scripts.core.rng import Rng
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.layouts import Layout, all_layouts
from py_scripts.mahjong.rules.options import Faces
from tools.bench.mahjong_players import at_random, clears

ASSETS = Path(__file__).parent.parent / "assets" / "mahjong"
LEAST_RATES = (0.85, 0.7, 0.5, 0.3)  # of difficulties 1 to 4


def dealt(level: int, seed: int, faces: Faces = "numbers") -> Board:
    return GAME.start(parse_options(GAME, f"level={level} seed={seed} faces={faces}"))


def is_cleared_at_random(deal: Deal, rng: Rng) -> bool:
    """Every legal match is as likely as any other."""
    return clears(deal, at_random, rng)


def clear_rate(level: int, rounds: int) -> float:
    rng = Rng(level)
    return (
        sum(is_cleared_at_random(dealt(level, seed).deal, rng) for seed in range(rounds)) / rounds
    )


def difficulty(rate: float) -> int:
    return 1 + sum(rate < least for least in LEAST_RATES)


def write_difficulty(layout: Layout, grade: int) -> None:
    path = ASSETS / f"{layout.family}.txt"
    heading = f"= {layout.name} | difficulty "
    text = re.sub(re.escape(heading) + r"\d", f"{heading}{grade}", path.read_text("utf-8"))
    path.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="deals a level")
    parser.add_argument("--write", action="store_true", help="put the grades in the layout files")
    arguments = parser.parse_args()
    for layout in all_layouts():
        rate = clear_rate(layout.level, arguments.rounds)
        print(f"{layout.level:3} {layout.name:18} {rate:4.0%}  difficulty {difficulty(rate)}")
        if arguments.write:
            write_difficulty(layout, difficulty(rate))


if __name__ == "__main__":
    main()
