"""Imports modules from res:// and from an export's bundle, through Godot's FileAccess.

This runs before the standard library can be found, so it uses built-in modules only. The build
freezes it as a top-level module for the same reason.
"""

import _imp
import marshal
import sys
from _frozen_importlib import ModuleSpec, _load, module_from_spec  # type: ignore[attr-defined]

import _godot

ROOT = "res://"
BUNDLE = "res://addons/python/bin/python.zip"
PACKAGES = "res://site-packages"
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
            raise ImportError("a bundle must not be compressed")
        name_end = at + 30 + number(26, 2)
        start = name_end + number(28, 2)
        end = start + number(18, 4)
        files[data[at + 30 : name_end].decode()] = view[start:end]
        at = end
    return files


_exported: bool = _godot.call_singleton("OS", "has_feature", ("template",))
if _exported and not _exists(BUNDLE):
    raise ImportError(f"the export lacks {BUNDLE}: export it again, with the add-on in the editor")
_bundle = _unzip(_read(BUNDLE)) if _exported else {}
_cache = f"{ROOT}.godot/python"
in_editor: bool = _godot.call_singleton("Engine", "is_editor_hint", ())
imported_files: dict[str, tuple[object, bytes]] = {}  # in the editor: each one's stamp and source


def load_bundle(path: str) -> None:
    """Lets `import` find the modules of another bundle, as from a pack that was loaded later."""
    _bundle.update(_unzip(_read(path)))


def real_path(path: str) -> str:
    return str(_godot.call_singleton("ProjectSettings", "globalize_path", (path,)))


def stamp(path: str) -> object:
    """Something that changes when the file does."""
    import os

    try:
        status = os.stat(real_path(path))  # noqa: PTH116 (pathlib is slow to import)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _compile(name: str, path: str) -> "CodeType":
    """Bytecode is cached under the hash of its source and path, so an edit always counts."""
    source = _read(path)
    if _exported:
        return compile(source, path, "exec", dont_inherit=True)
    if in_editor:
        imported_files[path] = stamp(path), source
    key = _hash(path.encode() + source)
    cached = f"{_cache}/{name}.pyc"
    data = _read(cached) if _exists(cached) else b""
    # The second hash catches a file that was cut short, or that two processes wrote at once.
    if data[:16] == key + _hash(data[16:]):
        code: CodeType = marshal.loads(data[16:])
        return code
    code = compile(source, path, "exec", dont_inherit=True)
    bytecode = marshal.dumps(code)
    _store(cached, key + _hash(bytecode) + bytecode)
    return code


def _hash(data: bytes) -> bytes:
    return _imp.source_hash(sys.hexversion, data)


def _store(path: str, data: bytes) -> None:
    _static("DirAccess", "make_dir_recursive_absolute", path.rpartition("/")[0])
    try:
        with open(real_path(path), "wb") as file:  # noqa: PTH123 (pathlib is slow to import)
            file.write(data)
    except OSError:
        pass  # a read-only project only starts more slowly


class Loader:
    def __init__(self, name: str, path: str, bytecode: memoryview | None) -> None:
        self.name, self.path, self._bytecode = name, path, bytecode

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        if (twin := sys.modules.get(_private_name(self.path), module)) is not module:
            sys.modules[self.name] = twin  # a scene has run this file already
        else:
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


def _file_spec(name: str, path: str) -> ModuleSpec | None:
    entry = path.replace(f"{BUNDLE}/", "", 1).replace(ROOT, "res/", 1)
    bytecode = _bundle.get(f"{entry}c")
    if bytecode is None and (path.startswith(BUNDLE) or not _exists(path)):
        return None
    loader: Any = Loader(name, path, bytecode)
    spec = ModuleSpec(name, loader, origin=path)
    spec.has_location = True
    folder, _, file = path.rpartition("/")
    spec.submodule_search_locations = [folder] if file == "__init__.py" else None
    return spec


def _folder_spec(name: str, folder: str) -> ModuleSpec:
    spec = ModuleSpec(name, None)
    spec.submodule_search_locations = [folder]
    return spec


def _stems(name: str, folders: "list[str] | None") -> list[str]:
    """Where the module may be, among the folders that only Godot can read."""
    last = name.rpartition(".")[2]
    folders = [ROOT, *getattr(sys, "path", ())] if folders is None else folders
    ours = [it for it in folders if isinstance(it, str) and "://" in it]
    return [it + last if it.endswith("/") else f"{it}/{last}" for it in ours]


def _may_hide_library(stem: str) -> bool:
    """A `token.py` in the project is for the project's other files, and not for `traceback`."""
    frame: Any = sys._getframe(2)
    while frame and frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    file = frame.f_code.co_filename if frame else ""
    return file.startswith(ROOT) and file != f"{stem}.py"


