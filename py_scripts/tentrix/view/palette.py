"""The colours of TenTrix."""

from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.tentrix.rules.shapes import Colour

NEON: dict[Colour, Rgba] = {
    "cyan": rgba("#00cdf0"),
    "orange": rgba("#ff9412"),
    "red": rgba("#ff1f47"),
    "purple": rgba("#b62eff"),
    "green": rgba("#2fd62c"),
    "blue": rgba("#2468ff"),
}
DIMMED, SHADOW = rgba("#3d4a78", 0.3), rgba("#01030f", 0.45)
WHITE, RED, GOLD = rgba("#ffffff"), rgba("#ff2438"), rgba("#ffd24a")


def faded(color: Rgba, alpha: float) -> Rgba:
    return color[0], color[1], color[2], alpha
