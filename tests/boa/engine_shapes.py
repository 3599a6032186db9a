"""Our shapes, held against Godot's own."""

from godot import BoxMesh, CylinderMesh, Mesh, SphereMesh, TorusMesh, Vector3

from py_scripts.boa.view import shapes

STRAIGHT = {"height": 1.0, "rings": 0}
GODOTS = {
    shapes.ball: (SphereMesh, {"radial_segments": 12, "rings": 6}),
    shapes.bead: (SphereMesh, {"radial_segments": 8, "rings": 3}),
    shapes.globe: (SphereMesh, {"radial_segments": 24, "rings": 12}),
    shapes.dome: (
        SphereMesh,
        {"radial_segments": 16, "rings": 8, "height": 0.5, "is_hemisphere": True},
    ),
    shapes.rod: (CylinderMesh, STRAIGHT | {"radial_segments": 6}),
    shapes.disc: (CylinderMesh, STRAIGHT | {"radial_segments": 20}),
    shapes.wedge: (CylinderMesh, STRAIGHT | {"radial_segments": 4}),
    shapes.spike: (CylinderMesh, STRAIGHT | {"radial_segments": 5, "top_radius": 0.0}),
    shapes.ring: (
        TorusMesh,
        {"inner_radius": 0.26, "outer_radius": 0.5, "rings": 14, "ring_segments": 5},
    ),
    shapes.box: (BoxMesh, {}),
}


def volume(points, corners):
    """Less than it should be if there is a hole, or a triangle faces inwards."""
    each = [points[corner] + Vector3.ONE for corner in corners]
    return sum(a.dot(c.cross(b)) for a, b, c in zip(*[iter(each)] * 3, strict=True)) / 6


async def test_each_has_the_points_normals_and_volume_of_godots(player):
    for shape, (kind, properties) in GODOTS.items():
        mesh, ours = kind(), shape()
        for name, value in properties.items():
            mesh.set(name, value)
        arrays = mesh.get_mesh_arrays()
        points, corners = arrays[Mesh.ARRAY_VERTEX], arrays[Mesh.ARRAY_INDEX]
        theirs = list(zip(points, arrays[Mesh.ARRAY_NORMAL], strict=True))
        for corner in set(ours.corners):
            point, normal = ours.points[corner], ours.normals[corner]
            near = (way for at, way in theirs if at.distance_to(point) < 1e-3)
            assert any(way.dot(normal) > 0.999 for way in near), shape.__name__
        assert abs(volume(ours.points, ours.corners) - volume(points, corners)) < 1e-3
