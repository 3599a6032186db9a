"""The how-to-play, the choice of faces and the level map."""

from functools import partial

from godot import Image, Rect2i, Vector2i

from py_scripts.app.descriptions import LevelCard, Menus, Page, Picker
from py_scripts.app.words import minutes, tr
from py_scripts.core.options import Options
from py_scripts.core.progress import Progress, Record
from py_scripts.core.round import HELPED
from py_scripts.core.text import phrase
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.layouts import HARDEST, Layout, all_layouts
from py_scripts.mahjong.view.thumbnail import STAMP, stamp_pixels, stamps

SUITS, NUMBERS = "faces=suits", "faces=numbers"

PAGES = (
    Page(
        phrase("Match two stones"),
        phrase("Tap two stones with the same number. Clear the table to win. Pinch to zoom."),
        "0,0,0=3 3,0,0=5 6,0,0=8 0,3,0=8 3,3,0=3 6,3,0=5",
        moves=("match 0,0,0 3,3,0", "match 3,0,0 6,3,0"),
        only_with=NUMBERS,
    ),
    Page(
        phrase("Match two stones"),
        phrase("Tap two stones with the same number and suit. Clear the table. Pinch to zoom."),
        "0,0,0=3a 3,0,0=3b 6,0,0=8c 0,3,0=8c 3,3,0=3a 6,3,0=3b",
        moves=("match 0,0,0 3,3,0", "match 3,0,0 6,3,0"),
        options=SUITS,
        only_with=SUITS,
    ),
    Page(
        phrase("Only free stones"),
        phrase(
            "A stone is free with nothing on it and its left or right side open. Grey ones wait."
        ),
        "0,0,0=7 2,0,0=4 4,0,0=1 6,0,0=7 0,2,0=9 2,2,0=1 4,2,0=4 6,2,0=2 3,1,1=2 3,4,0=9",
        moves=("match 6,2,0 3,1,1", "match 0,0,0 6,0,0", "match 2,0,0 4,2,0"),
    ),
    Page(
        phrase("Which pair?"),
        phrase("Some stones come in fours. Take the pair that frees the others."),
        "1,0,0=4a 5,0,0=4a 0,3,0=4a 2,3,0=8b 4,3,0=4a 6,3,0=8b",
        moves=("match 1,0,0 0,3,0", "match 2,3,0 6,3,0", "match 5,0,0 4,3,0"),
        options=SUITS,
        only_with=SUITS,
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


def level_cards(options: Options, progress: Progress) -> list[LevelCard]:
    """A card shows the best of the level's records, with help or without."""

    def record(layout: Layout) -> Record:
        mode = GAME.mode(options.but(level=layout.level))
        return progress.record(GAME.name, mode).merged(progress.record(GAME.name, mode + HELPED))

    return [level_card(layout, record(layout)) for layout in all_layouts()]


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


FACES = Picker(phrase("Stones"), {phrase("Suits"): SUITS, phrase("Numbers"): NUMBERS})
MENUS = Menus(PAGES, [FACES], level_cards)
