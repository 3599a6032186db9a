"""Boa on the home screen."""

from py_scripts.app.accents import accent
from py_scripts.app.descriptions import About
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

SPEEDS = {"1": phrase("Slow"), "2": phrase("Normal"), "3": phrase("Fast")}


def mode_name(mode: str) -> str:
    match mode.split("-"):
        case ["puzzle", level]:
            return tr("Puzzle {level}", level=level)
        case ["arcade", speed] if speed in SPEEDS:
            return tr("Arcade: {speed}", speed=tr(SPEEDS[speed]))
        case ["arcade", speed, "from", level] if speed in SPEEDS:
            return tr("Arcade: {speed}, from level {level}", speed=tr(SPEEDS[speed]), level=level)
        case ["chain", speed] if speed in SPEEDS:
            return tr("Chain: {speed}", speed=tr(SPEEDS[speed]))
        case ["chain", speed, "from", level] if speed in SPEEDS:
            return tr("Chain: {speed}, from level {level}", speed=tr(SPEEDS[speed]), level=level)
    return mode


ABOUT = About(phrase("Boa"), phrase("Eat it all, and mind your tail."), accent("boa"), mode_name)
