"""Draws the phones' icons and splash screen from assets/icon.svg. Run it when that changes."""

import re
from pathlib import Path

from tools.paths import ROOT

ARTWORK = Path(__file__).with_name("artwork")
ICON = ROOT / "assets" / "icon.svg"
SIDE = 512  # of the icon's drawing
# A launcher shows the middle 72 of an adaptive icon's 108 parts.
ADAPTIVE_SCALE = 72 / 108
MACOS_SCALE = 824 / 1024  # Apple's grid leaves a margin
SPLASH_POINTS = 192


def drawings() -> dict[str, str]:
    """The icon is a gradient, a rounded plate and the pieces on it, each from a new line."""
    _, gradient, plate, *lines, _ = ICON.read_text(encoding="utf-8").strip().splitlines()
    pieces = "\n".join(lines)
    square = gradient + re.sub(r' rx="\d+"', "", plate)  # the system cuts its own shape
    outline = re.sub(r'fill="[^"]+"', 'fill="#fff"', _without_shadows(pieces))
    return {
        "android-foreground.svg": _svg(432, _shrunk(pieces, ADAPTIVE_SCALE)),
        "android-background.svg": _svg(432, square),
        "android-monochrome.svg": _svg(432, _shrunk(outline, ADAPTIVE_SCALE)),
        "ios-icon.svg": _svg(1024, square + pieces),
        "ios-splash@2x.svg": _svg(SPLASH_POINTS * 2, pieces),
        "ios-splash@3x.svg": _svg(SPLASH_POINTS * 3, pieces),
        "macos-icon.svg": _svg(1024, gradient + _shrunk(plate + pieces, MACOS_SCALE)),
    }


def _without_shadows(pieces: str) -> str:
    """In one colour they would join the pieces up. Each is drawn just before its piece."""
    return re.sub(r"<rect [^>]+/>(?=<rect)", "", pieces)


def _shrunk(shapes: str, scale: float) -> str:
    margin = SIDE * (1 - scale) / 2
    return f'<g transform="translate({margin:.2f} {margin:.2f}) scale({scale:.4f})">{shapes}</g>'


def _svg(pixels: int, shapes: str) -> str:
    size = f'width="{pixels}" height="{pixels}" viewBox="0 0 {SIDE} {SIDE}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{shapes}\n</svg>\n'


if __name__ == "__main__":
    ARTWORK.mkdir(exist_ok=True)
    for name, text in drawings().items():
        (ARTWORK / name).write_text(text, encoding="utf-8", newline="\n")
