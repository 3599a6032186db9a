"""Number Mahjong on the home screen."""

from py_scripts.app.accents import accent
from py_scripts.app.descriptions import About
from py_scripts.app.words import tr
from py_scripts.core.text import phrase


def mode_name(mode: str) -> str:
    faces, _, number = mode.partition("-")
    if faces == "suits":
        return tr("Suits, level {number}", number=number)
    return tr("Level {number}", number=number)


ABOUT = About(
    phrase("Number Mahjong"),
    phrase("Match free stones to clear the table."),
    accent("mahjong"),
    mode_name,
)
