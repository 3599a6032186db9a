"""The how-to-play, the ladder's cards and the choices for a new game."""

from functools import partial

from godot import Image, Texture2D, load

from py_scripts.app.descriptions import LevelCard, Menus, Page, Picker
from py_scripts.core.options import Options
from py_scripts.core.progress import Progress
from py_scripts.core.text import phrase
from py_scripts.dots.about import RIVALS
from py_scripts.dots.rivals import ladder_stars, next_rung, rival_of
from py_scripts.dots.rules.ladder import RUNGS
from py_scripts.dots.rules.options import DotsOptions
from py_scripts.dots.view.lessons import LESSONS

PAGES = (
    Page(
        phrase("Close a box"),
        phrase("Take turns to join two dots. Close a box to win it and move again."),
        "2 3 10000000010001000",
        moves=("10", "3"),
        options="players=2 first=1",
    ),
    *(
        Page(
            lesson.title,
            lesson.task,
            lesson.position,
            options="players=2",
            answers=[str(line) for line in lesson.answers],
            praise=lesson.praise,
            retry=lesson.retry,
        )
        for lesson in LESSONS
    ),
    Page(
        phrase("Ladder"),
        phrase("Beat a rival to meet the next. More boxes earn more stars."),
        "1 3 1111111000",
        moves=("7", "8", "9"),
        options="level=easy",
        only_with="ladder=1",
    ),
)

LADDER, FREE_PLAY = phrase("Ladder"), "ladder=0"
FREE_PICKERS = (
    Picker(phrase("Boxes"), {f"{n}x{n}": f"rows={n} cols={n}" for n in range(2, 9)}, FREE_PLAY),
    Picker(
        phrase("Rival"),
        {phrase("Computer"): "players=1", phrase("Two players"): "players=2"},
        FREE_PLAY,
    ),
    Picker(
        phrase("Strength"),
        {RIVALS[level]: f"level={level}" for level in ("easy", "medium", "hard", "adaptive")},
        f"{FREE_PLAY} players=1",
    ),
    Picker(phrase("First move"), {phrase("Blue"): "first=0", phrase("Red"): "first=1"}, FREE_PLAY),
)


def menus_for(rung: int) -> Menus:
    """Choosing the ladder leads to this rung."""
    modes = {LADDER: f"ladder={rung}", phrase("Free play"): FREE_PLAY}
    return Menus(
        PAGES,
        (Picker(phrase("Mode"), modes, otherwise=LADDER), *FREE_PICKERS),
        ladder_cards,
        has_restart_tool=True,
        levels_title=phrase("New game"),
        level_option="ladder",
    )


def ladder_cards(options: Options, progress: Progress) -> list[LevelCard]:
    if not DotsOptions.of(options).ladder:
        return []
    stars, cards = ladder_stars(progress.records_of("dots")), []
    for number, rung in enumerate(RUNGS, 1):
        rival, is_locked = rival_of(DotsOptions({"ladder": number})), number > next_rung(stars)
        size, picture = f"{rung.cols}x{rung.rows}", partial(portrait, rival.face, is_locked)
        cards.append(
            LevelCard(number, rival.name, LADDER, stars[number - 1], size, picture, is_locked)
        )
    return cards


def portrait(face: str, is_shadow: bool) -> Image:
    image = load(f"res://scenes/dots/rivals/{face}.webp", Texture2D).get_image()
    image.clear_mipmaps()
    if is_shadow:
        image.adjust_bcs(0.2, 0.5, 0)
    return image
