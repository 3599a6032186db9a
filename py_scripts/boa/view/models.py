"""The food, the fittings and the head. A cell is one unit, and a model's middle is its origin.

Food stands along Y and looks along Z. It leans back, so that the camera above sees its face.
"""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from math import cos, sin, tau

from godot import ArrayMesh

from py_scripts.boa.rules.board import Food
from py_scripts.boa.view.modelling import Model, Part, mesh_of, pair
from py_scripts.boa.view.shapes import ball, bead, box, disc, dome, globe, ring, rod, spike, wedge


class Paint(IntEnum):
    """A skin gives each its colour."""

    WHITE = 0
    DARK = 1
    PINK = 2
    GREY = 3
    RED = 4
    CREAM = 5
    GOLD = 6
    AMBER = 7
    LIME = 8
    ORANGE = 9
    STONE = 10
    VIOLET = 11
    PLUM = 12
    BROWN = 13
    CYAN = 14
    TEAL = 15


WHITE, DARK, PINK, GREY, RED, CREAM, GOLD, AMBER = list(Paint)[:8]
LIME, ORANGE, STONE, VIOLET, PLUM, BROWN, CYAN, TEAL = list(Paint)[8:]
FOOD_PAINTS: Mapping[Food, Paint] = {
    "rabbit": WHITE,
    "mouse": GREY,
    "mushroom": RED,
    "key": GOLD,
    "frog": LIME,
}
LEAN = -42

RABBIT = Model(
    [
        Part(ball, WHITE, (0, -0.25, -0.04), (0.62, 0.5, 0.58)),
        Part(ball, WHITE, (0, 0, 0.14), (0.56, 0.44, 0.46)),
        *pair(ball, WHITE, (0.15, 0.35, 0.08), (0.21, 0.56, 0.13), roll=-13),
        *pair(bead, PINK, (0.155, 0.37, 0.13), (0.11, 0.38, 0.07), roll=-13),
        *pair(bead, DARK, (0.125, 0.07, 0.32), (0.11, 0.12, 0.09)),
        Part(bead, PINK, (0, -0.02, 0.37), (0.11, 0.08, 0.08)),
        *pair(bead, WHITE, (0.18, -0.42, 0.18), (0.24, 0.15, 0.3)),
        Part(bead, WHITE, (0.3, -0.3, -0.24), (0.26, 0.26, 0.26)),
    ],
    (LEAN, -14, 0),
)

MOUSE = Model(
    [
        Part(ball, GREY, (0.05, -0.2, -0.14), (0.58, 0.46, 0.66)),
        Part(ball, GREY, (0, -0.03, 0.16), (0.48, 0.42, 0.46)),
        Part(bead, STONE, (0, -0.1, 0.36), (0.26, 0.2, 0.34)),
        Part(bead, PINK, (0, -0.08, 0.53), (0.13, 0.12, 0.1)),
        *pair(ball, GREY, (0.25, 0.24, 0.08), (0.42, 0.42, 0.1)),
        *pair(ball, PINK, (0.25, 0.24, 0.12), (0.27, 0.27, 0.06)),
        *pair(bead, DARK, (0.11, 0.06, 0.34), (0.11, 0.12, 0.09)),
        *pair(box, WHITE, (0.22, -0.09, 0.42), (0.24, 0.018, 0.018), roll=10),
        *pair(box, WHITE, (0.21, -0.15, 0.42), (0.24, 0.018, 0.018), roll=-16),
        *(  # a tail that curls up from behind
            Part(
                bead,
                PINK,
                (0.27 + 0.22 * sin(t), -0.14 - 0.2 * cos(t), -0.16),
                (0.115 - 0.02 * t,) * 3,
            )
            for t in (0.19 * step for step in range(13))
        ),
    ],
    (LEAN, -16, 0),
)

