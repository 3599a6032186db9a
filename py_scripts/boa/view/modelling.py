"""Builds low-poly models from stretched balls, domes, rods, rings and boxes.

Many models go into one mesh, each with its number in UV.x. A shader shows the one that a piece
asks for, so all of them together take one draw call.
"""

from collections.abc import Iterator, Sequence
from math import radians
from typing import NamedTuple

from godot import (
    ArrayMesh,
    Basis,
    Mesh,
    PackedInt32Array,
    PackedVector2Array,
    PackedVector3Array,
    Transform3D,
    Vector2,
    Vector3,
)

from py_scripts.app.board.pieces import Triple
from py_scripts.boa.view.shapes import Shape


class Part(NamedTuple):
    shape: Shape
    paint: int  # for the shader, in UV.y
    at: Triple
    size: Triple
    turn: Triple = (0, 0, 0)  # degrees about X, Y and Z


class Model(NamedTuple):
    parts: Sequence[Part]
    turn: Triple = (0, 0, 0)


def pair(shape: Shape, paint: int, at: Triple, size: Triple, roll: float = 0) -> list[Part]:
    """A part and its mirror image."""
    x, y, z = at
    return [Part(shape, paint, (x * side, y, z), size, (0, 0, roll * side)) for side in (1, -1)]


class Surface:
    """A mesh in the making."""

    def __init__(self) -> None:
        self.points: list[Vector3] = []
        self.normals: list[Vector3] = []
        self.numbers: list[Vector2] = []
        self.corners: list[int] = []

    def mesh(self) -> ArrayMesh:
        arrays: dict[int, object] = {
            Mesh.ARRAY_VERTEX: PackedVector3Array(self.points),
            Mesh.ARRAY_NORMAL: PackedVector3Array(self.normals),
            Mesh.ARRAY_TEX_UV: PackedVector2Array(self.numbers),
            Mesh.ARRAY_INDEX: PackedInt32Array(self.corners),
        }
        mesh = ArrayMesh()
        mesh.add_surface_from_arrays(
            Mesh.PRIMITIVE_TRIANGLES, [*map(arrays.get, range(Mesh.ARRAY_MAX))]
        )
        return mesh


def mesh_of(models: Sequence[Model]) -> ArrayMesh:
    surface = Surface()
    for number, part, placing in placed_parts(models):
        points, normals, corners = part.shape()
        tilt, first = placing.basis.inverse().transposed(), len(surface.points)
        surface.corners += (first + corner for corner in corners)
        surface.points += (placing * point for point in points)
        surface.normals += ((tilt * normal).normalized() for normal in normals)
        surface.numbers += [Vector2(number, part.paint)] * len(points)
    return surface.mesh()


def placed_parts(models: Sequence[Model]) -> Iterator[tuple[int, Part, Transform3D]]:
    for number, model in enumerate(models):
        pose = Transform3D(turned(model.turn), Vector3.ZERO)
        for part in model.parts:
            basis = turned(part.turn) * Basis.from_scale(Vector3(*part.size))
            yield number, part, pose * Transform3D(basis, Vector3(*part.at))


def turned(degrees: Triple) -> Basis:
    """About Z first, then Y, then X."""
    x, y, z = map(radians, degrees)
    return Basis(Vector3.RIGHT, x) * Basis(Vector3.UP, y) * Basis(Vector3.BACK, z)
