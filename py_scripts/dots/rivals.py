"""The rivals, and how far a player has climbed the ladder of matches against them.

The climb is read from the profile's records, so it syncs with them and needs nothing of its own.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from py_scripts.core.progress import WON, Record
from py_scripts.core.round import HELPED
from py_scripts.core.text import phrase
from py_scripts.dots.ai.adaptive import strength_of
from py_scripts.dots.rules.ladder import RUNGS, Rung, ladder_mode
from py_scripts.dots.rules.options import STRONGEST, DotsOptions

Records = Mapping[str, Record]  # by mode

FREE_MODE = re.compile(r"([1-8])x([1-8])-(\w+)")


class Rival(NamedTuple):
    face: str  # names its files in scenes/dots/rivals
    name: str
    habit: str


RIVALS_BY_STRENGTH = {
    0: Rival("chick", phrase("Pip"), phrase("Grabs every box, and opens any chain.")),
    2: Rival("rabbit", phrase("Momo"), phrase("Usually gives the fewest boxes.")),
    4: Rival("fox", phrase("Kit"), phrase("Sometimes hands two boxes back.")),
    7: Rival("panda", phrase("Bao"), phrase("Never lets go of the long chains.")),
    STRONGEST: Rival("owl", phrase("Sage"), phrase("Counts the chains long before you do.")),
}
ADAPTIVE_RIVAL = Rival("frog", phrase("Echo"), phrase("Gets stronger each time you win."))


def rival_of(options: DotsOptions) -> Rival:
    if options.is_puzzle:
        return RIVALS_BY_STRENGTH[STRONGEST]
    if options.level == "adaptive" and not options.ladder:
        return ADAPTIVE_RIVAL
    return RIVALS_BY_STRENGTH[strength_of(options.in_force)]


def rung_stars(records: Records, number: int) -> int:
    """0 until the rung is won. A win with help, or one in free play that proves it, gives 1."""
    rung, mode = RUNGS[number - 1], ladder_mode(number)
    wins = [name for name, record in records.items() if record.outcome == WON]
    is_won = any(name in (mode, mode + HELPED) or _proves(name, rung) for name in wins)
    return max(records.get(mode, Record()).stars, int(is_won))


def next_rung(records: Records) -> int:
    """The rung above the highest one won. It and all below it are open."""
    won = (number for number in range(1, len(RUNGS) + 1) if rung_stars(records, number))
    return min(max(won, default=0) + 1, len(RUNGS))


def _proves(mode: str, rung: Rung) -> bool:
    """Whether a win in this mode was against the rung's level, on a board at least as large."""
    found = FREE_MODE.fullmatch(mode)
    if not found or found[3] != rung.level or rung.level == "adaptive":
        return False
    return int(found[1]) * int(found[2]) >= rung.rows * rung.cols
