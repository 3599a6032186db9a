"""Flat pictures and figures on the table. scenes/tentrix/sign.gdshader draws them."""

from enum import IntEnum

from py_scripts.app.board.pieces import LONG_AGO, Piece, Rgba
from py_scripts.tentrix.view.layout import Point

PLAIN: Rgba = (1, 1, 1, 1)  # leaves a picture its own colours
DIGIT_WIDTH = 0.6  # in ems


class Sign(IntEnum):
    """The glyphs of assets/fonts/digits.svg come first, then those of assets/tentrix/signs.svg."""

    PLUS = 15
    GEM = 16
    ICE = 17
    BOMB = 18
    FLAME = 19
    PIP = 20
    SPENT_PIP = 21
    LINE = 22
    SWEEP = 23
    TIMES = 24
    STAR = 25
    CROWN = 26
    CHECK = 27


class Motion(IntEnum):
    """What a sign does at its start. A value is added to the sign's own."""

    APPEAR = 0
    FLOAT = 32  # appears, rises and fades
    FLY = 64  # to where `way` leads, and is gone
    BREAK = 96  # swells and fades


def sign(
    picture: int,
    at: Point,
    size: float = 1.0,
    start: float = LONG_AGO,
    motion: Motion = Motion.APPEAR,
    color: Rgba = PLAIN,
    way: Point = (0, 0),
) -> Piece:
    return Piece((at[0], 0, at[1]), color, start, (picture + motion, *way), (size, 1, size))


def digits(number: int) -> list[int]:
    return [int(digit) for digit in str(number)]


def figure(
    glyphs: list[int], middle: Point, em: float, color: Rgba, start: float, motion: Motion
) -> list[Piece]:
    step = DIGIT_WIDTH * em
    left = middle[0] - step * (len(glyphs) - 1) / 2
    return [
        sign(glyph, (left + step * index, middle[1]), em, start, motion, color)
        for index, glyph in enumerate(glyphs)
    ]
