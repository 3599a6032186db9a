"""Dots & Boxes on the home screen."""

from py_scripts.app.accents import accent
from py_scripts.app.descriptions import About
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

RIVALS = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
    "adaptive": phrase("Adaptive"),
    "two-players": phrase("Two players"),
}


def mode_name(mode: str) -> str:
    size, _, rival = mode.partition("-")
    if size == "ladder":
        return f"{tr('Ladder')} {rival}"
    return f"{size} {tr(RIVALS.get(rival, rival))}"


ABOUT = About(
    phrase("Dots & Boxes"),
    phrase("Close more boxes than your rival."),
    accent("dots"),
    mode_name,
)
