"""The achievements of Merge and Double."""

from py_scripts.core.awards import Award, Happened, Recorded
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase
from py_scripts.merge.rules.moves import Merged, NewBest

AWARDS = (
    Award(
        "merge-crowd",
        phrase("Crowd"),
        phrase("Merge eight tiles with one tap."),
        Happened(Merged, lambda merged: len(merged.paths) + 1 >= 8),
        icon="people",
    ),
    Award(
        "merge-2048",
        phrase("The big one"),
        phrase("Make 2048."),
        Happened(NewBest, lambda tile: tile.value >= 2048),
        icon="star",
    ),
    Award(
        "merge-classic",
        phrase("The long way"),
        phrase("Score 2000 in Classic."),
        Recorded("merge", ["4x4-classic", "5x5-classic"], Record(2000)),
        icon="endless",
    ),
    Award(
        "merge-climb",
        phrase("Above the clouds"),
        phrase("Make 2048 in Climb without help."),
        Happened(NewBest, lambda tile: tile.value >= 2048, "spawn=climb", is_unaided=True),
        icon="chart",
    ),
    Award(
        "merge-summit",
        phrase("Summit"),
        phrase("Make 8192 in Climb without help."),
        Happened(NewBest, lambda tile: tile.value >= 8192, "spawn=climb", is_unaided=True),
        icon="trophy",
    ),
)
