"""The lean web template has all of the engine that the game uses."""

import ast
import json
import re

import pytest

from tests.exports.browser import Site, Tab
from tools.export import web_packs
from tools.export.stage import QUINTET, Project, shipped_files
from tools.paths import ADDON, ROOT, TOOLCHAIN
from tools.toolchain.slim_template import LEAN_PROFILE

ADVICE = "do without it, or change the lean template's options: see docs/exporting.md"
# A project that lists the classes and methods of the engine that it runs in.
CENSUS = {
    "project.godot": """config_version=5
[application]
run/main_scene="res://census.tscn"
[rendering]
renderer/rendering_method="gl_compatibility"
""",
    "census.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://census.py" id="1"]
[node name="Census" type="Node"]
script = ExtResource("1")
""",
    "census.py": """import json
from godot import ClassDB, Node

class Census(Node):
    def _ready(self):
        found = {it: ClassDB.class_get_method_list(it, True) for it in ClassDB.get_class_list()}
        print("CENSUS", json.dumps({it: [each["name"] for each in found[it]] for it in found}))
""",
}


@pytest.fixture(scope="module")
def template(exported, chromium, tmp_path_factory):
    """The methods of each of its classes."""
    folder = tmp_path_factory.mktemp("census")
    for name, text in CENSUS.items():
        (folder / name).write_text(text)
    site = Site(exported("web", Project(folder, ("*",), ("census",), lean=True)))
    with chromium.new_context(viewport={"width": 100, "height": 100}) as context:
        tab = Tab(context)
        tab.page.goto(site.url)
        [line] = tab.until(lambda: [it for it in tab.log if it.startswith("CENSUS ")], "the list")
    site.stop()
    return json.loads(line.removeprefix("CENSUS "))


@pytest.fixture(scope="module")
def editor(godot):
    api = json.loads((ADDON / "build/api/extension_api.json").read_bytes())
    return {it["name"]: it for it in api["classes"]}


def shipped(*endings):
    names = [it for it in shipped_files(QUINTET, "web") if it.endswith(endings)]
    return [(ROOT / name).read_text("utf-8") for name in names]


@pytest.fixture(scope="module")
def code():
    return [node for source in shipped(".py") for node in ast.walk(ast.parse(source))]


@pytest.fixture(scope="module")
def classes_in_use(code, editor):
    imports = [it for it in code if isinstance(it, ast.ImportFrom) and it.module == "godot"]
    files = "\n".join(shipped(".tscn", ".tres", ".import"))
    names = {alias.name for it in imports for alias in it.names}
    return (names | set(re.findall(r'\btype="(\w+)"', files))) & editor.keys()


def test_it_has_every_class_that_the_game_uses(template, classes_in_use):
    assert {"Tween", "MultiMesh", "AudioStreamOggVorbis", "Camera3D"} <= classes_in_use
    assert classes_in_use - template.keys() == set(), ADVICE


def test_it_has_every_method_that_the_game_calls(template, editor, classes_in_use, code):
    """Deprecated ones are left out. A call on an object is known by its name alone."""
    uses = {(getattr(it.value, "id", ""), it.attr) for it in code if isinstance(it, ast.Attribute)}
    on_objects = {method for owner, method in uses if owner not in editor}
    on_objects -= {it.name for it in code if isinstance(it, ast.FunctionDef | ast.AsyncFunctionDef)}
    lost = set()
    for name in classes_in_use & template.keys():
        called = on_objects | {method for owner, method in uses if owner == name}
        while name:
            methods = {it["name"] for it in editor[name].get("methods", ()) if not it["is_virtual"]}
            lost |= {f"{name}.{it}" for it in methods & called - set(template[name])}
            name = editor[name].get("inherits")
    assert lost == set(), ADVICE


def test_python_knows_every_class_that_the_game_uses(classes_in_use, monkeypatch):
    monkeypatch.syspath_prepend(ADDON / "tools")
    from api import Api

    api = Api(ADDON / "build/api/extension_api.json")
    known = set(api.classes_without(web_packs.absent_classes()))
    assert "RigidBody3D" not in known
    assert classes_in_use - known == set(), "see `absent_classes` in tools/export/web_packs.py"


def test_it_was_built_with_our_profile(template):
    if "GDScript" in template:
        pytest.skip("the export used Godot's official template")
    disabled = set(json.loads(LEAN_PROFILE.read_bytes())["disabled_classes"])
    assert disabled & template.keys() <= {"TextServerExtension"}  # the text server's base class


def test_the_game_needs_no_standard_module_that_the_site_leaves_out(code, exported, monkeypatch):
    monkeypatch.syspath_prepend(ADDON / "tools")
    import lean
    from godot_imports import Python, is_standard, statements

    exported("web")
    python = Python("web.wasm32", TOOLCHAIN / "python-web/lib/python3.13")
    modules = [it for it in code if isinstance(it, ast.Module)]
    imported = {name for it in modules for name, _ in statements(it, "", in_functions=True)}
    imported = {"traceback", *filter(is_standard, imported)}
    needed = python.reach(imported, only_needed=True)
    assert {"json", "math", "_sre"} <= needed.keys()
    assert needed.keys() & set(web_packs.UNUSED.split()) == set()

    # Those that only make a module quicker count too.
    reached = python.reach(imported, only_needed=False)
    built_in = {name for name, file in reached.items() if not file and "." not in name}
    linked = f"{lean.BUILT_IN} {web_packs.BUILT_IN}".split()
    assert built_in - python.lacks - {*linked, *lean.IMPORT_SYSTEM} <= {"pwd"}  # no site has it
    assert set(web_packs.FROZEN.split()) == {*lean.FROZEN.split(), *lean.IMPORT_SYSTEM.values()}
    for source in shipped(".py"):
        assert "strptime" not in source and "runtime_checkable" not in source
