"""The colours of TenTrix."""

from py_scripts.app.parts.pieces import Rgba, rgba
from py_scripts.tentrix.shapes import Colour

NEON: dict[Colour, Rgba] = {
    "cyan": rgba("#0fdcf5"),
    "orange": rgba("#ff9412"),
    "red": rgba("#ff2c55"),
    "purple": rgba("#bb3dff"),
    "green": rgba("#3be335"),
    "blue": rgba("#2b72ff"),
}
DIMMED, SHADOW = rgba("#39456b", 0.25), rgba("#01030f", 0.6)
WHITE, RED, GOLD = rgba("#ffffff"), rgba("#ff2438"), rgba("#ffd24a")


def faded(color: Rgba, alpha: float) -> Rgba:
    return color[0], color[1], color[2], alpha
