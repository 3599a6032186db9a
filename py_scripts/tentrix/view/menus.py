"""The how-to-play and the choices for a new game."""

from py_scripts.app.descriptions import Menus, Page, Picker
from py_scripts.core.text import phrase
from py_scripts.tentrix.about import DEALS, SCORINGS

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
    Page(
        phrase("Build a streak"),
        phrase(
            "Each clear raises the streak, which multiplies its points. "
            "Three pieces in a row with no clear end it."
        ),
        "/".join([".........."] * 5)
        + "/##......#./#######.../####..####/####..####/.######### | ### ##/## #",
        moves=("0 6 7", "1 7 4", "2 9 0"),
        options="seed=1 scoring=streak",
        only_with="scoring=streak",
    ),
    Page(
        phrase("Make it count"),
        phrase("Emptying the board adds 300. The pieces grow, and a round has 50 trays."),
        "/".join([".........."] * 7) + "/###...####/####.#####/#######... | ###/.#. ### #",
        moves=("0 7 3", "1 9 7"),
        options="seed=1 scoring=streak",
        only_with="scoring=streak",
    ),
)

PICKERS = (
    Picker(phrase("Scoring"), {label: f"scoring={name}" for name, label in SCORINGS.items()}),
    Picker(phrase("Pieces"), {label: f"deal={name}" for name, label in DEALS.items()}),
)

MENUS = Menus(PAGES, PICKERS, has_restart_tool=True)
