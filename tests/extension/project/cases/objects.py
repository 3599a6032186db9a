import godot
from godot import (
    BoxMesh,
    Control,
    DisplayServer,
    FileAccess,
    Input,
    MeshInstance3D,
    Node,
    Node3D,
    ResourceLoader,
    StyleBoxFlat,
    Thread,
    Vector2,
    Vector3,
    is_instance_valid,
)
from things.expect import raises
from things.piece import Piece


def check_a_freed_node_raises(stage):
    for node in (Node3D(), Piece()):
        assert is_instance_valid(node)
        node.free()
        assert not is_instance_valid(node)
        with raises(ReferenceError, "has been freed"):
            node.get_name()
        with raises(ReferenceError):
            node.position = Vector3.UP
        with raises(ReferenceError):
            stage.add_child(node)


def check_a_resource_lives_until_its_last_holder_drops_it(stage):
    holder, mesh = MeshInstance3D(), BoxMesh()
    identity = mesh.get_instance_id()
    holder.mesh = mesh
    del mesh
    again = holder.mesh
    assert again.get_reference_count() == 2
    holder.free()
    assert godot.instance_from_id(identity) is again
    with raises(TypeError, "last holder"):
        again.free()
    del again
    assert not godot.is_instance_id_valid(identity)


def check_wrong_arguments_raise(stage):
    with raises(TypeError, "Node.add_child() is missing the argument 'node'"):
        stage.add_child()
    with raises(TypeError, "takes at most 0 arguments, got 1"):
        stage.get_name(1)
    with raises(TypeError, "argument 1: expected Node, got BoxMesh"):
        stage.add_child(BoxMesh())
    with raises(TypeError, "expected int, got float"):
        stage.process_priority = 1.5
    with raises(TypeError, "expected str, got None"):
        stage.name = None
    with raises(TypeError, "unknown or repeated argument 'deep'"):
        stage.get_children(deep=True)
    with raises(TypeError, "expected Font, got int"):
        godot.FontVariation().fallbacks = [1]
    with raises(TypeError, "on an instance"):
        Node3D.get_position(stage)
    with raises(TypeError):
        Vector3.UP.dot(Vector2.UP)
    with raises(TypeError, "abstract"):
        godot.CanvasItem()
    with raises(OverflowError):
        stage.process_priority = 1 << 64
    with raises(AttributeError):
        stage.nmae = "misspelt"


def check_defaults_and_keywords(stage):
    child = Node()
    stage.add_child(child, internal=Node.INTERNAL_MODE_BACK)
    assert stage.get_children() == []
    assert stage.get_children(include_internal=True) == [child]


def check_indexed_and_hidden_properties(stage):
    control, style = Control(), StyleBoxFlat()
    stage.add_child(control)
    control.position, style.corner_radius_top_right = Vector2(3, 4), 9
    assert (control.position, control.offset_top) == (Vector2(3, 4), 4)
    assert style.get_corner_radius(godot.CORNER_TOP_RIGHT) == 9
    control.anchor_right = 1
    assert control.anchor_right == 1
    with raises(TypeError, "expected Vector2"):
        control.size = 3


def check_singletons_statics_and_constants(stage):
    assert not Input.is_key_pressed(godot.KEY_ESCAPE)
    assert isinstance(DisplayServer.FEATURE_TOUCHSCREEN, int)
    assert FileAccess.open("res://nothing", FileAccess.READ) is None
    assert FileAccess.open("res://things/piece.py", FileAccess.READ).get_line().startswith("from")
    assert godot.lerp(0.0, 10.0, 0.25) == 2.5
    assert hasattr(godot.PropertyTweener, "from_")


def check_a_threaded_load_finishes_while_python_waits(stage):
    ResourceLoader.load_threaded_request("res://things/board.tscn", "", True, 0)
    assert ResourceLoader.load_threaded_get("res://things/board.tscn").can_instantiate()


def check_python_runs_on_an_engine_thread(stage):
    thread = Thread()
    thread.start(lambda: sum(range(1000)))
    assert thread.wait_to_finish() == 499500


def check_a_repeated_call_is_checked_as_the_first_was(stage):
    node = godot.Node2D()
    node.add_child(godot.Node(), internal=node.INTERNAL_MODE_BACK)
    for number in (1, -2, 3):
        node.z_index, node.rotation, node.visible = number, number / 2, number > 0
        assert (node.z_index, node.rotation, node.visible) == (number, number / 2, number > 0)
        assert (node.get_child_count(), node.get_child_count(True)) == (0, 1)
        for wrong in ((), (1.5,), (1, 2)):
            with raises(TypeError):
                node.set_z_index(*wrong)
    node.free()
    with raises(ReferenceError):
        node.get_child_count()
