"""The rivals, and how far a player has climbed the ladder of matches against them.

The climb is read from the profile's records, so it syncs with them and needs nothing of its own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from py_scripts.core.progress import WON, Record
from py_scripts.core.round import HELPED
from py_scripts.core.text import phrase
from py_scripts.dots.rules.ladder import RUNGS, Rung, ladder_mode
from py_scripts.dots.rules.options import DotsOptions

Records = Mapping[str, Record]  # by mode

FREE_MODE = re.compile(r"([1-8])x([1-8])-(\w+)")


class Rival(NamedTuple):
    face: str  # names its files in scenes/dots/rivals
    name: str
    habit: str


RIVALS_BY_RUNG = (
    Rival("chick", phrase("Pip"), phrase("Grabs every box, and opens any chain.")),
    Rival("mouse", phrase("Nib"), phrase("Never counts before giving.")),
    Rival("rabbit", phrase("Momo"), phrase("Usually gives the fewest boxes.")),
    Rival("piglet", phrase("Poppy"), phrase("Can't say no to a box.")),
    Rival("fox", phrase("Kit"), phrase("Sometimes hands two boxes back.")),
    Rival("raccoon", phrase("Pon"), phrase("Not every gift is kind.")),
    Rival("panda", phrase("Bao"), phrase("Never lets go of the long chains.")),
    Rival("bear", phrase("Bruno"), phrase("Plans the last safe lines.")),
    Rival("penguin", phrase("Yuki"), phrase("Makes no mistake on a small board.")),
    Rival("owl", phrase("Sage"), phrase("Counts the chains long before you do.")),
)
LEVEL_RUNGS = {"easy": 1, "medium": 5, "hard": 10}  # whose face each level of free play has
ADAPTIVE_RIVAL = Rival("cat", phrase("Echo"), phrase("Gets stronger each time you win."))


def rival_of(options: DotsOptions) -> Rival:
    rung = options.ladder or LEVEL_RUNGS.get("hard" if options.is_puzzle else options.level)
    return RIVALS_BY_RUNG[rung - 1] if rung else ADAPTIVE_RIVAL


def ladder_stars(records: Records) -> tuple[int, ...]:
    """Each rung's: 0 until it is won, and 1 for a win with help or one that free play proves."""
    wins = {mode for mode, record in records.items() if record.outcome == WON}
    free_wins = [found for mode in wins if (found := FREE_MODE.fullmatch(mode))]

    def stars_of(number: int, rung: Rung) -> int:
        mode = ladder_mode(number)
        is_won = {mode, mode + HELPED} & wins or any(_proves(win, rung) for win in free_wins)
        return max(records.get(mode, Record()).stars, 1 if is_won else 0)

    return tuple(stars_of(number, rung) for number, rung in enumerate(RUNGS, 1))


def next_rung(stars: Sequence[int]) -> int:
    """The rung above the highest one won. It and all below it are open."""
    won = (number for number, count in enumerate(stars, 1) if count)
    return min(max(won, default=0) + 1, len(RUNGS))


def _proves(win: re.Match[str], rung: Rung) -> bool:
    """Whether a win in free play was against the rung's level, on a board at least as large."""
    rows, cols, level = win.groups()
    return level == rung.level != "adaptive" and int(rows) * int(cols) >= rung.rows * rung.cols
