"""The options of a round of Number Mahjong."""

from typing import Literal, get_args

from py_scripts.core.options import Choice, Number, Options, added, option
from py_scripts.mahjong.rules.layouts import LEVELS

Faces = Literal["numbers", "suits"]


class MahjongOptions(Options):
    level: int = option(Number(1, 1, LEVELS))
    faces: Faces = added(Choice("numbers", get_args(Faces)))
