"""The shapes that models are made of, each one unit across and round Y.

Godot has such meshes, but gives their points only by reading them back from the GPU, which stalls.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple

from godot import Vector3

Spot = tuple[float, float, float, float]  # of an outline: outwards and up, and the same of a normal


class Geometry(NamedTuple):
    points: list[Vector3]
    normals: list[Vector3]
    corners: list[int]  # of triangles, clockwise


Shape = Callable[[], Geometry]


def spun(sides: int, *outlines: list[Spot]) -> Geometry:
    """Each outline runs down the outside and is smooth. There is an edge where two meet."""
    points, normals, corners = made = Geometry([], [], [])
    compass = [(sin(tau * side / sides), cos(tau * side / sides)) for side in range(sides)]
    for outline in outlines:
        rows = []
        for radius, y, out, up in outline:
            rows.append((len(points), radius))
            points += (Vector3(x * radius, y, z * radius) for x, z in compass)
            normals += (Vector3(x * out, up, z * out).normalized() for x, z in compass)
        for (upper, upper_radius), (lower, lower_radius) in pairwise(rows):
            for left, right in pairwise([*range(sides), 0]):
                if upper_radius:
                    corners += upper + left, upper + right, lower + left
                if lower_radius:
                    corners += upper + right, lower + right, lower + left
    return made


def meridian(steps: int) -> list[Spot]:
    way = [(sin(pi * step / steps), cos(pi * step / steps)) for step in range(steps)]
    return [(out / 2, up / 2, out, up) for out, up in [*way, (0, -1)]]


def cylinder(sides: int, top_radius: float = 0.5) -> Geometry:
    slope = 0.5 - top_radius
    return spun(
        sides,
        [(0, 0.5, 0, 1), (top_radius, 0.5, 0, 1)],
        [(top_radius, 0.5, 1, slope), (0.5, -0.5, 1, slope)],
        [(0.5, -0.5, 0, -1), (0, -0.5, 0, -1)],
    )


@cache
def ball() -> Geometry:
    return spun(12, meridian(7))


@cache
def bead() -> Geometry:
    return spun(8, meridian(4))


@cache
def globe() -> Geometry:
    return spun(24, meridian(13))


@cache
def dome() -> Geometry:
    """Stands on its flat side, and is half a unit high."""
    top = meridian(9)[:5]
    return spun(16, [*top, (top[-1][0], 0, 0, -1), (0, 0, 0, -1)])


@cache
def rod() -> Geometry:
    return cylinder(6)


@cache
def disc() -> Geometry:
    return cylinder(20)


@cache
def wedge() -> Geometry:
    """A square with a corner along Z."""
    return cylinder(4)


@cache
def spike() -> Geometry:
    return cylinder(5, 0)


@cache
def ring() -> Geometry:
    way = [(-cos(tau * step / 5), sin(tau * step / 5)) for step in range(6)]
    return spun(14, [(0.38 + 0.12 * out, 0.12 * up, out, up) for out, up in way])


@cache
def box() -> Geometry:
    points, normals, corners = made = Geometry([], [], [])
    for axis in (Vector3.RIGHT, Vector3.UP, Vector3.BACK):
        for normal in (axis, -axis):
            up = Vector3(axis.z, axis.x, axis.y)
            right = up.cross(normal)
            corners += (len(points) + corner for corner in (0, 1, 2, 1, 3, 2))
            points += ((normal + up * y + right * x) * 0.5 for y in (1, -1) for x in (-1, 1))
            normals += [normal] * 4
    return made
