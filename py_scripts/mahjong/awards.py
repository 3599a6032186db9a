"""The achievements of Number Mahjong."""

from py_scripts.core.awards import Award, Happened, Recorded
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase
from py_scripts.mahjong.rules.board import BEST_COMBO
from py_scripts.mahjong.rules.moves import Matched


def _levels(first: int, kinds: tuple[str, ...] = ("level", "suits")) -> list[str]:
    return [f"{kind}-{number}" for kind in kinds for number in range(first, 101)]


AWARDS = (
    Award(
        "mahjong-combo",
        phrase("Quick hands"),
        phrase("Reach a combo of 5."),
        Happened(Matched, lambda match: match.combo >= BEST_COMBO),
        icon="flame",
    ),
    Award(
        "mahjong-free",
        phrase("Keystone"),
        phrase("Free four stones with one match."),
        Happened(Matched, lambda match: len(match.freed) >= 4),
        icon="diamond",
    ),
    Award(
        "mahjong-stars",
        phrase("Sharp eyes"),
        phrase("Earn three stars on table 20 or a later one."),
        Recorded("mahjong", _levels(20), Record(stars=3)),
        icon="star",
    ),
    Award(
        "mahjong-last",
        phrase("The last table"),
        phrase("Clear table 100."),
        Recorded("mahjong", _levels(100)),
        icon="levels",
    ),
    Award(
        "mahjong-suits",
        phrase("Master of suits"),
        phrase("Clear table 87 or a later one in suits, without help."),
        Recorded("mahjong", _levels(87, ("suits",))),
        icon="trophy",
    ),
)
