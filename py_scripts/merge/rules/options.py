"""The options of a round of Merge and Double."""

from typing import Literal, get_args

from py_scripts.core.options import Choice, Number, Options, added, option

Spawn = Literal["rising", "classic", "climb"]

LARGEST_SIZE = 5
MOST_MERGES_GIVEN = 500


class MergeOptions(Options):
    size: int = option(Number(4, 4, LARGEST_SIZE))
    spawn: Spawn = option(Choice("rising", get_args(Spawn)))
    # For a given position in Climb: the merges made before it, which set the floor.
    merges: int = added(Number(0, 0, MOST_MERGES_GIVEN))