MUSHROOM = Model(
    [
        Part(ball, CREAM, (0, -0.22, 0.04), (0.4, 0.58, 0.38)),
        Part(dome, RED, (0, 0.02, 0), (0.92, 0.9, 0.74)),
        Part(bead, WHITE, (0.02, 0.2, 0.31), (0.24, 0.22, 0.1), (-20, 0, 0)),
        *pair(bead, WHITE, (0.3, 0.15, 0.21), (0.17, 0.17, 0.14)),
        *pair(bead, WHITE, (0.16, 0.39, 0.1), (0.18, 0.1, 0.17), roll=-22),
    ],
    (LEAN - 6, 0, -6),
)

KEY = Model(
    [
        Part(ring, GOLD, (0, 0.29, 0), (0.54, 0.7, 0.54), (90, 0, 0)),
        Part(rod, GOLD, (0, -0.22, 0), (0.15, 0.62, 0.15)),
        Part(rod, AMBER, (0, 0, 0), (0.25, 0.07, 0.2)),
        Part(box, GOLD, (0.15, -0.45, 0), (0.24, 0.11, 0.1)),
        Part(box, GOLD, (0.13, -0.27, 0), (0.2, 0.11, 0.1)),
    ],
    (LEAN, 0, 42),
)


def frog(skin: Paint, feet: Paint, eyes: list[Part]) -> Model:
    body = [
        Part(ball, skin, (0, -0.16, 0), (0.6, 0.5, 0.56)),
        Part(ball, CREAM, (0, -0.2, 0.16), (0.4, 0.34, 0.3)),
        Part(ball, skin, (0, 0.09, 0.12), (0.74, 0.38, 0.5)),
        Part(ball, DARK, (0, 0.06, 0.22), (0.56, 0.06, 0.35), (8, 0, 0)),
        *pair(ball, skin, (0.2, 0.28, 0.1), (0.32, 0.32, 0.3)),
        *pair(bead, skin, (0.35, -0.2, 0), (0.26, 0.42, 0.34), roll=-24),
        *pair(bead, feet, (0.35, -0.38, 0.14), (0.3, 0.1, 0.26)),
        *pair(bead, feet, (0.12, -0.38, 0.26), (0.18, 0.1, 0.18)),
    ]
    return Model(body + eyes, (LEAN, 0, 0))


FROG = frog(
    LIME,
    ORANGE,
    [
        *pair(ball, WHITE, (0.2, 0.31, 0.19), (0.24, 0.24, 0.18)),
        *pair(bead, DARK, (0.2, 0.33, 0.27), (0.13, 0.14, 0.07)),
    ],
)
SLEEPING_FROG = frog(STONE, STONE, pair(box, DARK, (0.2, 0.32, 0.25), (0.2, 0.05, 0.04)))


def fence(color: Paint, filling: Paint) -> list[Part]:
    """Fills a cell to the height of a wall."""
    return [
        Part(box, filling, (0, -0.24, 0), (0.92, 0.36, 0.92)),
        *pair(box, color, (0.44, -0.19, 0), (0.1, 0.46, 0.98)),
        *(Part(box, color, (0, -0.02, z), (0.98, 0.12, 0.1)) for z in (-0.44, 0.44)),
    ]


PLINTH = Model(fence(VIOLET, PLUM))
GATE = Model(
    [
        *fence(AMBER, BROWN),
        *(Part(box, AMBER, (x, -0.22, 0), (0.07, 0.4, 0.96)) for x in (-0.22, 0, 0.22)),
    ]
)
PADLOCK = Model(
    [
        Part(ring, WHITE, (0, 0.16, 0), (0.44, 0.4, 0.5), (90, 0, 0)),
        Part(box, DARK, (0, -0.1, -0.02), (0.64, 0.5, 0.1)),
        Part(box, GOLD, (0, -0.1, 0.02), (0.54, 0.4, 0.16)),
        Part(bead, DARK, (0, -0.04, 0.1), (0.17, 0.16, 0.06)),
        Part(box, DARK, (0, -0.14, 0.1), (0.07, 0.17, 0.03)),
    ],
    (LEAN, 0, 0),
)

