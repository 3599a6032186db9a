import marshal

import godot
from godot import ClassDB, _api, _classes
from things.expect import raises


def check_every_method_is_found_in_the_engine(stage):
    found = 0
    for name in filter(ClassDB.class_exists, _api.CLASSES):
        cls = _classes.engine_class(name)
        for method in marshal.loads(_api.CLASSES[name])[2]:
            with raises(TypeError):  # raised only after the method has been bound
                getattr(cls, method)(*[None] * 30)
            found += 1
    assert found > 10_000


def check_common_classes_take_back_their_own_properties(stage):
    names = ["Button", "Camera3D", "CPUParticles3D", "DirectionalLight3D", "Environment"]
    names += ["Gradient", "Label3D", "LineEdit", "StandardMaterial3D", "StyleBoxFlat"]
    for name in names:
        thing = getattr(godot, name)()
        if isinstance(thing, godot.Node):
            stage.add_child(thing)
        for title in marshal.loads(_api.CLASSES[name])[3]:
            value = getattr(thing, title)
            assert value == thing.get(title), (name, title)
            setattr(thing, title, value)
