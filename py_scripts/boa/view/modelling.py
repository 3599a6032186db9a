"""Builds low-poly models from stretched balls, domes, rods, rings and boxes.

Many models go into one mesh, each with its number in UV.x. A shader shows the one that a piece
asks for, so all of them together take one draw call.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import radians
from typing import NamedTuple

from godot import (
    ArrayMesh,
    Basis,
    BoxMesh,
    Color,
    CylinderMesh,
    Mesh,
    PackedColorArray,
    PackedInt32Array,
    PackedVector2Array,
    PackedVector3Array,
    PrimitiveMesh,
    SphereMesh,
    TorusMesh,
    Transform3D,
    Vector2,
    Vector3,
)

from py_scripts.app.board.pieces import Triple

Shape = Callable[[], PrimitiveMesh]  # one unit across, round Y


class Part(NamedTuple):
    shape: Shape
    color: str
    at: Triple
    size: Triple
    turn: Triple = (0, 0, 0)  # degrees about X, Y and Z


class Model(NamedTuple):
    parts: Sequence[Part]
    turn: Triple = (0, 0, 0)


def pair(shape: Shape, color: str, at: Triple, size: Triple, roll: float = 0) -> list[Part]:
    """A part and its mirror image."""
    x, y, z = at
    return [Part(shape, color, (x * side, y, z), size, (0, 0, roll * side)) for side in (1, -1)]


def sphere(sides: int, rings: int) -> SphereMesh:
    mesh = SphereMesh()
    mesh.radial_segments, mesh.rings = sides, rings
    return mesh


def ball() -> PrimitiveMesh:
    return sphere(8, 4)


def bead() -> PrimitiveMesh:
    return sphere(6, 2)


def globe() -> PrimitiveMesh:
    return sphere(16, 8)


def dome() -> PrimitiveMesh:
    """Stands on its flat side, and is half a unit high."""
    mesh = sphere(10, 6)
    mesh.height, mesh.is_hemisphere = 0.5, True
    return mesh


def rod() -> PrimitiveMesh:
    mesh = CylinderMesh()
    mesh.height, mesh.radial_segments, mesh.rings = 1, 6, 0
    return mesh


def ring() -> PrimitiveMesh:
    mesh = TorusMesh()
    mesh.inner_radius, mesh.outer_radius, mesh.rings, mesh.ring_segments = 0.22, 0.5, 8, 4
    return mesh


def box() -> PrimitiveMesh:
    return BoxMesh()


def mesh_of(models: Sequence[Model]) -> ArrayMesh:
    points: list[Vector3] = []
    normals: list[Vector3] = []
    colors: list[Color] = []
    numbers: list[Vector2] = []
    corners = array("i")
    for number, part, placing in placed_parts(models):
        own_points, own_normals, own_corners = geometry(part.shape)
        tilt = placing.basis.inverse().transposed()
        corners.extend(len(points) + corner for corner in own_corners)
        points += (placing * point for point in own_points)
        normals += ((tilt * normal).normalized() for normal in own_normals)
        colors += [Color.html(part.color)] * len(own_points)
        numbers += [Vector2(number, 0)] * len(own_points)
    arrays: dict[int, object] = {
        Mesh.ARRAY_VERTEX: PackedVector3Array(points),
        Mesh.ARRAY_NORMAL: PackedVector3Array(normals),
        Mesh.ARRAY_COLOR: PackedColorArray(colors),
        Mesh.ARRAY_TEX_UV: PackedVector2Array(numbers),
        Mesh.ARRAY_INDEX: PackedInt32Array(corners),
    }
    mesh = ArrayMesh()
    mesh.add_surface_from_arrays(
        Mesh.PRIMITIVE_TRIANGLES, [*map(arrays.get, range(Mesh.ARRAY_MAX))]
    )
    return mesh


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


@cache
def geometry(shape: Shape) -> tuple[list[Vector3], list[Vector3], list[int]]:
    arrays = shape().get_mesh_arrays()
    return arrays[Mesh.ARRAY_VERTEX], arrays[Mesh.ARRAY_NORMAL], list(arrays[Mesh.ARRAY_INDEX])
