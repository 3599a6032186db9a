import sys

from godot import DirAccess, FileAccess, ProjectSettings, load

SOURCE = "from godot import Node\nclass Thing(Node):\n    def where(self): return __file__\n"


def written(path, source=SOURCE):
    DirAccess.make_dir_recursive_absolute(path.rpartition("/")[0])
    FileAccess.open(path, FileAccess.WRITE).store_string(source)
    return path


def check_any_path_that_godot_takes_is_a_script(stage):
    names = ["my dir/a b.py", "v1.2/a.b.py", "1-st/2nd.py", "é/日本.py", "LOUD.PY", "class.py"]
    names += ["random.py", "json/tool.py", "godot.py", "both.py", "both/inner.py", "100%/x.py"]
    names += ["pack/__init__.py", "__main__.py", "numpy.py", "time/clock.py"]
    paths = [root + name for root in ("res://", "user://") for name in names]
    for path in map(written, [*paths, ProjectSettings.globalize_path("user://far/away.py")]):
        script = load(path)
        node = script.new()
        stage.add_child(node)
        assert (node.where(), node.get_script()) == (script.resource_path, script)
    assert load("res://my dir/../both.py") is load("res://both.py")
    import traceback

    assert "Thing" not in vars(sys.modules["godot"]) | vars(traceback.linecache)


def check_a_script_in_an_odd_folder_imports_its_neighbours(stage):
    written("res://odd-one/v1.0/helper.py")
    script = load(
        written("res://odd-one/v1.0/user.py", "from .helper import Thing\nclass User(Thing): ...")
    )
    assert script.get_base_script() is load("res://odd-one/v1.0/helper.py")


def check_a_folder_of_the_project_can_go_on_the_path(stage):
    written("res://some libs/extra.py")
    sys.path.append("res://some libs")
    assert __import__("extra").__file__ == "res://some libs/extra.py"


def check_a_script_can_live_inside_a_scene(stage):
    source = "from godot import Node, export\nclass Inner(Node):\n    size = export(1)"
    scene = f"""[gd_scene format=3]
[sub_resource type="PythonScript" id="inner"]
script/source = "{source}"
[node name="Root" type="Node"]
script = SubResource("inner")
size = 4
"""
    node = load(written("res://inner.tscn", scene)).instantiate()
    stage.add_child(node)
    assert (type(node).__name__, node.size) == ("Inner", 4)
