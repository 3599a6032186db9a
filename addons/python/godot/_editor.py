"""In the editor, imports a script again when its file, or one that it imports, has changed."""

from __future__ import annotations

import sys
import time
from pathlib import Path

import _godot
import _godot_importer

from godot import _exporting, _language, _scripts
from godot._classes import lookup

_LOOK_EVERY_SECONDS = 0.25

_last_look = 0.0


def prepare() -> None:
    """Runs before the editor's first scan, which would take the packages' files for assets."""
    marker = Path(_godot_importer.real_path(_godot_importer.PACKAGES), ".gdignore")
    if marker.parent.is_dir() and not marker.exists():
        marker.touch()
    _godot.make_callable(_begin, 0).call_deferred()


def _begin() -> None:
    lookup("Engine").get_main_loop().process_frame.connect(_look_now_and_then)
    _exporting.install()


def _look_now_and_then() -> None:
    global _last_look
    if time.monotonic() - _last_look > _LOOK_EVERY_SECONDS:
        _last_look = time.monotonic()
        refresh()


def refresh(*edited: str) -> None:
    """Forgets the files that changed and all that import them, and shows their new exports."""
    files = _godot_importer.imported_files
    stale = {path for path, it in files.items() if _godot_importer.stamp(path) != it[0]}
    stale.update(edited)
    if not stale:
        return
    imports = {path: _imported_paths(path, source) for path, (_, source) in files.items()}
    while more := {path for path in imports.keys() - stale if imports[path] & stale}:
        stale |= more
    for path in stale:
        files.pop(path, None)
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__file__") in stale:
            del sys.modules[name]
            package, _, last = name.rpartition(".")
            getattr(sys.modules.get(package), "__dict__", {}).pop(last, None)
    scripts = [it for it in map(lookup("instance_from_id"), list(_scripts.by_script)) if it]
    scripts = [it for it in scripts if it.resource_path in stale or _language.is_broken(it)]
    for script in scripts:
        del _scripts.by_script[script.get_instance_id()]
    for script in scripts:
        _language.update_placeholders(script)


def _imported_paths(path: str, source: bytes) -> set[str]:
    """The project's files that this one may import."""
    import ast

    from _godot_bundle import imports

    try:
        tree = ast.parse(source)
        folder = path.removeprefix("res://").rpartition("/")[0]
        names = list(imports(tree, folder.replace("/", "."), in_functions=True))
    except (SyntaxError, ValueError, ImportError):
        return set()
    stems = {"res://" + name.replace(".", "/") for name in names}
    return {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
