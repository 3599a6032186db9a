"""What a puzzle's board holds besides plain blocks, and what a clear does to it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.grid import LEFT_COLUMN, SIDE, TOP_ROW, Blocks

MARKS = ".#xgiGb"  # free, block, hole, gem, ice, gem in ice, bomb


class Terrain(NamedTuple):
    """Gems, ice and bombs are blocks too: they fill their cells."""

    holes: Blocks = 0  # no piece goes there, and a line is full without them
    gems: Blocks = 0  # collected when they clear
    ice: Blocks = 0  # a clear only breaks the ice, and leaves the block that was in it
    bombs: Blocks = 0  # a clear sets them off, and they clear the eight cells around them

    @property
    def size(self) -> tuple[int, int]:
        """The rows and columns of the board. The rest of the 10x10 grid is holes."""
        cells = grid.cells(grid.EVERY_CELL ^ self.holes) if self.holes else [(SIDE - 1, SIDE - 1)]
        return 1 + cells[-1][0], 1 + max(col for _, col in cells)

    def full_lines(self, blocks: Blocks) -> tuple[Blocks, Blocks]:
        """The first cell of each full row, and of each full column. Holes alone are no line."""
        taken = blocks | self.holes
        no_rows, no_cols = _lines_of_holes(self.holes)
        return grid.full_rows(taken) ^ no_rows, grid.full_columns(taken) ^ no_cols

    def struck(self, blocks: Blocks, rows: Blocks, cols: Blocks) -> Blocks:
        """The blocks in these lines, and those in reach of the bombs that go off in turn."""
        struck = (rows * TOP_ROW | cols * LEFT_COLUMN) & blocks
        unspent = self.bombs
        while lit := struck & unspent:
            unspent ^= lit
            struck |= grid.around(lit) & blocks
        return struck

    def after(self, blocks: Blocks, struck: Blocks) -> tuple[Blocks, Terrain]:
        blocks ^= struck & ~self.ice
        return blocks, Terrain(
            self.holes, self.gems & blocks, self.ice & ~struck, self.bombs & ~struck
        )

    def drawing(self, blocks: Blocks) -> str:
        height, width = self.size
        return "/".join(
            "".join(self._mark(blocks, 1 << SIDE * row + col) for col in range(width))
            for row in range(height)
        )

    def _mark(self, blocks: Blocks, cell: Blocks) -> str:
        if self.gems & cell:
            return "G" if self.ice & cell else "g"
        kinds = ("x", self.holes), ("i", self.ice), ("b", self.bombs), ("#", blocks)
        return next((mark for mark, cells in kinds if cells & cell), ".")


PLAIN = Terrain()


@lru_cache(maxsize=8)
def _lines_of_holes(holes: Blocks) -> tuple[Blocks, Blocks]:
    return grid.full_rows(holes), grid.full_columns(holes)


def drawn(rows: list[str]) -> tuple[Blocks, Terrain]:
    """Reads rows of MARKS, which lie at the top left of the grid."""

    def marked(marks: str) -> Blocks:
        return grid.drawn(["".join("#" if m in marks else "." for m in row) for row in rows])

    holes = grid.EVERY_CELL ^ marked(".#giGb")
    return marked("#giGb"), Terrain(holes, marked("gG"), marked("iG"), marked("b"))
