"""Ties Script resources to Python classes, and gives objects their `self`."""

from __future__ import annotations

import sys

import _godot
import _godot_importer

from godot._classes import engine_base, engine_class, instantiate, is_engine_class, lookup
from godot._log import report
from godot._members import ScriptClass, describe, static_member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

by_script: dict[int, ScriptClass | None] = {}
broken: set[int] = set()
_variants: dict[tuple[type, type], type] = {}
_under_construction: set[int] = set()


def _script_classes(module: ModuleType) -> list[type]:
    """Of several classes, the script is the one that is named after the file, or else the node."""
    classes = {
        it: None
        for it in vars(module).values()
        if isinstance(it, type)
        and it.__module__ == module.__name__
        and issubclass(it, _godot.Wrapper)
    }
    file = getattr(module, "__file__", None) or ""
    stem = file.removesuffix("/__init__.py").rpartition("/")[2].removesuffix(".py")
    stem = "".join(filter(str.isalnum, stem)).lower()
    nodes = [it for it in classes if issubclass(it, engine_class("Node"))]
    return [it for it in classes if it.__name__.lower() == stem] or nodes or list(classes)


def class_in(module: ModuleType) -> ScriptClass | None:
    classes = _script_classes(module)
    if len(classes) > 1:
        names = ", ".join(cls.__name__ for cls in classes)
        raise TypeError(f"{module.__file__} has several classes ({names}): name one after the file")
    return describe(classes[0]) if classes else None


def has_file(script: Any) -> bool:
    return bool(script.resource_path.lower().endswith(".py"))


def _import_class(script: Any) -> ScriptClass | None:
    if has_file(script):
        return class_in(_godot_importer.module_at(script.resource_path))
    module = type(sys)(f"<script {_godot.live_id(script)}>")
    module.__file__ = module.__name__
    sys.modules[module.__name__] = module
    exec(compile(script.source_code, module.__name__, "exec", dont_inherit=True), vars(module))
    if described := class_in(module):
        described.script = script
    return described


def class_of(script: Any) -> ScriptClass | None:
    """Imports the script on first use. None if it is broken, or a module with no such class."""
    key = _godot.live_id(script)
    if key not in by_script:
        is_template = _godot_importer.in_editor and not script.resource_path  # not saved yet
        if not has_file(script) and (is_template or not script.source_code):
            return None
        try:
            by_script[key] = _import_class(script)
            broken.discard(key)
        except BaseException as error:
            by_script[key] = None
            broken.add(key)
            report(error)
    return by_script[key]


def _required_class(script: Any) -> ScriptClass:
    described = class_of(script)
    if described is None:
        is_broken = _godot.live_id(script) in broken
        why = "has an error" if is_broken else "defines no Node class, nor a Resource or the like"
        raise TypeError(f"{script.resource_path or 'this script'} {why}, so it can't be a script")
    return described


def script_of(cls: type) -> Any:
    """The class's file as a resource. A class that is not its file's script gets a pathless one."""
    described = describe(cls)
    if described.script is None:
        module = sys.modules.get(cls.__module__)
        path = getattr(module, "__file__", None) or ""
        loader = lookup("ResourceLoader")
        if module and _script_classes(module) == [cls] and loader.exists(path):
            described.script = loader.load(path)
        else:
            described.script = instantiate("PythonScript")
        by_script[_godot.live_id(described.script)] = described
    return described.script


def base_script(cls: type) -> Any:
    base = next(base for base in cls.__mro__[1:] if issubclass(base, _godot.Wrapper))
    return None if is_engine_class(base) else script_of(base)


def get_static(script: Any, name: str) -> object:
    if name != "new" and (name in ("script", "script/source") or hasattr(type(script), name)):
        return NotImplemented
    described = _required_class(script) if name == "new" else class_of(script)
    return static_member(described, name) if described else NotImplemented


def set_static(script: Any, name: str, value: object) -> object:
    described = None if get_static(script, name) is NotImplemented else class_of(script)
    if described is None or name not in described.variables:
        return NotImplemented
    setattr(next(cls for cls in described.cls.__mro__ if name in vars(cls)), name, value)
    return None


def _class_for(described: ScriptClass, target: object) -> type:
    """On an object of a more specific class, `self` has that class's methods too."""
    cls, actual = described.cls, engine_base(type(target))
    if actual is described.base:
        return cls
    if not issubclass(actual, described.base):
        raise TypeError(
            f"{cls.__name__} is a {described.base.__name__}, so it can't be "
            f"the script of a {actual.__name__}"
        )
    if (cls, actual) not in _variants:
        _variants[cls, actual] = type(cls.__name__, (cls, actual), {"__module__": cls.__module__})
    return _variants[cls, actual]


def _make_self(target: object, cls: type) -> Any:
    if isinstance(target, engine_class("RefCounted")) and (
        hasattr(cls, "__del__") or any(it.__dict__.get("__slots__") for it in _own_classes(cls))
    ):
        raise TypeError(f"{cls.__name__} is a RefCounted, so it can't have __slots__ or __del__")
    self = _godot.rewrap(target, cls)
    if hasattr(self, "__dict__"):
        self.__dict__ = {}  # CPython specialises access to a plain dict, but not to a shared one
    return self


def _own_classes(cls: type) -> list[type]:
    return [it for it in cls.__mro__ if not is_engine_class(it)]


def construct(cls: type, base: str = "") -> Any:
    """`Board()`: a new object with the class's script. Python calls __init__ afterwards."""
    script = script_of(cls)
    self = _make_self(instantiate(base or engine_base(cls).__name__), cls)
    _under_construction.add(_godot.live_id(self))
    try:
        self.set_script(script)
    finally:
        _under_construction.remove(_godot.live_id(self))
    return self


def is_under_construction() -> bool:
    return bool(_under_construction)


def create_instance(script: Any, target: Any) -> int | None:
    described = _required_class(script)
    if _godot.live_id(target) in _under_construction:
        return _godot.attach(target, script, described.table)
    self = _make_self(target, _class_for(described, target))
    instance = _godot.attach(self, script, described.table)
    try:
        self.__init__()
    except BaseException as error:
        report(error)
    return instance
