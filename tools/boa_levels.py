"""Checks and grades a Boa level pack: python -m tools.boa_levels [PACK] [--solve]"""

import argparse
import sys
from pathlib import Path

from py_scripts.boa.ai.greedy import greed_wins
from py_scripts.boa.ai.solver import solve
from py_scripts.boa.rules.board import Level
from py_scripts.boa.rules.levels import PACK, parse_pack, read_board, split_pack
from py_scripts.boa.rules.notation import route_text
from py_scripts.core.search import finish
from py_scripts.core.text import InputError

SHIPPED = Path(__file__).parents[1] / "assets" / PACK
BUDGET = 300_000


def bites(level: Level) -> int:
    steps = level.start.along(level.route)
    return sum(len(after.snake) < len(before.snake) for _, before, after in steps)


def grade(text: str) -> None:
    levels = parse_pack(text)
    print("level  size   food  par  bites  nearest food  name")
    for number, level in enumerate(levels, 1):
        maze, greed = level.start.maze, "wins" if greed_wins(level.start) else "fails"
        print(
            f"{number:5}  {maze.cols:2}x{maze.rows:<2}  {len(maze.menu):4}  {level.par:3}"
            f"  {bites(level):5}  {greed:12}  {level.name}"
        )


def find_routes(text: str) -> None:
    for entry in split_pack(text):
        if "route" not in entry.fields:
            found = finish(solve(read_board(entry), BUDGET, shortest=True))
            print(
                f"level: {entry.title.text}\n; {'shortest' if found.is_shortest else found.verdict}"
            )
            if found.route:
                print(f"par: {len(found.route)}\nroute: {route_text(found.route)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", nargs="?", type=Path, default=SHIPPED)
    parser.add_argument("--solve", action="store_true", help="solve the levels with no route")
    arguments = parser.parse_args()
    try:
        (find_routes if arguments.solve else grade)(arguments.pack.read_text(encoding="utf-8"))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        print(f"line {line} of the level pack: this is not UTF-8 text", file=sys.stderr)
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
