from array import array

import godot
from godot import Basis, Color, Image, Mesh, Rect2, Transform3D, Vector2, Vector2i, Vector3
from things.expect import raises


def round_trip(stage, value):
    stage.set_meta("value", value)
    return stage.get_meta("value")


def check_values_round_trip(stage):
    values = [True, -(1 << 63), 0.1, "", "née 🎲", Vector2i(1, -2), Rect2(1, 2, 3, 4), Color.RED]
    values += [Transform3D.FLIP_X, godot.Projection.IDENTITY, b"", b"\0\1", stage]
    for value in [*values, [1, [None, "a"]], {"a": {2: Vector3.UP}, (1, 2): []}]:
        back = round_trip(stage, value)
        assert (type(back), back) == (type(value), value)
    assert round_trip(stage, (1, 2)) == [1, 2]


def check_what_godot_cannot_hold_is_refused(stage):
    with raises(TypeError, "got set"):
        round_trip(stage, [{1}])
    endless = []
    endless.append(endless)
    with raises(ValueError, "nested over 100"):
        round_trip(stage, endless)


def check_operators(stage):
    assert Vector3(1, 2, 3) * 2 == 2 * Vector3(1, 2, 3) == Vector3(2, 4, 6)
    assert -Vector2(1, 2) + Vector2.ONE - Vector2(0, 1) / 2 == Vector2(0, -1.5)
    assert Transform3D(Basis(), Vector3.UP) * Vector3.RIGHT == Vector3(1, 1, 0)
    assert Vector2(1, 2) < Vector2(1, 3)
    assert Vector2.ZERO not in (None, 0, Vector3.ZERO)
    assert {Vector2i(1, 2): "found"}[Vector2i(1, 2)] == "found"
    with raises(TypeError):
        Vector2.ONE + Vector3.ONE
    with raises(ZeroDivisionError):
        Vector2i(1, 1) / 0


def check_arithmetic_gives_the_engines_own_numbers(stage):
    formula = godot.Expression()
    values = [Vector2(0.1, -7), Vector3(1e30, 0.3, -0.7), godot.Vector4(1, 2, 3, 0.9)]
    values += [Color(0.1, 0.2, 0.3, 0.4), godot.Quaternion(0.5, 0.5, 0.5, 0.5), Vector2i(7, -9)]
    for text in ("a + a * n", "n * a - a", "a * a", "a / n"):
        formula.parse(text, ["a", "n"])
        for a in values:
            for n in (0.3, 7, (1 << 31) + 1):
                if not (isinstance(a, Vector2i) and n != 7):
                    assert eval(text) == formula.execute([a, n]), (text, a, n)
    with raises(TypeError):
        Vector2.ONE + 1
    with raises(TypeError):
        1 / Vector2.ONE


def check_members_and_methods(stage):
    assert tuple(Color(1, 0.5, 0)) == (1, 0.5, 0, 1)
    assert Color.html("#fff") == Color("white") == Color(Color.WHITE, 1)
    assert Color.RED.r8 == 255
    assert Rect2(1, 2, 3, 4).end == Vector2(Vector2i(4, 6))
    assert Basis.looking_at(Vector3.FORWARD).z == Vector3.BACK
    assert Vector3(3, 4, 0).length() == 5
    assert repr(Vector2(1, 2)) == "Vector2(1.0, 2.0)"
    with raises(AttributeError):
        Vector3.UP.y = 2
    with raises(TypeError):
        Vector3(1, "two", 3)
    with raises(TypeError, "no constructor"):
        Vector3(1, 2)


def check_a_multimesh_buffer_round_trips(stage):
    multimesh = godot.MultiMesh()
    multimesh.transform_format = multimesh.TRANSFORM_3D
    assert list(multimesh.buffer) == []
    multimesh.instance_count = 2
    for numbers in (array("f", range(24)), list(range(24, 48))):
        multimesh.buffer = numbers
        assert list(multimesh.buffer) == list(numbers)
    assert multimesh.buffer.readonly
    with raises(TypeError, "format 'f'"):
        multimesh.buffer = array("d", range(24))


def check_bytes_round_trip(stage):
    sound = godot.AudioStreamWAV()
    for data in (b"\1\2\3\4", array("h", [1, -1]), memoryview(b"abcd")[::2], b""):
        sound.data = data
        assert sound.data == bytes(data)
    with raises(OverflowError):
        sound.data = [256]
    image = Image.create_from_data(1, 1, False, Image.FORMAT_RGB8, b"\xff\0\0")
    assert image.get_pixel(0, 0) == Color.RED


def check_vector_and_string_arrays_are_lists(stage):
    line = godot.Line2D()
    stage.add_child(line)
    for points in ([Vector2(1, 2)], array("f", [1, 2])):
        line.points = points
        assert line.points == [Vector2(1, 2)]
    with raises(ValueError, "partway"):
        line.points = array("f", [1])
    assert round_trip(stage, godot.PackedStringArray(["a", ""])) == ["a", ""]


def check_a_mesh_is_built_from_packed_arrays(stage):
    arrays = [None] * Mesh.ARRAY_MAX
    arrays[Mesh.ARRAY_VERTEX] = godot.PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3.RIGHT])
    arrays[Mesh.ARRAY_INDEX] = array("i", [0, 1, 2])
    mesh = godot.ArrayMesh()
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
    assert mesh.surface_get_array_index_len(0) == 3
