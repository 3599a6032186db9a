"""Makes the page's icons and title font. It runs in the toolchain's Python, for its packages."""

import shutil
import string
import sys
from pathlib import Path

from fontTools import subset
from PIL import Image


def write_icons(release: Path, drawing: Path) -> None:
    """From the picture that Godot drew of the icon. Its other pictures are not used."""
    icon = Image.open(release / "index.icon.png").convert("RGBA")
    filled = _with_square_corners(icon)  # iOS and Android cut their own shape
    pictures = {
        "192": (icon, 192),
        "512": (icon, 512),
        "180": (filled, 180),
        "maskable": (filled, 512),
    }
    for name, (picture, size) in pictures.items():
        resized = picture.resize((size, size), Image.Resampling.LANCZOS)
        resized.save(release / f"icon-{name}.png", optimize=True)
    shutil.copy(drawing, release / "icon.svg")
    for unused in release.glob("index*.png"):
        unused.unlink()


def _with_square_corners(icon: Image.Image) -> Image.Image:
    """Behind the icon goes its gradient, from the colour at its top to that at its bottom."""
    middle = icon.width // 2
    top, bottom = (icon.crop((middle, y, middle + 1, y + 1)) for y in (1, icon.height - 2))
    fade = Image.linear_gradient("L").resize(icon.size)
    behind = Image.composite(bottom.resize(icon.size), top.resize(icon.size), fade)
    return Image.alpha_composite(behind, icon).convert("RGB")


def write_title_font(release: Path, font: Path) -> None:
    """Only its letters, so that it arrives before the page is first drawn."""
    options = [f"--text={string.ascii_letters} ", f"--output-file={release / 'title.ttf'}"]
    subset.main([str(font), *options])


if __name__ == "__main__":
    folder, icon_file, font_file = map(Path, sys.argv[1:])
    write_icons(folder, icon_file)
    write_title_font(folder, font_file)
