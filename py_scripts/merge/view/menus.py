"""The how-to-play and the choices for a new game."""

from py_scripts.app.descriptions import Menus, Page, Picker
from py_scripts.core.text import phrase
from py_scripts.merge.about import SPAWNS

PAGES = (
    Page(
        phrase("Tap to merge"),
        phrase("Tap one of a group of equal tiles. It doubles, and bigger groups score more."),
        "8 16 2 32/32 2 16 8/4 4 4 2/16 32 8 16",
        moves=("tap 2 2", "tap 3 2"),
        options="seed=1",
    ),
    Page(
        phrase("Drag to swap"),
        phrase("Drag a tile onto a different neighbour to swap them. It costs one swap."),
        "2 8 4 4/4 16 2 8/8 2 32 4/32 16 4 2",
        moves=("swap 2 1 1 1", "tap 3 1", "tap 3 0"),
        options="seed=1",
    ),
    Page(
        phrase("Power-ups"),
        phrase("Stuck? Smash a tile or shuffle. Big new tiles earn more power-ups."),
        "4 8 2 4/2 64 4 16/16 2 32 8/32 64 8 2",
        moves=("hammer 2 1", "tap 3 1"),
        options="seed=1",
    ),
    Page(
        phrase("Beat the floor"),
        phrase("When the dial runs out, the lowest tile stops dropping. Merge those in time!"),
        "8 16 32 4/2 32 8 16/16 8 4 32/2 2 16 16",
        moves=("tap 3 1", "tap 3 3"),
        options="seed=1 spawn=climb merges=26",
        only_with="spawn=climb",
    ),
)

PICKERS = (
    Picker(phrase("Board"), {f"{n}x{n}": f"size={n}" for n in (4, 5)}),
    Picker(phrase("New tiles"), {label: f"spawn={spawn}" for spawn, label in SPAWNS.items()}),
)

MENUS = Menus(PAGES, PICKERS)
