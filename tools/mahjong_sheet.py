"""Draws Mahjong layouts on one sheet, to check that each looks like its name.

python -m tools.mahjong_sheet SHEET.png [FAMILY ...]
"""

import argparse

from PIL import Image, ImageDraw

from py_scripts.mahjong.rules.layouts import FAMILIES, Layout, family
from py_scripts.mahjong.view.thumbnail import STAMP, stamp_pixels, stamps

COLUMNS = 10
CELL = 200, 280
LABEL_HEIGHT = 24
BURGUNDY = (84, 16, 32)


def thumbnail(layout: Layout) -> Image.Image:
    """As on the level map."""
    size, spots = stamps(layout)
    image = Image.new("RGBA", size)
    for left, top, layer in spots:
        image.alpha_composite(Image.frombytes("RGBA", STAMP, stamp_pixels(layer)), (left, top))
    return image


def cell(layout: Layout) -> Image.Image:
    image, picture = Image.new("RGB", CELL, BURGUNDY), thumbnail(layout)
    corner = (CELL[0] - picture.width) // 2, (CELL[1] - LABEL_HEIGHT - picture.height) // 2
    image.paste(picture, corner, picture)
    label = f"{layout.level} {layout.name} ({len(layout.places)})"
    ImageDraw.Draw(image).text((CELL[0] / 2, CELL[1] - 8), label, "gold", anchor="ms", font_size=14)
    return image


def sheet(layouts: list[Layout]) -> Image.Image:
    rows = -(-len(layouts) // COLUMNS)
    image = Image.new("RGB", (COLUMNS * CELL[0], rows * CELL[1]), BURGUNDY)
    for number, layout in enumerate(layouts):
        row, column = divmod(number, COLUMNS)
        image.paste(cell(layout), (column * CELL[0], row * CELL[1]))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet")
    parser.add_argument("families", nargs="*", default=FAMILIES)
    arguments = parser.parse_args()
    sheet([layout for name in arguments.families for layout in family(name)]).save(arguments.sheet)


if __name__ == "__main__":
    main()
