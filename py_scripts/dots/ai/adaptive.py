"""The strengths that the computer can play at, and how Adaptive moves between them."""

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.core.options import Options
from py_scripts.dots.rules.options import STRONGEST, DotsOptions


class Skill(NamedTuple):
    thrift: int
    """How often in 100 a forced gift is the smallest."""
    dealing: int = 0
    """How often in 100 a double-deal is considered."""
    foresight: int = 0
    """From how many safe lines left it searches; 0 for never."""


SKILLS = (
    Skill(thrift=0),
    Skill(thrift=50),
    Skill(thrift=80),
    Skill(thrift=100),
    Skill(thrift=100, dealing=50),
    Skill(thrift=100, dealing=80),
    Skill(thrift=100, dealing=100),
    Skill(thrift=100, dealing=100, foresight=2),
    Skill(thrift=100, dealing=100, foresight=6),
    Skill(thrift=100, dealing=100, foresight=12),
    Skill(thrift=100, dealing=100, foresight=30),
)
LEVEL_STRENGTHS = {"easy": 0, "medium": 4, "hard": STRONGEST}


def strength_of(options: DotsOptions) -> int:
    return LEVEL_STRENGTHS.get(options.level, options.strength)


def skill_of(options: Options) -> Skill:
    return SKILLS[strength_of(DotsOptions.of(options))]


def next_strength(strength: int, status: Status) -> int:
    """A step up after the player's win and a step down after a loss, so the two even out."""
    step = {"won": 1, "lost": -1}.get(status, 0)
    return max(0, min(STRONGEST, strength + step))
