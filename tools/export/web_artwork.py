"""Makes the page's pictures, words and font. It runs in the toolchain's Python, for packages."""

import json
import shutil
import sys
from pathlib import Path

from fontTools import subset
from PIL import Image

from tools.export.web_words import TITLES, WORDS
from tools.languages import catalogues
from tools.paths import ROOT

CARD_SIZE = 200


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


def write_cards(release: Path) -> None:
    """The home screen's pictures of the games, small and side by side."""
    strip = Image.new("RGB", (CARD_SIZE * len(TITLES), CARD_SIZE))
    for place, game in enumerate(TITLES):
        card = Image.open(ROOT / "scenes" / game / "card.webp")
        small = card.resize((CARD_SIZE, CARD_SIZE), Image.Resampling.LANCZOS)
        strip.paste(small, (CARD_SIZE * place, 0))
    strip.save(release / "games.webp", quality=70)


def page_words() -> dict[str, dict[str, str]]:
    """By language, without its script. A text that has no translation stays English."""
    words = {"en": WORDS}
    for code in catalogues.codes():
        known = catalogues.read(code)
        words[code.partition("_")[0]] = {key: known.get(it) or it for key, it in WORDS.items()}
    return words


def write_title_font(release: Path, font: Path, text: str) -> None:
    """Only the letters of this text, so that it arrives before the page is first drawn."""
    options = [f"--text={text}", "--no-hinting", f"--output-file={release / 'title.ttf'}"]
    subset.main([str(font), *options])


def main(release: Path, icon: Path, font: Path) -> None:
    write_icons(release, icon)
    write_cards(release)
    words = page_words()
    (release / "words.json").write_text(json.dumps(words, ensure_ascii=False), encoding="utf-8")
    keys = [*TITLES, "again", "play", "playHere"]
    titles = "".join(texts[key] for texts in words.values() for key in keys)
    write_title_font(release, font, f"Quintet{titles}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
