"""Rocks and ornaments. A prop is a list of lumps: [middle, radii, colour, roughness, moss]."""

from collections.abc import Iterator, Sequence
from typing import Any

from py_scripts.app.board.pieces import Piece, Triple, rgba


def lumps_of(
    prop: Sequence[Sequence[Any]], at: Triple, scale: float, start: float, seed: int = 0
) -> Iterator[Piece]:
    for number, (middle, radii, color, roughness, moss) in enumerate(prop):
        place = at[0] + middle.x * scale, at[1] + middle.y * scale, at[2] + middle.z * scale
        size = radii.x * scale, radii.y * scale, radii.z * scale
        yield Piece(place, rgba(color), start, (seed + number, roughness, moss), size)
