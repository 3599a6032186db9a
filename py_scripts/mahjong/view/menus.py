"""The how-to-play and the level map."""

from functools import partial

from godot import Image, Rect2i, Vector2i

from py_scripts.app.descriptions import LevelCard, Page
from py_scripts.app.words import minutes, tr
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase
from py_scripts.mahjong.rules.layouts import HARDEST, Layout
from py_scripts.mahjong.view.thumbnail import STAMP, stamp_pixels, stamps

PAGES = (
    Page(
        phrase("Match two stones"),
        phrase("Tap two stones with the same number. Clear the table to win. Pinch to zoom."),
        "0,0,0=3 3,0,0=5 6,0,0=8 0,3,0=8 3,3,0=3 6,3,0=5",
        moves=("match 0,0,0 3,3,0", "match 3,0,0 6,3,0"),
    ),
    Page(
        phrase("Only free stones"),
        phrase(
            "A stone is free with nothing on it and its left or right side open. Grey ones wait."
        ),
        "0,0,0=7 2,0,0=4 4,0,0=1 6,0,0=7 0,2,0=9 2,2,0=1 4,2,0=4 6,2,0=2 3,1,1=2 3,4,0=9",
        moves=("match 3,1,1 6,2,0", "match 0,0,0 6,0,0", "match 2,0,0 4,2,0"),
    ),
    Page(
        phrase("Combos and help"),
        phrase("Quick matches score more. A hint or a shuffle costs points and a star."),
        "0,0,0=1 2,0,0=6 4,0,0=1 6,0,0=6 0,2,0=8 2,2,0=3 4,2,0=8 6,2,0=3",
        moves=("shuffle",),
    ),
)

FAMILY_NAMES = {
    "shapes": phrase("Shapes"),
    "animals": phrase("Animals"),
    "cartoons": phrase("Cartoons"),
    "rivers": phrase("Rivers"),
    "aliens": phrase("Aliens"),
}


def level_card(layout: Layout, record: Record) -> LevelCard:
    note = tr("Difficulty {grade}/{hardest}", grade=layout.difficulty, hardest=HARDEST)
    if record.time_ms:
        note += f"\n{minutes(record.time_ms)}"
    family, picture = FAMILY_NAMES[layout.family], partial(picture_of, layout)
    return LevelCard(layout.level, layout.name, family, record.stars, note, picture)


def picture_of(layout: Layout) -> Image:
    size, spots = stamps(layout)
    stones = {
        layer: Image.create_from_data(*STAMP, False, Image.FORMAT_RGBA8, stamp_pixels(layer))
        for layer in {layer for _, _, layer in spots}
    }
    image, whole = Image.create_empty(*size, False, Image.FORMAT_RGBA8), Rect2i(0, 0, *STAMP)
    for left, top, layer in spots:
        image.blend_rect(stones[layer], whole, Vector2i(left, top))
    return image
