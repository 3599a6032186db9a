"""The how-to-play, the choices for a new game and the level map."""

from functools import partial

from py_scripts.app.descriptions import LevelCard, Menus, Page, Picker
from py_scripts.app.words import tr
from py_scripts.boa.about import SPEEDS
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.boa.view.hud import MUSHROOMS
from py_scripts.boa.view.thumbnail import thumbnail
from py_scripts.core.options import Options
from py_scripts.core.progress import Progress
from py_scripts.core.text import phrase

GROUP = 20
CHAIN = "mode=arcade scoring=chain"

PAGES = (
    Page(
        phrase("Eat it all"),
        phrase("Swipe anywhere to steer, and eat all the food. Walls only stop you."),
        "#######/#...r.#/#.##m.#/#...r.#/####### | 1,3 1,2 1,1",
        moves=("right", "down", "down"),
    ),
    Page(
        phrase("Mind your tail"),
        phrase("Bite the striped tip for 100 points. Biting any other part costs a life."),
        "#######/#.....#/#.....#/#....r#/####### | 2,3 2,4 1,4 1,3 1,2 1,1 2,1",
        moves=("left", "up"),
    ),
    Page(
        phrase("Chain"),
        phrase("Eat or bite again within 6 steps to multiply the points. A wall breaks the chain."),
        "#######/#...r.#/#.###.#/#rm.r.#/####### | 1,3 1,2 1,1",
        moves=("right", "right", "down", "down", "left", "left", "left"),
        options=CHAIN,
        only_with=CHAIN,
    ),
    Page(
        phrase("Mushrooms"),
        MUSHROOMS,
        "#######/#....u#/#.#####/#.r...#/####### | 1,4 1,3 1,2 1,1 2,1",
        moves=("right", "down", "right"),
    ),
    Page(
        phrase("Gates and frogs"),
        phrase("Gates open after the last key. Frogs wake after the last rabbit."),
        "#######/#..kG.#/#.##r##/#.##f.#/####### | 1,2 1,1 2,1",
        moves=("right", "right", "down", "down"),
    ),
)

PICKERS = (
    Picker(
        phrase("Mode"),
        {
            phrase("Chain"): CHAIN,
            phrase("Arcade"): "mode=arcade scoring=plain",
            phrase("Puzzle"): "mode=puzzle scoring=plain",
        },
    ),
    Picker(
        phrase("Speed"),
        {name: f"speed={speed}" for speed, name in SPEEDS.items()},
        only_with="mode=arcade",
    ),
)


def level_cards(options: Options, progress: Progress) -> list[LevelCard]:
    numbers = range(1, LEVEL_COUNT + 1)
    return [level_card(it, progress.record("boa", f"puzzle-{it}").stars) for it in numbers]


def level_card(number: int, stars: int) -> LevelCard:
    level, first = level_at(number), number - (number - 1) % GROUP
    group, par = f"{first}-{first + GROUP - 1}", tr("Par {par}", par=level.par)
    return LevelCard(number, level.name, group, stars, par, partial(thumbnail, level.start))


MENUS = Menus(
    PAGES,
    PICKERS,
    level_cards,
    replay_seconds=0.22,
    has_restart_tool=True,
    keys=phrase("Keys: arrows or WASD steer, P pauses. In a puzzle, U undoes and H hints."),
)
