"""Imports modules from res:// and from an export's bundle, through Godot's FileAccess.

This runs before the standard library can be found, so it uses built-in modules only. The build
freezes it as a top-level module for the same reason.
"""

import _imp
import marshal
import sys
from _frozen_importlib import ModuleSpec

import _godot

ROOT = "res://"
BUNDLE = "res://addons/python/bin/python.zip"
_PYC_HEADER = 16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any


def _static(owner: str, method: str, *arguments: object) -> "Any":
    return _godot.call_singleton("ClassDB", "class_call_static", (owner, method, *arguments))


def _exists(path: str) -> bool:
    return bool(_static("FileAccess", "file_exists", path))


def _read(path: str) -> bytes:
    if not _exists(path):
        raise FileNotFoundError(2, "No such file", path)
    data: bytes = _static("FileAccess", "get_file_as_bytes", path)
    if not data and _static("FileAccess", "get_open_error"):
        raise OSError(f"Godot could not read {path}")
    return data


def _unzip(data: bytes) -> dict[str, memoryview]:
    """The files of an uncompressed zip. zipimport can only read from the real file system."""
    view, files, at = memoryview(data), {}, 0

    def number(offset: int, size: int) -> int:
        return int.from_bytes(view[at + offset : at + offset + size], "little")

    while data.startswith(b"PK\3\4", at):
        if number(8, 2) != 0:
            raise ImportError(f"{BUNDLE} must not be compressed")
        name_end = at + 30 + number(26, 2)
        start = name_end + number(28, 2)
        end = start + number(18, 4)
        files[data[at + 30 : name_end].decode()] = view[start:end]
        at = end
    return files


_exported: bool = _godot.call_singleton("OS", "has_feature", ("template",))
if _exported and not _exists(BUNDLE):
    raise ImportError(f"the export lacks {BUNDLE}: make it, and name it in the include filter")
_bundle = _unzip(_read(BUNDLE)) if _exported else {}
_cache = f"{ROOT}.godot/python"


def _compile(name: str, path: str) -> "CodeType":
    """Bytecode is cached under the hash of its source and path, so an edit always counts."""
    source = _read(path)
    if _exported:
        return compile(source, path, "exec", dont_inherit=True)
    stamp = _hash(path.encode() + source)
    cached = f"{_cache}/{name}.pyc"
    data = _read(cached) if _exists(cached) else b""
    # The second hash catches a file that was cut short, or that two processes wrote at once.
    if data[:16] == stamp + _hash(data[16:]):
        code: CodeType = marshal.loads(data[16:])
        return code
    code = compile(source, path, "exec", dont_inherit=True)
    bytecode = marshal.dumps(code)
    _store(cached, stamp + _hash(bytecode) + bytecode)
    return code


def _hash(data: bytes) -> bytes:
    return _imp.source_hash(sys.hexversion, data)


def _store(path: str, data: bytes) -> None:
    _static("DirAccess", "make_dir_recursive_absolute", _cache)
    real_path = _godot.call_singleton("ProjectSettings", "globalize_path", (path,))
    try:
        with open(real_path, "wb") as file:  # noqa: PTH123 (pathlib is slow to import)
            file.write(data)
    except OSError:
        pass  # a read-only project only starts more slowly


class Loader:
    def __init__(self, name: str, path: str, bytecode: memoryview | None) -> None:
        self.name, self.path, self._bytecode = name, path, bytecode

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(self.name), vars(module))

    def get_code(self, name: str) -> "CodeType":
        if self._bytecode is None:
            return _compile(self.name, self.path)
        code: CodeType = marshal.loads(self._bytecode[_PYC_HEADER:])
        return code

    def get_source(self, name: str) -> str | None:
        return _read(self.path).decode() if _exists(self.path) else None

    def get_data(self, path: str) -> bytes:
        return _read(str(path))


def _find_file(name: str, in_project: bool) -> ModuleSpec | None:
    stem = name.replace(".", "/")
    root, folder = (ROOT, "res/") if in_project else (f"{BUNDLE}/", "")
    for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
        bytecode = _bundle.get(f"{folder}{file}c")
        if bytecode is not None or (in_project and _exists(root + file)):
            loader: Any = Loader(name, root + file, bytecode)
            spec = ModuleSpec(name, loader, origin=root + file)
            spec.has_location = True
            spec.submodule_search_locations = [root + stem] if is_package else None
            return spec
    return None


def _may_be_in_project(name: str, parents: "list[str] | None") -> bool:
    return parents is None or f"{ROOT}{name.rpartition('.')[0].replace('.', '/')}" in parents


class FileFinder:
    """The project's modules, then the bundle's standard library."""

    @staticmethod
    def find_spec(name: str, parents: "Any" = None, target: object = None) -> ModuleSpec | None:
        ours = _find_file(name, in_project=True) if _may_be_in_project(name, parents) else None
        return ours or _find_file(name, in_project=False)


class FolderFinder:
    """A folder with no __init__.py is a package too, if nothing else has its name."""

    @staticmethod
    def find_spec(name: str, parents: "Any" = None, target: object = None) -> ModuleSpec | None:
        folder = ROOT + name.replace(".", "/")
        if _may_be_in_project(name, parents) and _static(
            "DirAccess", "dir_exists_absolute", folder
        ):
            spec = ModuleSpec(name, None)
            spec.submodule_search_locations = [folder]
            return spec
        return None


def extend_path() -> None:
    """Called once CPython has set up sys.path and its own finder."""
    sys.meta_path.append(FolderFinder)
    if _exported:
        program = _godot.call_singleton("OS", "get_executable_path", ())
        folder = program.replace("\\", "/").rpartition("/")[0]
        sys.path += [folder, f"{folder}/lib-dynload"] if folder else []
    else:
        library = "Lib" if sys.platform == "win32" else "lib/python3.13"
        sys.path.append(f"{sys.prefix}/{library}/site-packages")


sys.meta_path.append(FileFinder)
