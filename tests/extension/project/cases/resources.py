import godot
from godot import Color, RefCounted, Resource, ResourceLoader, ResourceSaver, load
from things.expect import raises
from things.look import Look, Mood, Pace, Sides
from things.night_look import NightLook


def shown(thing):
    return {it["name"]: it for it in thing.get_property_list()}


def check_a_file_loads_as_its_class_with_typed_values(stage):
    look = load("res://things/look.tres", Look)
    assert (look.title, look.dimmed(), type(look.shine)) == ("plain", Color.GREEN, float)
    assert (look.ramp, look.sizes) == ([Color.BLUE, Color.WHITE], [3])
    assert look.pace is look.paces[0] is Pace.VERY_FAST
    assert look.sides is Sides.LEFT | Sides.RIGHT
    assert isinstance(look.surface, godot.StandardMaterial3D)


def check_a_subclass_loads_its_own_exports_and_its_parents(stage):
    look = load("res://things/night_look.tres", Look)
    assert (type(look), look.title, look.glow, look.shine) == (NightLook, "Night", 2.0, 0.5)
    assert (look.stars, type(look.theme)) == ([Color.BLUE], godot.Theme)


def check_defaults_are_not_shared(stage):
    first, second = Look(), Look()
    first.sizes.append(3)
    first.ramp.clear()
    assert (second.sizes, second.ramp, second.prices, second.path) == ([1, 2], [Color.RED], {}, "")


def check_saving_and_duplicating_keep_everything(stage):
    look = Look()
    look.mood, look.prices, look.others, look.path = Mood.WILD, {"hat": 2}, [Look()], "../Hat"
    look.layers, look.others[0].title = [godot.ShaderMaterial(), None], "inner"
    for file in ("user://look.tres", "user://look.res"):
        assert ResourceSaver.save(look, file) == godot.OK
        for copy in (load(file, Look), look.duplicate(True)):
            assert copy is not look
            assert (copy.mood, copy.prices, copy.path) == (Mood.WILD, {"hat": 2.0}, "../Hat")
            assert (copy.others[0].title, len(copy.layers)) == ("inner", 2)
    text = godot.FileAccess.get_file_as_string("user://look.tres")
    assert "Dictionary[String, float]" in text
    assert 'path = NodePath("../Hat")' in text
    assert "sizes" not in text


def check_the_editor_is_told_how_to_show_each_export(stage):
    listed = shown(Look())
    hints = {name: (it["hint"], it["hint_string"]) for name, it in listed.items()}
    assert hints["pace"] == (godot.PROPERTY_HINT_ENUM, "Slow:0,Very Fast:5")
    assert hints["sides"] == (godot.PROPERTY_HINT_FLAGS, "Left:1,Right:2")
    assert hints["mood"] == (godot.PROPERTY_HINT_ENUM, "calm,wild")
    assert hints["shine"] == (godot.PROPERTY_HINT_RANGE, "0,1,0.1")
    assert hints["layers"] == (godot.PROPERTY_HINT_TYPE_STRING, "24/17:Material")
    assert hints["prices"] == (godot.PROPERTY_HINT_TYPE_STRING, "4:;3:")
    assert listed["Paint"]["usage"] == godot.PROPERTY_USAGE_GROUP
    assert listed["Fine"]["usage"] == godot.PROPERTY_USAGE_SUBGROUP
    with raises(TypeError, "can't store a set"):
        godot.export({1})


def check_it_keeps_its_state_while_only_the_engine_holds_it_and_then_dies(stage):
    ended = []

    class Counter(RefCounted):
        def _notification(self, what):
            if what == self.NOTIFICATION_PREDELETE:
                ended.append(self.count)

    counter = Counter()
    counter.count, identity = 3, counter.get_instance_id()
    stage.set_meta("held", counter)
    assert stage.get_meta("held") is counter
    del counter
    assert stage.get_meta("held").count == 3
    stage.remove_meta("held")
    assert (ended, godot.is_instance_id_valid(identity)) == ([3], False)


def check_a_script_can_be_attached_and_removed(stage):
    plain, heard = Resource(), []
    plain.set_script(load("res://things/look.py"))
    plain.set("title", "set")
    look = godot.instance_from_id(plain.get_instance_id())
    look.worn.connect(heard.append)
    look.worn.emit(1)
    assert (type(look), look.title, heard) == (Look, "set", [1])
    plain.set_script(None)
    assert godot.instance_from_id(plain.get_instance_id()) is plain


def check_it_loads_on_a_thread(stage):
    ResourceLoader.load_threaded_request("res://things/look.tres", "", True, 0)
    assert ResourceLoader.load_threaded_get("res://things/look.tres").sizes == [3]


def check_state_that_would_be_lost_is_refused(stage):
    class Slotted(Resource):
        __slots__ = ("count",)

    with raises(TypeError, "can't have __slots__"):
        Slotted()
