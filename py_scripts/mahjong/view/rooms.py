"""Which part of each stone's top is in sight, so that its face can be drawn there."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view.geometry import HIGHEST_STEP, overhangs

Cell = tuple[int, int]


class Part(IntEnum):
    WHOLE = 0
    BACK = 1
    FRONT = 2
    LEFT = 3
    RIGHT = 4


# The quarters of each half. The front and the right come first, as no stone leans over them.
HALVES = {Part.FRONT: (2, 3), Part.RIGHT: (1, 3), Part.LEFT: (0, 2), Part.BACK: (0, 1)}


class Room(NamedTuple):
    """The bare part of a top, and the layers that lean over it from the right and the front."""

    part: Part = Part.WHOLE
    right: int = 0
    front: int = 0

    @property
    def code(self) -> int:
        """For `room_of` in scenes/mahjong/stone.gdshaderinc."""
        return 25 * self.part + 5 * self.front + self.right


WHOLE_TOP = Room()


def layers_over(places: Collection[Place]) -> dict[Cell, int]:
    """How many layers high the stones stand on each half-stone cell."""
    layers: dict[Cell, int] = {}
    for x, y, z in sorted(places, key=lambda place: place.z):
        layers[x, y] = layers[x + 1, y] = layers[x, y + 1] = layers[x + 1, y + 1] = z + 1
    return layers


def rooms(places: Collection[Place]) -> dict[Place, Room]:
    """Leaves out the stones whose whole top shows, and those with no bare half."""
    layers, leads = layers_over(places), overhangs(places, harmless=0)
    found = {}
    for place in {it[:2]: it for it in sorted(places)}.values():
        right, front = leads.get(place, (0, 0))
        over = [layers[cell] - place.z - 1 for cell in place.quarters]
        if not any(over):
            found[place] = Room(Part.WHOLE, right, front)
        elif part := next((it for it, (a, b) in HALVES.items() if not over[a] + over[b]), None):
            cover = min(max(over), HIGHEST_STEP)
            right, front = (
                cover if part is Part.LEFT else right,
                cover if part is Part.BACK else front,
            )
            found[place] = Room(part, right, front)
    return {place: room for place, room in found.items() if room != WHOLE_TOP}
