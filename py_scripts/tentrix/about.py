"""TenTrix on the home screen."""

from py_scripts.app.accents import accent
from py_scripts.app.descriptions import About
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

DEALS = {"fair": phrase("Fair"), "classic": phrase("Classic")}
SCORINGS = {"streak": phrase("Streaks"), "classic": phrase("Classic")}
MODES = {**DEALS, "streak": phrase("Streaks"), "streak-classic": phrase("Streaks, classic pieces")}

ABOUT = About(
    phrase("TenTrix"),
    phrase("Fill rows and columns with jewels."),
    accent("tentrix"),
    lambda mode: tr(MODES.get(mode, mode)),
)
