"""godot/_godot_importer.py, under the name that it is frozen with."""

from types import ModuleType

BUNDLE: str
in_editor: bool
imported_files: dict[str, tuple[object, bytes]]

def extend_path() -> None: ...
def module_at(path: str) -> ModuleType: ...
def stamp(path: str) -> object: ...