class FileFinder:
    """The project's modules, then the bundle's standard library."""

    @staticmethod
    def find_spec(name: str, parents: "Any" = None, target: object = None) -> ModuleSpec | None:
        stems = _stems(name, parents)
        if name in sys.stdlib_module_names and not (stems and _may_hide_library(stems[0])):
            stems = []
        for stem in [*stems, f"{BUNDLE}/{name}"] if parents is None else stems:
            if spec := _file_spec(name, f"{stem}/__init__.py") or _file_spec(name, f"{stem}.py"):
                return spec
        return None


class FolderFinder:
    """A folder with no __init__.py is a package too, if nothing else has its name."""

    @staticmethod
    def find_spec(name: str, parents: "Any" = None, target: object = None) -> ModuleSpec | None:
        for folder in _stems(name, parents):
            inside = folder.replace(ROOT, "res/", 1) + "/"
            if _static("DirAccess", "dir_exists_absolute", folder) or any(
                entry.startswith(inside) for entry in _bundle
            ):
                return _folder_spec(name, folder)
        return None


def _private_name(path: str) -> str:
    """A module name that no `import` statement can mean."""
    return "".join(f"%{ord(it):x}" if it in "%./:\\" else it for it in path)


def _public_name(path: str) -> str | None:
    """The name under which `import` gives this file or folder, if there is one."""
    stem = path.removesuffix("/__init__.py").removesuffix(".py")
    parts = stem.removeprefix(ROOT).split("/")
    if not path.startswith(ROOT) or "." in stem or "" in parts:
        return None
    if parts[0] in sys.stdlib_module_names and parts[0] not in sys.modules:
        return None
    name, folders = "", None
    for part in parts:
        if name and not folders:  # a module has the folder's name
            return None
        name = f"{name}.{part}" if name else part
        if name in sys.modules:
            spec = getattr(sys.modules[name], "__spec__", None)
        else:
            spec = next(filter(None, (it.find_spec(name, folders) for it in sys.meta_path)), None)
        folders = spec.submodule_search_locations if spec else None
    return name if spec and (spec.origin == path or path in (folders or ())) else None


def module_at(path: str) -> "ModuleType":
    """The module in a script's file, which is the one that `import` gives wherever it can."""
    if (name := _private_name(path)) in sys.modules:
        return sys.modules[name]
    if public := _public_name(path):
        __import__(public)
        return sys.modules[public]
    spec = _file_spec(name, path)
    if spec is None:
        raise FileNotFoundError(2, "No such file", path)
    folder = path.rpartition("/")[0]
    package = _public_name(folder) or _private_name(folder)
    if package not in sys.modules and package == _private_name(folder):
        place = f"{folder}/" if folder.endswith("/") else folder
        sys.modules[package] = module_from_spec(_folder_spec(package, place))
    spec.__class__ = type("ScriptSpec", (ModuleSpec,), {"parent": package})  # for `from . import`
    module: ModuleType = _load(spec)
    return module


def _unpack_packages() -> list[str]:
    """Packages expect real files, for their data and metadata. Gives their folder, if any."""
    names = [it for it in _bundle if it.startswith("site-packages-")]
    if not names:
        return []
    import os

    # On the web, user:// would be written to the browser's database.
    home = "/tmp/python" if sys.platform == "emscripten" else real_path("user://python")
    current = names[0].partition("/")[0]
    if not os.path.isdir(f"{home}/{current}"):  # noqa: PTH112 (pathlib is slow to import)
        import shutil
        from pathlib import Path

        fresh = Path(home, f"unpacking-{os.getpid()}")
        for name in names:
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(_bundle[name])
        try:
            (fresh / current).rename(Path(home, current))
        except OSError:
            if not Path(home, current).is_dir():  # else another start was quicker
                raise
        for old in {fresh, *Path(home).glob("site-packages-*")} - {Path(home, current)}:
            shutil.rmtree(old, ignore_errors=True)
    return [f"{home}/{current}"]


def extend_path() -> None:
    """Called once CPython has set up sys.path and its own finder."""
    sys.meta_path.append(FolderFinder)
    if not _exported:
        library = "Lib" if sys.platform == "win32" else "lib/python3.13"
        sys.path += [real_path(PACKAGES), f"{sys.prefix}/{library}/site-packages"]
        return
    program = _godot.call_singleton("OS", "get_executable_path", ())
    if folder := program.replace("\\", "/").rpartition("/")[0]:
        modules = "DLLs" if sys.platform == "win32" else "lib/python3.13/lib-dynload"
        sys.path += [f"{folder}/python/{modules}", f"{folder}/python/site-packages"]
        sys.path += [folder, f"{folder}/lib-dynload"]
    sys.path += _unpack_packages()


sys.meta_path.append(FileFinder)
