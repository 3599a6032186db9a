"""The achievements that belong to no one game, and those that every game's journey has."""

from collections.abc import Sequence
from datetime import date

from py_scripts.core.awards import Award, Happened, Proved, Recorded
from py_scripts.core.daily import journey_mode
from py_scripts.core.events import PassedBest
from py_scripts.core.journey import LEVELS, Journey
from py_scripts.core.levels import CHAPTER_LENGTH
from py_scripts.core.medals import GOLD, Outcome, days_played, is_crowned, outcomes_of
from py_scripts.core.progress import Progress
from py_scripts.core.text import phrase
from py_scripts.games import NAMES, find_awards, puzzle_games

SATURDAY = 5


def _has_tried_all(progress: Progress) -> bool:
    return all(progress.tally(game).played for game in NAMES)


def _has_flawless_chapter(progress: Progress) -> bool:
    journeys = (Journey.of(progress, game).stars for game in NAMES)
    starts = range(0, len(LEVELS), CHAPTER_LENGTH)
    return any(min(stars[at : at + CHAPTER_LENGTH]) == 3 for stars in journeys for at in starts)


def _golden_days(progress: Progress) -> dict[date, Sequence[Outcome]]:
    """The five outcomes of each day that has a gold."""
    starred = days_played(progress, GOLD)
    days = {day: outcomes_of(progress, puzzle_games(), day) for day in starred}
    return {day: five for day, five in days.items() if Outcome(True, GOLD) in five}


GENERAL = (
    Award(
        "quintet",
        phrase("Full quintet"),
        phrase("Finish a round of every game."),
        Proved(_has_tried_all),
        icon="levels",
    ),
    Award(
        "better",
        phrase("Better still"),
        phrase("Beat one of your bests."),
        Happened(PassedBest),
        icon="chart",
    ),
    Award(
        "flawless",
        phrase("Flawless"),
        phrase("Earn every star of a chapter."),
        Proved(_has_flawless_chapter),
        icon="star",
    ),
    Award(
        "gold",
        phrase("First gold"),
        phrase("Win gold in a daily challenge."),
        Proved(lambda progress: bool(_golden_days(progress))),
        icon="rosette",
    ),
    Award(
        "saturday",
        phrase("Hardest day"),
        phrase("Win gold in a Saturday's challenge."),
        Proved(lambda progress: any(day.weekday() == SATURDAY for day in _golden_days(progress))),
        icon="calendar",
    ),
    Award(
        "crown",
        phrase("Crowned"),
        phrase("Win five golds in one day."),
        Proved(lambda progress: any(map(is_crowned, _golden_days(progress).values()))),
        icon="trophy",
    ),
)


def awards_of(game: str) -> Sequence[Award]:
    """The game's own, and those of its journey."""
    if game not in puzzle_games():
        return find_awards(game)
    levels = [journey_mode(number) for number in LEVELS]
    return (
        Award(
            f"{game}-chapter",
            phrase("On the road"),
            phrase("Solve the journey's first chapter."),
            Recorded(game, levels[:CHAPTER_LENGTH], times=CHAPTER_LENGTH),
            icon="map",
        ),
        *find_awards(game),
        Award(
            f"{game}-journey",
            phrase("Journey's end"),
            phrase("Solve all 60 levels."),
            Recorded(game, levels, times=len(levels)),
            icon="flag",
        ),
    )
