"""The how-to-play and the choices for a new game."""

from py_scripts.app.descriptions import Page, Picker
from py_scripts.core.text import phrase
from py_scripts.tentrix.about import DEALS

PAGES = (
    Page(
        phrase("Place the pieces"),
        phrase("Drag each piece onto the board. Use all three to get three more."),
        "/".join([".........."] * 10) + " | ###/.#. ##/## #./#./##",
        moves=("0 2 1", "1 4 4", "2 3 7"),
        options="seed=1",
    ),
    Page(
        phrase("Clear lines"),
        phrase("A full row or column clears, whatever its colours. Several at once score more."),
        "......#.../......#.../.....##.../......#.../#####..###/"
        "######.###/.#....#.../......##../......#.../......#... | ### ##/.# .##/##.",
        moves=("1 4 5",),
        options="seed=1",
    ),
    Page(
        phrase("Keep room"),
        phrase("A piece with no room turns dark. The game ends when none fits."),
        "##.###.##./#.##.###.#/.###.#.###/##...####./#....#.###/"
        "##...##.##/.####.###./###.###.##/#.###.##.#/##.#.###.# | ###/###/### ##/## #####",
        moves=("1 3 3",),
        options="seed=1",
    ),
)

PICKERS = (Picker(phrase("Pieces"), {label: f"deal={deal}" for deal, label in DEALS.items()}),)
