import godot
from godot import Node, Vector2, load, result_of
from things.expect import frames, raises


def neighbour(stage):
    made = load("res://things/neighbour.gd").new()
    stage.add_child(made)
    return made


async def agrees(stage, check):
    pairs = await result_of(neighbour(stage).call(check))
    assert pairs
    for got, wanted in pairs:
        assert got == wanted, f"{got} is not {wanted}"


def check_signals_and_methods_are_members(stage):
    return agrees(stage, "signals")


def check_attributes_constants_and_static_methods_are_members(stage):
    return agrees(stage, "members")


def check_a_loaded_script_has_new_and_its_statics(stage):
    return agrees(stage, "statics")


def check_gdscript_awaits_an_async_method(stage):
    return agrees(stage, "waiting")


def check_a_script_can_be_made_from_text(stage):
    return agrees(stage, "from_text")


def check_an_autoload_is_known_by_its_name(stage):
    return agrees(stage, "autoloaded")


def check_callables_and_reflection_work(stage):
    return agrees(stage, "indirect")


async def check_python_awaits_gdscript(stage):
    other = neighbour(stage)
    assert await other.call("later", 2) == 2
    assert await result_of(other.call("later", 0)) == 0


def check_lists_and_dicts_reach_typed_variables(stage):
    other = neighbour(stage)
    values = {"ids": [1, 2], "weights": [1, 0.5], "names": ["a"], "nodes": [stage, None]}
    values |= {"prices": {"hat": 2}, "inners": other.get("inners") * 2}
    values |= {"spots": {godot.Vector2i.ONE: stage}, "rows": [[1], []]}
    values["lamps"] = [stage.get_node("/root/Light")]
    for name, value in values.items():
        other.set(name, value)
        assert other.get(name) == value


def check_what_does_not_fit_is_refused_aloud(stage):
    other = neighbour(stage)
    wrong = [("ids", [1.5]), ("ids", {}), ("ids", "text"), ("nodes", [godot.BoxMesh()])]
    wrong += [("inners", [godot.RefCounted()]), ("prices", {1: 1}), ("speed", Vector2.UP)]
    wrong += [("numbers", ["one"]), ("lamps", [stage]), ("rows", [1])]
    for name, value in wrong:
        with raises(TypeError, name):
            other.set(name, value)
    assert other.get("ids") == [9]
    with raises(TypeError, "count() argument 1 is Array[int]: expected int, got str"):
        other.call("count", ["one"])
    with raises(TypeError, "total() argument 1 is PackedInt32Array: expected int, got str"):
        other.call("total", ["one"])


async def check_lists_and_dicts_reach_typed_parameters(stage):
    other = neighbour(stage)
    assert other.call("count", other.get("ids"), {"a": Vector2.UP}) == 2
    assert other.callv("count", [(1, 2, 3)]) == 3
    assert other.get("count")([]) == 0
    assert (other.call("total", [1, 2]), other.get_script().call("longest", ["a"])) == (2, "a")
    assert other.get("longest").callv([["b"]]) == "b"
    other.connect("counted", other.get("count"))
    other.emit_signal("counted", [1])
    other.get("counted").emit([1, 2])
    other.call_deferred("count", [0] * 5)
    other.set_deferred("ids", [7])
    await frames(stage)
    assert (other.get("heard"), other.get("ids")) == ([2, 3, 0, 1, 2, 5], [7])


def check_a_port_finds_what_it_expects(stage):
    assert (godot.TAU / godot.PI, float("inf")) == (2, godot.INF)
    node = godot.Node2D.new()
    stage.add_child(node)
    with raises(AttributeError, "Vector2 can't be changed in place: assign a new one, as in `self"):
        node.position.x = 5
    with raises(AttributeError, "replace(origin="):
        node.transform.origin = Vector2.UP
    node.position = node.position.replace(x=5)
    assert node.transform.replace(x=Vector2.UP).origin == Vector2(5, 0)
    assert isinstance(stage.get_node(godot.NodePath(".")), Node)
    with raises(AttributeError, "`self.modulate = self.modulate.replace(a=0.5)`"):
        node.modulate.a = 0.5
    with raises(TypeError, "assign a new one"):
        node.position[0] = 5
    with raises(ImportError, 'write `onready(Node, "/root/Light")`'):
        from godot import Light  # noqa: F401


def check_vectors_take_an_index_and_pythons_roundings(stage):
    assert (Vector2(1, 2)[1], Vector2(1, 2)[0], godot.Basis()[1]) == (2, 1, godot.Vector3.UP)
    assert (abs(Vector2(-1, 2)), round(Vector2(0.4, 1.6))) == (Vector2(1, 2), Vector2(0, 2))
    for value in (Vector2.ONE, godot.Rect2()):
        with raises(IndexError):
            value[2]


def check_the_engines_enums_have_their_names(stage):
    stage.process_mode = Node.ProcessMode.PROCESS_MODE_ALWAYS
    assert stage.process_mode == Node.PROCESS_MODE_ALWAYS
    assert (godot.Key.KEY_A, godot.Error(0).name) == (godot.KEY_A, "OK")
    assert godot.Input.MouseMode.MOUSE_MODE_HIDDEN == godot.Input.MOUSE_MODE_HIDDEN
    assert godot.export(godot.Control.SizeFlags).describe()["hint"] == godot.PROPERTY_HINT_FLAGS
