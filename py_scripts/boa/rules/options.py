"""The options of a round of Boa."""

from typing import Literal, get_args

from py_scripts.boa.rules.levels import LEVEL_COUNT
from py_scripts.core.options import Choice, Number, Options, added, option

Mode = Literal["puzzle", "arcade"]
Scoring = Literal["plain", "chain"]


class BoaOptions(Options):
    level: int = option(Number(1, 1, LEVEL_COUNT))
    mode: Mode = option(Choice("puzzle", get_args(Mode)))
    speed: int = option(Number(2, 1, 3))
    scoring: Scoring = added(Choice("plain", get_args(Scoring)))

    @property
    def is_arcade(self) -> bool:
        return self.mode == "arcade"

    @property
    def has_chain(self) -> bool:
        """Like the speed, the scoring matters only in Arcade."""
        return self.is_arcade and self.scoring == "chain"
