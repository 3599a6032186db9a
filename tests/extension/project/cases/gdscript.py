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


async def check_python_awaits_gdscript(stage):
    other = neighbour(stage)
    assert await other.call("later", 2) == 2
    assert await result_of(other.call("later", 0)) == 0


def check_lists_and_dicts_reach_typed_variables(stage):
    other = neighbour(stage)
    values = {"ids": [1, 2], "weights": [1, 0.5], "names": ["a"], "nodes": [stage, None]}
    values |= {"prices": {"hat": 2}, "inners": other.get("inners") * 2}
    for name, value in values.items():
        other.set(name, value)
        assert other.get(name) == value


def check_what_does_not_fit_is_refused_aloud(stage):
    other = neighbour(stage)
    wrong = [("ids", [1.5]), ("ids", {}), ("ids", "text"), ("nodes", [godot.BoxMesh()])]
    wrong += [("inners", [godot.RefCounted()]), ("prices", {1: 1}), ("speed", Vector2.UP)]
    for name, value in wrong:
        with raises(TypeError, name):
            other.set(name, value)
    assert other.get("ids") == [9]
    with raises(TypeError, "count() argument 1 is Array[int]: expected int, got str"):
        other.call("count", ["one"])


async def check_lists_and_dicts_reach_typed_parameters(stage):
    other = neighbour(stage)
    assert other.call("count", other.get("ids"), {"a": Vector2.UP}) == 2
    assert other.callv("count", [(1, 2, 3)]) == 3
    assert other.get("count")([]) == 0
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
