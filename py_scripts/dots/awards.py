"""The achievements of Dots & Boxes."""

from py_scripts.core.awards import Award, Happened, Recorded
from py_scripts.core.events import Ended, Moved
from py_scripts.core.text import phrase
from py_scripts.dots.rules.board import Closed
from py_scripts.dots.rules.ladder import RUNGS, ladder_mode
from py_scripts.dots.rules.options import LONGEST_SIDE


def _beat(rival: str, shortest_side: int) -> Recorded:
    sides = range(shortest_side, LONGEST_SIDE + 1)
    return Recorded("dots", [f"{rows}x{cols}-{rival}" for rows in sides for cols in sides])


def _closed_two(moved: Moved) -> bool:
    return sum(isinstance(event, Closed) for event in moved.events) == 2


AWARDS = (
    Award(
        "dots-double",
        phrase("Two for one"),
        phrase("Close two boxes with one line."),
        Happened(Moved, _closed_two),
        icon="levels",
    ),
    Award(
        "dots-medium",
        phrase("Contender"),
        phrase("Beat Medium."),
        _beat("medium", 2),
        icon="person",
    ),
    Award(
        "dots-sweep",
        phrase("Clean sweep"),
        phrase("Win every box from the computer."),
        Happened(Ended, lambda ended: not ended.board.scores[1], "players=1"),
        icon="check",
    ),
    Award(
        "dots-hard",
        phrase("Giant killer"),
        phrase("Beat Hard on 4x4 or larger."),
        _beat("hard", 4),
        icon="hammer",
    ),
    Award(
        "dots-ladder",
        phrase("Top rung"),
        phrase("Beat the ladder's last rival without help."),
        Recorded("dots", [ladder_mode(len(RUNGS))]),
        icon="trophy",
    ),
)
