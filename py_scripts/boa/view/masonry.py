"""The meshes of the walls: a profile, swept through a quarter of a cell in each `Shape`."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from godot import ArrayMesh, Vector2, Vector3

from py_scripts.boa.view.island import Shape
from py_scripts.boa.view.modelling import Surface
from py_scripts.boa.view.spots import HEIGHT

HALF = 0.5  # a quarter's side
RIM_WIDTH, RIM_HEIGHT, CLIFF = 0.24, 0.26, 0.75
ANGLES = [step * pi / 8 for step in range(5)]


class Ring(NamedTuple):
    """A point of a wall's profile."""

    depth: float  # behind the face
    height: float
    facing: float  # the normal's part that points out of the face
    upness: float
    inward: float  # from the nearest edge, for the shader


BLOCK = (
    Ring(0.04, 0, 1, 0, 0),
    Ring(0.04, HEIGHT - 0.09, 1, 0.05, 0),
    Ring(0.065, HEIGHT - 0.025, 0.7, 0.7, 0.035),
    Ring(0.13, HEIGHT, 0, 1, 0.09),
    Ring(HALF, HEIGHT, 0, 1, HALF),
)
RIM = (
    Ring(0, 0, 1, 0, 0),
    Ring(0, RIM_HEIGHT - 0.06, 1, 0.05, 0),
    Ring(0.05, RIM_HEIGHT, 0.3, 0.95, 0.07),
    Ring(RIM_WIDTH / 2, RIM_HEIGHT + 0.01, 0, 1, 0.15),
    Ring(RIM_WIDTH - 0.05, RIM_HEIGHT, -0.3, 0.95, 0.1),
    Ring(RIM_WIDTH, RIM_HEIGHT - 0.06, -1, 0.05, 0.11),
    Ring(RIM_WIDTH, -CLIFF, -1, 0, 0.11),
)


@cache
def swept(profile: Sequence[Ring], radius: float) -> ArrayMesh:
    """`radius` is that of a convex corner."""
    surface = Surface()
    for shape in Shape:
        rings = (
            profile if shape is not Shape.SOLID else [Ring(it, *BLOCK[-1][1:]) for it in (0, HALF)]
        )
        first = len(surface.points)
        for ring in rings:
            for at, out in _path(shape, ring.depth, radius):
                surface.points.append(Vector3(at.real - HALF / 2, ring.height, at.imag - HALF / 2))
                normal = Vector3(out.real * ring.facing, ring.upness, out.imag * ring.facing)
                surface.normals.append(normal.normalized())
                surface.numbers.append(Vector2(shape, ring.inward))
        width = (len(surface.points) - first) // len(rings)
        for corner in range(first, len(surface.points) - width):
            if (corner - first + 1) % width:
                behind = corner + width
                surface.corners += corner, corner + 1, behind, behind, corner + 1, behind + 1
    return surface.mesh()


def _path(shape: Shape, depth: float, radius: float) -> Iterator[tuple[complex, complex]]:
    """Places at this depth behind the face, with the way out of the wall at each."""
    if shape is Shape.CONVEX:
        middle = max(radius, depth)
        yield complex(depth, HALF), -1
        for angle in ANGLES:
            out = -complex(cos(angle), sin(angle))
            yield complex(middle, middle) + out * (middle - depth), out
        yield complex(HALF, depth), -1j
    elif shape is Shape.CONCAVE:
        for angle in reversed(ANGLES):
            way = complex(cos(angle), sin(angle))
            yield way * depth / (max(way.real, way.imag) if depth == HALF else 1), -way
    else:
        yield from ((complex(depth, HALF), -1), (complex(depth, 0), -1))
