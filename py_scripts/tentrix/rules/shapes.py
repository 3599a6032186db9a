"""The 35 shapes. Deals draw from SHAPES by number, so its order must never change."""

from collections.abc import Iterator
from typing import Literal

from py_scripts.tentrix.rules.grid import (
    LEFT_COLUMN,
    SIDE,
    Blocks,
    cells,
    drawn,
    full_lines,
    indexes,
)

Colour = Literal["cyan", "orange", "red", "purple", "green", "blue"]

FAMILIES: dict[Colour, tuple[str, ...]] = {
    "cyan": ("##", "###", "####", "#####"),
    "orange": ("#./#./##", ".#/.#/##"),
    "red": ("#", "##/##", "###/###/###"),
    "purple": ("###/.#.",),
    "green": (".##/##.", "##./.##"),
    "blue": ("##/#.", "###/#../#.."),
}
COLOURS = tuple(FAMILIES)


class Shape:
    """`cells` and `blocks` are counted from the top left of the bounding box."""

    def __init__(self, text: str, colour: Colour) -> None:
        rows = text.split("/")
        self.text, self.colour = text, colour
        self.height, self.width = len(rows), len(rows[0])
        self.blocks = drawn(rows)
        self.cells = cells(self.blocks)
        self._offsets = tuple(indexes(self.blocks))
        first_column = LEFT_COLUMN >> SIDE * (self.height - 1)
        self._spots_on_board = first_column * ((1 << SIDE - self.width + 1) - 1)

    def __repr__(self) -> str:
        return self.text

    def spots(self, blocks: Blocks) -> Blocks:
        """Where the top left of the bounding box can go."""
        spots, free = self._spots_on_board, ~blocks
        for offset in self._offsets:
            spots &= free >> offset
        return spots

    def dropped(self, blocks: Blocks, spot: int) -> Blocks:
        """The board with this shape on it, once full lines have cleared."""
        blocks |= self.blocks << spot
        return blocks ^ full_lines(blocks)


def rotations(text: str) -> Iterator[str]:
    for _ in range(4):
        yield text
        text = "/".join(map("".join, zip(*reversed(text.split("/")), strict=True)))


SHAPE_OF = {
    text: Shape(text, colour)
    for colour, family in FAMILIES.items()
    for upright in family
    for text in dict.fromkeys(rotations(upright))
}
SHAPES = tuple(SHAPE_OF.values())
