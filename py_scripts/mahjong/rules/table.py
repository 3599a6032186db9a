"""Where stones lie, and which of them block which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from py_scripts.core.text import InputError, phrase

Face = int
Stone = int  # an index into a table's places
Stones = int  # a bit for each stone
Pair = tuple[Stone, Stone]
Line = tuple[Pair, ...]  # pairs in the order of their removal
Obstacle = Literal["covered", "hemmed in"]

FACES = range(1, 10)
FARTHEST = 9999

NOT_FREE = {
    "covered": phrase("the stone at {place} is not free: it is covered"),
    "hemmed in": phrase("the stone at {place} is not free: it is hemmed in"),
    "locked": phrase("the stone at {place} is not free: it is locked"),
}


class Place(NamedTuple):
    """X and Y are in half stones from the top left, and Z is the layer."""

    x: int
    y: int
    z: int

    def __str__(self) -> str:
        return f"{self.x},{self.y},{self.z}"

    @property
    def quarters(self) -> tuple[tuple[int, int], ...]:
        """The four half-stone cells that a stone here covers."""
        x, y, _ = self
        return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


class Table:
    """A fixed set of places. `present` says which of them still hold a stone."""

    def __init__(self, places: Sequence[Place]) -> None:
        """Raises InputError for stones that overlap in a layer or float."""
        self.places = tuple(places)
        self.stone_at = {place: stone for stone, place in enumerate(places)}
        self.everything: Stones = (1 << len(places)) - 1
        self.above: list[Stones] = []
        self.below: list[Stones] = []
        self.left: list[Stones] = []
        self.right: list[Stones] = []
        cells: dict[tuple[int, int], Stones] = {}
        layers: dict[int, Stones] = {}
        for stone, place in enumerate(places):
            layers[place.z] = layers.get(place.z, 0) | 1 << stone
            for cell in place.quarters:
                cells[cell] = cells.get(cell, 0) | 1 << stone
        lower = {z: sum(layer for other, layer in layers.items() if other < z) for z in layers}

        def edge(x: int, y: int) -> Stones:
            return cells.get((x, y), 0) | cells.get((x, y + 1), 0)

        for stone, place in enumerate(places):
            x, y, z = place
            column = (edge(x, y) | edge(x + 1, y)) ^ 1 << stone
            if clash := column & layers[z]:
                raise InputError(
                    "the stones at {place} and {other} overlap",
                    place=place,
                    other=places[next(each(clash))],
                )
            if z and not column & layers.get(z - 1, 0):
                raise InputError(
                    "the stone at {place} floats: none lies right under it", place=place
                )
            self.above.append(column & ~lower[z])
            self.below.append(column & lower[z])
            self.left.append(edge(x - 1, y) & layers[z])
            self.right.append(edge(x + 2, y) & layers[z])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.places == other.places

    def __hash__(self) -> int:
        return hash(self.places)

    @cached_property
    def surroundings(self) -> list[tuple[Stone, Stones, Stones, Stones, Stones]]:
        """Each stone, its bit, and the stones above it, to its left and to its right."""
        sides = enumerate(zip(self.above, self.left, self.right, strict=True))
        return [(stone, 1 << stone, *around) for stone, around in sides]

    def is_free(self, stone: Stone, present: Stones) -> bool:
        """Nothing lies on it, and one side is open."""
        return not self.above[stone] & present and not (
            self.left[stone] & present and self.right[stone] & present
        )

    def stone_in(self, present: Stones, place: Place) -> Stone:
        """Raises InputError if none of the stones present is at this place."""
        stone = self.stone_at.get(place)
        if stone is None or not present >> stone & 1:
            raise InputError("there is no stone at {place}", place=place)
        return stone

    def obstacle(self, stone: Stone, present: Stones) -> Obstacle | None:
        if self.is_free(stone, present):
            return None
        return "covered" if self.above[stone] & present else "hemmed in"

    def blockers(self, stone: Stone, present: Stones) -> Stones:
        """The stones that lie on a stone, or else those that hem it in."""
        if self.is_free(stone, present):
            return 0
        return self.above[stone] & present or (self.left[stone] | self.right[stone]) & present

    def free(self, present: Stones) -> list[Stone]:
        return [stone for stone in each(present) if self.is_free(stone, present)]

    def freed_by(self, taken: Stones, before: Stones) -> list[Stone]:
        """The stones that become free when `taken` leave the stones `before`."""
        after, touched = before & ~taken, 0
        for stone in each(taken):
            touched |= self.below[stone] | self.left[stone] | self.right[stone]
        return [
            stone
            for stone in each(touched & after)
            if self.is_free(stone, after) and not self.is_free(stone, before)
        ]


def each(stones: Stones) -> Iterator[Stone]:
    while stones:
        lowest = stones & -stones
        yield lowest.bit_length() - 1
        stones ^= lowest


def both(pair: Pair) -> Stones:
    return 1 << pair[0] | 1 << pair[1]


def are_paired(faces: Sequence[Face]) -> bool:
    """Only a given position can have a stone with no partner."""
    return not any(faces.count(face) % 2 for face in set(faces))


def by_face(stones: Iterable[Stone], faces: Sequence[Face]) -> dict[Face, list[Stone]]:
    groups: dict[Face, list[Stone]] = {}
    for stone in stones:
        groups.setdefault(faces[stone], []).append(stone)
    return groups
