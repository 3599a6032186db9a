"""The how-to-play, the choices for a new game and the level map."""

from collections.abc import Callable
from functools import partial

from py_scripts.app.descriptions import LevelCard, Page, Picker
from py_scripts.app.words import tr
from py_scripts.boa.about import SPEEDS
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.boa.view.thumbnail import thumbnail
from py_scripts.core.text import phrase

GROUP = 20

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
        phrase("Mushrooms"),
        phrase("A mushroom swaps your head and your tail."),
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
    Picker(phrase("Mode"), {phrase("Arcade"): "mode=arcade", phrase("Puzzle"): "mode=puzzle"}),
    Picker(
        phrase("Speed"),
        {name: f"speed={speed}" for speed, name in SPEEDS.items()},
        only_with="mode=arcade",
    ),
)


def level_cards(stars_of: Callable[[int], int]) -> list[LevelCard]:
    return [level_card(number, stars_of(number)) for number in range(1, LEVEL_COUNT + 1)]


def level_card(number: int, stars: int) -> LevelCard:
    level, first = level_at(number), number - (number - 1) % GROUP
    group, par = f"{first}-{first + GROUP - 1}", tr("Par {par}", par=level.par)
    return LevelCard(number, level.name, group, stars, par, partial(thumbnail, level.start))
