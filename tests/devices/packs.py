"""Reads what Godot packed, and imports it as a device would."""

import ast
import subprocess
import sys
import sysconfig
import zipfile

from tools.paths import ADDON, ROOT
from tools.toolchain import cpython_source, device_python

BUNDLE = "addons/python/bin/python.zip"
APPLE_LANGUAGES = ["en", "de", "es", "fr", "id", "it", "ja", "pl", "pt", "ru", "tr", "zh-Hans"]
IMPORT_ALL = """
import sys
bundle, natives, absent, wanted = sys.argv[1:]
sys.path[:] = [bundle, natives]
sys.modules.update(dict.fromkeys(absent.split()))
for name in wanted.split():
    __import__(name)
"""


def data_files():
    """Levels, skins and effects, which the game finds by name alone."""
    found = [*ROOT.glob("assets/**/*.txt"), *ROOT.glob("scenes/**/*.tres")]
    return {file.relative_to(ROOT).as_posix() for file in found}


def check_game(files, folder, *start_up):
    """The pack holds the game and its licences, and all that they import on this platform."""
    assert {"project.binary", "addons/python/python.gdextension"} <= files.keys()
    assert {"assets/licences/CPython.txt", "assets/licences/Godot.txt"} <= files.keys()
    assert files["assets/licences/Quintet.txt"] == (ROOT / "LICENSE").read_bytes()
    assert data_files() <= {name.removesuffix(".remap") for name in files}
    assert not [name for name in files if name.startswith(("tools/", "android/"))]
    bundle = folder / "python.zip"
    bundle.write_bytes(files[BUNDLE])
    wanted = [*start_up, *sorted(_standard_imports(bundle))]
    assert "json" in wanted
    absent = cpython_source.LEFT_OUT + device_python.ALSO_LEFT_OUT
    natives = f"{sysconfig.get_path('stdlib')}/lib-dynload"
    command = [sys.executable, "-IS", "-c", IMPORT_ALL, bundle, natives, absent, " ".join(wanted)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def _standard_imports(bundle):
    with zipfile.ZipFile(bundle) as archive:
        ours = [name for name in archive.namelist() if name.startswith("res/")]
    # These serve the editor, or games with packages, which get the whole standard library.
    others = ("_editor", "_exporting", "_godot_importer")
    sources = [it for it in ADDON.glob("godot/*.py") if it.stem not in others]
    sources += [ROOT / name[4:-1] for name in ours]
    names = set()
    for node in (
        node for file in sources for node in _nodes_that_run(ast.parse(file.read_bytes()))
    ):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _nodes_that_run(node):
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _nodes_that_run(child)
