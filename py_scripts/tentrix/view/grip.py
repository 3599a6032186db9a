"""What the player holds. The input publishes it, and the parts of the view show it."""

from typing import NamedTuple

from py_scripts.tentrix.rules.board import Cleared, Move
from py_scripts.tentrix.view.layout import Point


class Grip(NamedTuple):
    lifted: int | None = None  # the slot whose piece is under the finger
    chosen: int | None = None  # the slot that was tapped
    aim: Move | None = None  # where the ghost is, legal or not
    clears: Cleared | None = None  # what a drop there would clear


class Carried(NamedTuple):
    """The lifted piece has moved."""

    middle: Point


NO_GRIP = Grip()
