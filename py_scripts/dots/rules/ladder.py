"""The ladder: ten matches against ever stronger rivals."""

from typing import Literal, NamedTuple

LevelName = Literal["easy", "medium", "hard", "adaptive"]


class Rung(NamedTuple):
    """One match of the ladder. Every board has an odd number of boxes, so none ends in a draw."""

    rows: int
    cols: int
    level: LevelName
    strength: int
    first: int = 0


RUNGS = (
    Rung(3, 3, "easy", 0, first=1),  # on 3x3 the second player has the advantage
    Rung(5, 3, "easy", 0),
    Rung(5, 3, "adaptive", 2, first=1),
    Rung(5, 5, "adaptive", 2),
    Rung(5, 5, "medium", 4),
    Rung(5, 3, "medium", 4),
    Rung(5, 3, "adaptive", 7),
    Rung(5, 5, "adaptive", 7),
    Rung(3, 3, "hard", 10, first=1),  # Hard is perfect here, but the second player can win
    Rung(5, 5, "hard", 10),
)


def ladder_mode(number: int) -> str:
    return f"ladder-{number}"


def stars_for(boxes: int, total: int) -> int:
    """One for a win, two for three fifths of the boxes, and three for two thirds."""
    return (2 * boxes > total) + (5 * boxes >= 3 * total) + (3 * boxes >= 2 * total)
