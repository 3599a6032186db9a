"""What the input tells the other parts of the view while a move is being chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import Move
from py_scripts.merge.view.layout import Spot


class Lit(NamedTuple):
    """The tiles that a tap under the finger would act on."""

    cells: Sequence[Cell] = ()


class Held(NamedTuple):
    cell: Cell
    spot: Spot  # where it has been dragged to
    giving_way: Cell | None  # the neighbour that it would swap with


class LetGo(NamedTuple):
    pass


class Picked(NamedTuple):
    """The first tile of a swap made by taps, or None when the choice is dropped."""

    cell: Cell | None


class Refused(NamedTuple):
    move: Move


Cue = Lit | Held | LetGo | Picked | Refused
