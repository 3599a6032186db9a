"""Goals as data: a kind, which names something that a game counts, and a value to reach."""

from collections.abc import Mapping
from typing import NamedTuple

from py_scripts.core.text import Cause, InputError, phrase, quoted, whole_number, words

LARGEST_VALUE = 1_000_000

Counts = Mapping[str, int]  # by kind


class Kind(NamedTuple):
    label: str  # on the scoreboard
    sentence: str  # the goal in words, with {value}
    counts_down: bool = False  # the count must fall to the value, not rise to it


KINDS: Mapping[str, Kind] = {
    "score": Kind(phrase("Score"), phrase("Score {value}.")),
    # Dots & Boxes
    "boxes": Kind(phrase("Boxes"), phrase("End with {value} boxes or more.")),
    # TenTrix
    "gems": Kind(phrase("Gems"), phrase("Gems to collect: {value}.")),
    "lines": Kind(phrase("Lines"), phrase("Lines to clear: {value}.")),
    "at-once": Kind(phrase("At once"), phrase("Lines to clear at once: {value}.")),
    "blocks": Kind(phrase("Blocks"), phrase("Empty the board."), counts_down=True),
    # Boa
    "food": Kind(phrase("Food"), phrase("Eat everything."), counts_down=True),
    # Merge and Double
    "tile": Kind(phrase("Tile"), phrase("Make {value}.")),
    "pockets": Kind(phrase("Pockets"), phrase("Fill every pocket."), counts_down=True),
    "rocks": Kind(phrase("Rocks"), phrase("Break every rock."), counts_down=True),
    "ice": Kind(phrase("Ice"), phrase("Melt all the ice."), counts_down=True),
    "tiles": Kind(phrase("Tiles"), phrase("Leave only one tile."), counts_down=True),
    # Number Mahjong
    "stones": Kind(phrase("Stones"), phrase("Clear the table."), counts_down=True),
    "gold": Kind(phrase("Gold"), phrase("Gold stones to collect: {value}.")),
}


class Goal(NamedTuple):
    kind: str
    value: int

    def is_met(self, counts: Counts) -> bool:
        count = counts[self.kind]
        return count <= self.value if KINDS[self.kind].counts_down else count >= self.value

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"


def parse_goals(text: str) -> tuple[Goal, ...]:
    """Reads `KIND VALUE, KIND VALUE ...`, all of which must be met."""
    return tuple(map(_parse_goal, text.lower().split(",")))


def _parse_goal(text: str) -> Goal:
    kind, value = words(text, "KIND VALUE")
    if kind not in KINDS:
        raise InputError(
            "unknown goal {text}; the goals are {known}", text=quoted(kind), known=", ".join(KINDS)
        )
    return Goal(kind, whole_number(value, Cause("a goal's value"), 0, LARGEST_VALUE))
