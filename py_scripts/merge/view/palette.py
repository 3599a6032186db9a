"""The tiles' colours: five plain ones, then gradients of pink, purple and gold that repeat."""

from typing import NamedTuple

from py_scripts.app.board.pieces import Rgba, rgba

GOAL = 2048  # from here on a tile wears a gold line


class Paint(NamedTuple):
    top: Rgba
    bottom: Rgba
    ink: Rgba


def paint(top: str, bottom: str, ink: str = "#ffffff") -> Paint:
    return Paint(rgba(top), rgba(bottom), rgba(ink))


PLAIN = (
    paint("#007bff", "#007bff"),
    paint("#00e5ff", "#00e5ff", "#04386b"),
    paint("#76ff03", "#76ff03", "#17500a"),
    paint("#ffc400", "#ffc400", "#6b3200"),
    paint("#ff3d00", "#ff3d00"),
)
GRADIENTS = (
    paint("#ff7ac8", "#f5187c"),
    paint("#d966ff", "#8c14e6"),
    paint("#ffb53d", "#f72585"),
    paint("#8468ff", "#3d1cb8"),
    paint("#ffe3f4", "#ff94d2", "#8a0f5a"),
    paint("#fff4a8", "#e89400", "#6b2400"),
    paint("#7a24b8", "#2e0b5e", "#ffdf6b"),
    paint("#ff3fa4", "#6a2bff"),
    paint("#d81b6a", "#690a3e", "#ffdf6b"),
)
PAINTS = PLAIN + GRADIENTS


def paint_number(value: int) -> int:
    rank = value.bit_length() - 2
    return rank if rank < len(PLAIN) else len(PLAIN) + (rank - len(PLAIN)) % len(GRADIENTS)


def paint_of(value: int) -> Paint:
    return PAINTS[paint_number(value)]
