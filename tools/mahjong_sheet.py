"""Draws Mahjong layouts on one sheet, to check that each looks like its name.

python -m tools.mahjong_sheet SHEET.png [FAMILY ...]
"""

import argparse

from PIL import Image, ImageDraw

from py_scripts.mahjong.layouts import FAMILIES, Layout, family

COLUMNS = 10
CELL = 190, 245
HALF_STONE = 7.2, 9.0
LIFT = 1.2  # pixels a layer
BURGUNDY = (84, 16, 32)


def draw_layout(pen: ImageDraw.ImageDraw, layout: Layout, left: float, top: float) -> None:
    across, down = HALF_STONE
    width, height = layout.extent
    label = f"{layout.level} {layout.name} ({len(layout.places)})"
    pen.text((left + CELL[0] / 2, top + CELL[1] - 8), label, "gold", anchor="ms", font_size=14)
    left += (CELL[0] - width * across) / 2
    top += (CELL[1] - 20 - height * down) / 2
    for place in layout.places:
        x, y = left + place.x * across, top + place.y * down - place.z * LIFT
        shade = min(255, 195 + 16 * place.z)
        box = x, y, x + 2 * across, y + 2 * down
        pen.rounded_rectangle(box, 3, fill=(shade, shade, shade - 8), outline=(120, 100, 100))


def sheet(layouts: list[Layout]) -> Image.Image:
    rows = -(-len(layouts) // COLUMNS)
    image = Image.new("RGB", (COLUMNS * CELL[0], rows * CELL[1]), BURGUNDY)
    pen = ImageDraw.Draw(image)
    for number, layout in enumerate(layouts):
        row, column = divmod(number, COLUMNS)
        draw_layout(pen, layout, column * CELL[0], row * CELL[1])
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet")
    parser.add_argument("families", nargs="*", default=FAMILIES)
    arguments = parser.parse_args()
    sheet([layout for name in arguments.families for layout in family(name)]).save(arguments.sheet)


if __name__ == "__main__":
    main()
