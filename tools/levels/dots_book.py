"""Writes the opening book of Dots & Boxes: python -m tools.levels.dots_book

It values every position of the 3x3 board, from the full board back, and uses no theory of the game.
"""

import numpy as np

from py_scripts.dots.ai.book import MOST_LINES, SIDE, smallest_image
from py_scripts.dots.rules.grid import Grid, Line, Lines, grid_of
from tools.paths import ROOT

BOOK = ROOT / "assets" / "dots" / "openings.txt"
HEADING = "# 3x3 openings: the drawn lines, then the best lines, as hexadecimal bit masks.\n"


class PerfectPlayer:
    """Knows the value of every position of a board with at most 24 lines."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.values = np.zeros(grid.all_lines + 1, np.int8)
        counts = np.bitwise_count(np.arange(grid.all_lines + 1, dtype=np.int32))
        for count in reversed(grid.lines):
            positions = np.flatnonzero(counts == count).astype(np.int32)
            best = np.full(len(positions), -len(grid.boxes), np.int8)
            for line in grid.lines:
                after = positions | 1 << line
                closed = np.zeros(len(positions), np.int8)
                for box in grid.beside[line]:
                    closed += after & grid.sides[box] == grid.sides[box]
                rest = self.values[after]
                value = np.where(closed, closed + rest, -rest)
                np.maximum(best, value, out=best, where=after != positions)
            self.values[positions] = best

    def best_lines(self, drawn: Lines) -> list[Line]:
        free = self.grid.free(drawn)
        return [line for line in free if self._value_of(drawn, line) == self.values[drawn]]

    def _value_of(self, drawn: Lines, line: Line) -> int:
        closed, rest = len(self.grid.closed_by(drawn, line)), int(self.values[drawn | 1 << line])
        return closed + rest if closed else -rest


def book_text(player: PerfectPlayer) -> str:
    openings, latest = {0}, {0}
    for _ in range(MOST_LINES):
        longer = {drawn | 1 << line for drawn in latest for line in player.grid.free(drawn)}
        latest = {smallest_image(drawn)[0] for drawn in longer}
        openings |= latest
    return HEADING + "".join(
        f"{drawn:06x} {sum(1 << line for line in player.best_lines(drawn)):06x}\n"
        for drawn in sorted(openings)
    )


if __name__ == "__main__":
    BOOK.write_text(book_text(PerfectPlayer(grid_of(SIDE, SIDE))), newline="\n")
