"""The ground that a layout stands on: its outline, its tilt, and the maps that the shaders read."""

from collections.abc import Collection, Sequence
from itertools import groupby
from math import sqrt
from operator import attrgetter
from struct import pack
from typing import NamedTuple

from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view.geometry import DEPTH, THICKNESS

STEEPEST_RISE = 0.6
MOST_HIDDEN = 0.48  # of a stone's depth, by the tallest stack in front of it
SHORE_PIXELS, SHORE_REACH = 64, 3.0
STEPS_A_LAYER = 32  # some drivers filter in whole steps, which would give shadows hard edges
SMALL_TABLE = 10  # the last column and row of six, in half stones
MOST_CELLS = 128  # across a map of heights; only a given position is larger


class Slab(NamedTuple):
    """A row of touching stones on the ground: its middle, and half of its width and depth."""

    x: float
    z: float
    wide: float
    deep: float = DEPTH / 2


class Map(NamedTuple):
    """A picture's pixels, and the ground that it covers: left, back, width and depth."""

    size: tuple[int, int]
    pixels: bytes
    rect: tuple[float, float, float, float]


def rise_for(places: Collection[Place]) -> float:
    """How far the camera tilts: as far as leaves the middle of every stone in sight."""
    tallest = max(1, *(place.z for place in places))
    return min(STEEPEST_RISE, MOST_HIDDEN * DEPTH / (tallest * THICKNESS))


def is_small(places: Collection[Place]) -> bool:
    return all(max(place.x, place.y) <= SMALL_TABLE for place in places)


def slabs_of(places: Collection[Place]) -> list[Slab]:
    ground = sorted({(place.y, place.x) for place in places if not place.z})
    slabs = []
    for (y, _), run in groupby(enumerate(ground), lambda it: (it[1][0], it[1][1] - 2 * it[0])):
        across = [x for _, (_, x) in run]
        slabs.append(Slab((across[0] + across[-1] + 2) / 4, (y + 1) / 2 * DEPTH, len(across) / 2))
    return slabs


def distance_to(slabs: Sequence[Slab], x: float, z: float) -> float:
    return sqrt(min(_past(x, it.x, it.wide) + _past(z, it.z, it.deep) for it in slabs))


def shore_map(slabs: Sequence[Slab]) -> Map:
    """The distance to the nearest slab, as half floats."""
    left = min(it.x - it.wide for it in slabs) - SHORE_REACH
    back = min(it.z - it.deep for it in slabs) - SHORE_REACH
    width = max(it.x + it.wide for it in slabs) + SHORE_REACH - left
    depth = max(it.z + it.deep for it in slabs) + SHORE_REACH - back
    shares = [(pixel + 0.5) / SHORE_PIXELS for pixel in range(SHORE_PIXELS)]
    rows: dict[float, list[float]] = {}  # the squared distance across, to each row of slabs
    for it in slabs:
        across = [_past(left + share * width, it.x, it.wide) for share in shares]
        rows[it.z] = list(map(min, across, rows.get(it.z, across)))
    distances: list[float] = []
    for share in shares:
        nearest = [SHORE_REACH**2] * SHORE_PIXELS
        for z, across in rows.items():
            if (down := _past(back + share * depth, z, DEPTH / 2)) < SHORE_REACH**2:
                pairs = zip(nearest, across, strict=True)
                nearest = [best if best < it + down else it + down for best, it in pairs]
        distances += map(sqrt, nearest)
    pixels = pack(f"<{len(distances)}e", *distances)
    return Map((SHORE_PIXELS, SHORE_PIXELS), pixels, (left, back, width, depth))


class Heights:
    """Each half stone's height now, before and at most, as RGB inside an empty border."""

    def __init__(self, ground: Collection[Place]) -> None:
        self._left, self._back = min(it.x for it in ground) - 1, min(it.y for it in ground) - 1
        self._width = min(MOST_CELLS, max(it.x for it in ground) + 3 - self._left)
        self._depth = min(MOST_CELLS, max(it.y for it in ground) + 3 - self._back)
        self._pixels = bytearray(3 * self._width * self._depth)
        self._pixels[2::3] = self._channel(ground)

    def changed_to(self, places: Collection[Place]) -> Map:
        """What was the height now becomes the height before."""
        self._pixels[1::3], self._pixels[::3] = self._pixels[::3], self._channel(places)
        rect = self._left / 2, self._back / 2 * DEPTH, self._width / 2, self._depth / 2 * DEPTH
        return Map((self._width, self._depth), bytes(self._pixels), rect)

    def _channel(self, places: Collection[Place]) -> bytearray:
        width, cells = self._width, bytearray(self._width * self._depth)
        for x, y, z in sorted(places, key=attrgetter("z")):
            across, down = x - self._left, y - self._back
            if across < width - 2 and down < self._depth - 2:
                at, height = down * width + across, min(STEPS_A_LAYER * (z + 1), 255)
                cells[at] = cells[at + 1] = cells[at + width] = cells[at + width + 1] = height
        return cells


def _past(at: float, middle: float, reach: float) -> float:
    """The square of how far a point lies outside a span."""
    return max(0.0, abs(at - middle) - reach) ** 2
