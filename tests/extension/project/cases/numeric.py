import godot
import numpy as np
from godot import Vector2, load
from things.expect import raises


def round_trip(stage, value):
    stage.set_meta("value", value)
    return stage.get_meta("value")


def check_scalars_go_where_their_twins_do(stage):
    for scalar in (np.True_, np.int8(-3), np.uint64(3), np.float32(0.5), np.str_("a"), np.array(2)):
        back = round_trip(stage, scalar)
        assert (type(back), back) == (type(scalar.item()), scalar.item())
    stage.set_process(np.True_)
    stage.process_priority = np.int16(4)
    assert (stage.is_processing(), stage.process_priority) == (True, 4)
    assert Vector2(np.float32(1), np.int64(2)) * np.float32(2) == np.int8(2) * Vector2(1, 2)
    with raises(TypeError, "expected int"):
        stage.process_priority = np.float32(1.5)


def check_arrays_go_where_lists_do(stage):
    for array in (np.eye(2), np.arange(3, dtype="u2"), np.array([True]), np.array(["a"])):
        assert round_trip(stage, array) == array.tolist()
    assert list(round_trip(stage, np.arange(6.0)[::2])) == [0, 2, 4]
    line = godot.Line2D()
    stage.add_child(line)
    line.points = np.array([[1, 3], [2, 4]]).T
    assert line.points == [Vector2(1, 2), Vector2(3, 4)]
    with raises(ValueError, "a row of 3 numbers is not a Vector2"):
        line.points = np.zeros((2, 3))
    assert godot.PackedInt32Array(np.arange(3)).size() == 3
    with raises(OverflowError):
        godot.PackedInt32Array(np.array([1 << 40]))
    other = load("res://things/neighbour.gd").new()
    stage.add_child(other)
    other.set("ids", np.arange(3))
    assert (other.get("ids"), other.call("count", np.arange(2))) == ([0, 1, 2], 2)


def check_they_serve_as_defaults_results_and_arguments_of_signals(stage):
    class Counter(godot.Node):
        scale = godot.export(np.float32(0.5))
        counted = godot.signal(int, list[float])

        def total(self):
            return {np.int32(1): np.arange(2).sum()}

    counter, heard = Counter(), []
    stage.add_child(counter)
    counter.counted.connect(lambda count, parts: heard.append(count))
    counter.counted.emit(np.int64(3), np.zeros(2))
    assert (counter.get("scale"), counter.call("total"), heard) == (0.5, {1: 1}, [3])
    assert godot.lerp(np.float32(0), np.float32(2), np.float16(0.5)) == 1
    assert godot.Vector2i(*np.arange(2)) == godot.Vector2i(0, 1)
