"""Merge and Double on the home screen."""

from py_scripts.app.accents import accent
from py_scripts.app.descriptions import About
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

SPAWNS = {"climb": phrase("Climb"), "rising": phrase("Rising"), "classic": phrase("Classic")}


def mode_name(mode: str) -> str:
    size, _, spawn = mode.partition("-")
    return f"{size} {tr(SPAWNS.get(spawn, spawn))}"


ABOUT = About(
    phrase("Merge and Double"),
    phrase("Tap equal tiles. Reach 2048."),
    accent("merge"),
    mode_name,
)
