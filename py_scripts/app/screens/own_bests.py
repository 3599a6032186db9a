"""What Ranks shows without a server: the player's own bests in one game."""

from godot import Control

from py_scripts.app.descriptions import Stat, mode_name
from py_scripts.app.widgets.lists import fact, figures
from py_scripts.app.widgets.make import GOLD, label
from py_scripts.app.words import figure, tr
from py_scripts.core import medals
from py_scripts.core.journey import Journey
from py_scripts.core.options import DATED
from py_scripts.core.progress import Progress
from py_scripts.core.text import phrase

MOST_ROWS = 10  # Statistics has them all


def own_bests(progress: Progress, game: str) -> list[Control]:
    records = progress.records_of(game)
    golds = sum(
        mode.startswith("challenge-") and mode[-1].isdigit() and best.stars == medals.GOLD
        for mode, best in records.items()
    )
    totals = [
        Stat(phrase("Best"), figure(progress.best_score(game)), "trophy", GOLD),
        Stat(phrase("Stars"), str(Journey.of(progress, game).total), "star", GOLD),
        Stat(phrase("Gold"), str(golds), "rosette", GOLD),
    ]
    scored = (mode for mode, best in records.items() if best.score)
    # Rounds that were played for a score come before the puzzles, and the highest first.
    modes = sorted(
        scored, key=lambda mode: (mode.startswith((*DATED, "journey")), -records[mode].score)
    )
    rows = [fact(mode_name(game, mode), figure(records[mode].score)) for mode in modes[:MOST_ROWS]]
    if not rows:
        return [
            figures(totals),
            label(tr("Finish a round, and it shows here."), "Body", centred=True),
        ]
    return [figures(totals), label(tr("Best scores"), "Heading"), *rows]
