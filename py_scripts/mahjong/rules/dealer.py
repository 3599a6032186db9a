"""Deals and shuffles. Saves replay through these, so their results must never change.

Both first take the blank stones off in free pairs, and then give each pair one face. That order
is a winning line, so nothing needs solving.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, count
from typing import NamedTuple

from py_scripts.core.rng import Rng
from py_scripts.core.text import InputError
from py_scripts.mahjong.rules.table import (
    FACES,
    FARTHEST,
    Face,
    Line,
    Pair,
    Place,
    Stone,
    Stones,
    Table,
    are_paired,
    both,
    each,
)

NEUTRAL_TRAPS = 50
RANDOM_TRIES = 6
SPARE_NODES = 1500


class Deal(NamedTuple):
    table: Table
    faces: tuple[Face, ...]
    line: Line = ()  # clears the table; empty when none is known


def deal(table: Table, traps: int, rng: Rng) -> Deal:
    """Equal stones in one stack are a trap: they can't match, so their partners must be kept.

    `traps` runs from 0, which avoids them, through 50, which leaves them to chance, to 100.
    """
    line = _any_line(table, rng)
    if line is None:
        raise InputError("these places can't be cleared in pairs")
    kinds = rng.shuffled(FACES)
    supply = rng.shuffled([kinds[number % len(kinds)] for number in range(len(line))])
    bearing = dict.fromkeys(FACES, 0)
    given = []
    for pair in reversed(line):
        face = supply[0]
        if rng.below(NEUTRAL_TRAPS) < abs(traps - NEUTRAL_TRAPS):
            beneath = table.below[pair[0]] | table.below[pair[1]]
            pick = max if traps > NEUTRAL_TRAPS else min
            face = pick(supply, key=lambda face: (bearing[face] & beneath).bit_count())
        supply.remove(face)
        bearing[face] |= both(pair)
        given.append(face)
    return _painted(table, line, given[::-1])


def shuffle(places: Sequence[Place], faces: Sequence[Face], rng: Rng) -> Deal:
    """The same faces in a new, winnable order. A stone that must move keeps its index."""
    table = Table(places)
    if not are_paired(faces):
        return _with_a_free_pair(table, faces, rng)
    line = _any_line(table, rng)
    while line is None:
        table = Table(_with_top_stone_lowered(table.places))
        line = careful_line(table, spare_nodes=0)
    supply = rng.shuffled(sorted(faces)[::2])
    shuffled = _painted(table, line, supply)
    if shuffled.faces == tuple(faces):
        return _painted(table, line, supply[1:] + supply[:1])
    return shuffled


def careful_line(table: Table, spare_nodes: int = SPARE_NODES) -> Line | None:
    """Clears blank stones, those on the tallest stacks first, and backtracks when that fails."""
    urgency = [
        (-place.z, -below.bit_count())
        for place, below in zip(table.places, table.below, strict=True)
    ]
    dead: set[Stones] = set()

    def clear(present: Stones) -> Line | None:
        if not present:
            return ()
        free = sorted(table.free(present), key=urgency.__getitem__)
        tallest = max(table.places[stone].z for stone in each(present)) + 1
        if 2 * tallest <= present.bit_count():  # a stack gives up one stone a match at best
            for pair in combinations(free, 2):
                if present ^ both(pair) in dead:
                    continue
                if (rest := clear(present ^ both(pair))) is not None:
                    return (pair, *rest)
                if len(dead) > spare_nodes:
                    break
        dead.add(present)
        return None

    return clear(table.everything)


def _with_a_free_pair(table: Table, faces: Sequence[Face], rng: Rng) -> Deal:
    """The most that a shuffle promises where no order wins. Two of the faces must be equal."""
    while len(free := table.free(table.everything)) < 2:
        table = Table(_with_top_stone_lowered(table.places))
    mixed = rng.shuffled(faces)
    twin = next(face for face in mixed if mixed.count(face) > 1)
    mixed.remove(twin)
    mixed.remove(twin)
    for stone in sorted(rng.shuffled(free)[:2]):
        mixed.insert(stone, twin)
    return Deal(table, tuple(mixed))


def _any_line(table: Table, rng: Rng) -> Line | None:
    for _ in range(RANDOM_TRIES):
        if line := _random_line(table, rng):
            return line
    return careful_line(table)


def _random_line(table: Table, rng: Rng) -> Line | None:
    present = table.everything
    free: list[Stone] = table.free(present)
    line: list[Pair] = []
    while len(free) >= 2:
        pair = free.pop(rng.below(len(free))), free.pop(rng.below(len(free)))
        free += table.freed_by(both(pair), present)
        present ^= both(pair)
        line.append(pair)
    return None if present else tuple(line)


def _painted(table: Table, line: Line, supply: Sequence[Face]) -> Deal:
    faces = {stone: face for pair, face in zip(line, supply, strict=True) for stone in pair}
    return Deal(table, tuple(faces[stone] for stone in range(len(faces))), line)


def _with_top_stone_lowered(places: Sequence[Place]) -> list[Place]:
    """Done often enough this always helps, since a single layer can always be cleared."""
    top = max(places, key=lambda place: place.z)
    taken = {cell for place in places for cell in place.quarters}
    spot = next(spot for spot in _ground_around(top) if taken.isdisjoint(spot.quarters))
    return [spot if place == top else place for place in places]


def _ground_around(centre: Place) -> Iterator[Place]:
    """Places on the ground, nearest first."""
    for distance in count(2, 2):
        for across in sorted(range(-distance, distance + 1, 2), key=abs):
            down = distance - abs(across)
            for y in (centre.y - down, centre.y + down):
                if 0 <= centre.x + across <= FARTHEST and 0 <= y <= FARTHEST:
                    yield Place(centre.x + across, y, 0)