ARROW = Model(
    [
        Part(box, BROWN, (0, -0.41, 0), (0.9, 0.03, 0.9)),
        Part(box, ORANGE, (0, -0.37, -0.18), (0.28, 0.07, 0.4)),
        Part(wedge, ORANGE, (0, -0.37, 0.1), (0.86, 0.07, 0.62)),
    ]
)
PLATE = Model(
    [
        Part(disc, CYAN, (0, -0.34, 0), (1.0, 0.02, 1.0)),
        Part(disc, TEAL, (0, -0.31, 0), (0.9, 0.08, 0.9)),
        Part(disc, DARK, (0, -0.27, 0), (0.74, 0.02, 0.74)),
        Part(globe, CYAN, (0, -0.27, 0), (0.64, 0.42, 0.64)),
    ]
)
DOOR = Model(
    [
        Part(box, TEAL, (0, -0.21, 0), (0.82, 0.42, 0.82)),
        *(Part(ball, CYAN, (x, -0.2, 0.4), (0.16, 0.46, 0.14)) for x in (-0.2, 0, 0.2)),
        *(Part(ball, CYAN, (0, 0.02, 0), (1.04, 0.24, 0.24), (0, slant, 0)) for slant in (45, -45)),
        *(part for z in (-0.33, 0.33) for part in pair(ball, CYAN, (0.33, 0.02, z), (0.26,) * 3)),
    ]
)
DOORWAY = Model(
    [
        Part(box, TEAL, (0, -0.42, 0), (0.86, 0.02, 0.86)),
        *(
            part
            for z in (-0.42, 0.42)
            for part in pair(ball, CYAN, (0.42, -0.3, z), (0.18, 0.5, 0.16))
        ),
    ]
)

FITTINGS = {
    "plinth": PLINTH,
    "gate": GATE,
    "arrow": ARROW,
    "plate": PLATE,
    "door": DOOR,
    "doorway": DOORWAY,
}
PROPS: Mapping[str, Model] = {
    "rabbit": RABBIT,
    "mouse": MOUSE,
    "mushroom": MUSHROOM,
    "key": KEY,
    "frog": FROG,
    "sleeping frog": SLEEPING_FROG,
    "padlock": PADLOCK,
    **FITTINGS,
}

SKIN, EYE, TONGUE, CROWN, SPARK = range(5)  # as head.gdshader numbers them
FIVE_WAYS = [(sin(tau * step / 5), cos(tau * step / 5)) for step in range(5)]
HEAD = Model(
    [
        Part(globe, SKIN, (0, 0, 0.08), (1.08, 0.66, 1.12)),
        *pair(globe, EYE, (0.235, 0.27, -0.1), (0.47, 0.47, 0.47)),
        Part(box, TONGUE, (0, 0.02, 0.66), (0.09, 0.04, 0.3)),
        *(
            Part(box, TONGUE, (0.06 * side, 0.02, 0.86), (0.06, 0.04, 0.2), (0, 35 * side, 0))
            for side in (1, -1)
        ),
        Part(disc, CROWN, (0, 0.42, -0.42), (0.46, 0.16, 0.3), (-55, 0, 0)),
        *(
            Part(spike, CROWN, (x, 0.56, -0.62), (0.2, 0.36, 0.2), (-55, 0, -60 * x))
            for x in (-0.19, 0, 0.19)
        ),
        *(Part(bead, SPARK, (0.6 * x, 0.55, 0.6 * z), (0.15, 0.15, 0.15)) for x, z in FIVE_WAYS),
    ]
)


@cache
def props_mesh() -> ArrayMesh:
    return mesh_of(list(PROPS.values()))


@cache
def head_mesh() -> ArrayMesh:
    return mesh_of([HEAD])
