"""The achievements of Boa."""

from py_scripts.boa.rules.events import Bit, Chained, Reversed
from py_scripts.boa.rules.levels import LEVEL_COUNT
from py_scripts.core.awards import Award, Happened, Recorded
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase

PUZZLES = [f"puzzle-{number}" for number in range(1, LEVEL_COUNT + 1)]

AWARDS = (
    Award(
        "boa-bite",
        phrase("Ouroboros"),
        phrase("Bite your own tail."),
        Happened(Bit),
        icon="restart",
    ),
    Award(
        "boa-mushroom",
        phrase("About turn"),
        phrase("Eat a mushroom."),
        Happened(Reversed),
        icon="swap",
    ),
    Award(
        "boa-chain",
        phrase("Feeding frenzy"),
        phrase("Make a chain of 6 in Arcade."),
        Happened(Chained, lambda chain: chain.links >= 6),
        icon="link",
    ),
    Award(
        "boa-par",
        phrase("Not a step wasted"),
        phrase("Earn three stars in Puzzle 20 or a later one."),
        Recorded("boa", PUZZLES[19:], Record(stars=3)),
        icon="star",
    ),
    Award(
        "boa-fast",
        phrase("Quick as a whip"),
        phrase("Score 500 in Arcade at Fast."),
        Recorded("boa", ["arcade-3", "chain-3"], Record(500)),
        icon="flame",
    ),
)
