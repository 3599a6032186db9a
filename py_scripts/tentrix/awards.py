"""The achievements of TenTrix."""

from py_scripts.core.awards import Award, Happened, Recorded
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase
from py_scripts.tentrix.rules.board import Cleared, Emptied, Streaked

AWARDS = (
    Award(
        "tentrix-cross",
        phrase("Crossroads"),
        phrase("Clear a row and a column at once."),
        Happened(Cleared, lambda cleared: cleared.rows and cleared.cols),
        icon="new",
    ),
    Award(
        "tentrix-four",
        phrase("Avalanche"),
        phrase("Clear four lines at once."),
        Happened(Cleared, lambda cleared: cleared.lines >= 4),
        icon="levels",
    ),
    Award(
        "tentrix-streak",
        phrase("On fire"),
        phrase("Reach a streak of 8 without help."),
        Happened(Streaked, lambda streak: streak.length >= 8, is_unaided=True),
        icon="flame",
    ),
    Award(
        "tentrix-empty",
        phrase("Spotless"),
        phrase("Empty the board in Streaks."),
        Happened(Emptied, only_with="scoring=streak"),
        icon="diamond",
    ),
    Award(
        "tentrix-classic",
        phrase("Against the odds"),
        phrase("Score 1000 with Classic pieces."),
        Recorded("tentrix", ["classic", "streak-classic"], Record(1000)),
        icon="shuffle",
    ),
)
