"""Ties Script resources to Python classes, and gives nodes their `self`."""

from __future__ import annotations

import sys

import _godot

from godot._classes import engine_base, engine_class, instantiate, is_engine_class, lookup
from godot._declarations import Declaration, Export, SignalDeclaration
from godot._log import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

_Function = type(report)


class ScriptClass:
    """What the engine may know of a class: its own and its inherited members."""

    def __init__(self, cls: type) -> None:
        self.cls, self.base = cls, engine_base(cls)
        self.script: Any = None
        self._variants: dict[type, type] = {}
        members = _members(cls, self.base)
        self.exports = {name: it for name, it in members.items() if isinstance(it, Export)}
        self.signals = {
            name: it for name, it in members.items() if isinstance(it, SignalDeclaration)
        }
        methods = [name for name, it in members.items() if isinstance(it, _Function)]
        # The table is searched in order, so the engine's callbacks go first.
        self.methods = sorted(methods, key=lambda name: not hasattr(self.base, name))
        properties = [tuple(export.describe().values()) for export in self.exports.values()]
        properties += [
            (name, 0, "", 0, "", 0) for name, it in members.items() if isinstance(it, property)
        ]
        self.table = _godot.Members(tuple(self.methods), tuple(properties))

    def class_for(self, node: Any) -> type:
        """On a node of a more specific class, `self` has that class's methods too."""
        actual = engine_base(type(node))
        if actual is self.base:
            return self.cls
        if not issubclass(actual, self.base):
            raise TypeError(
                f"{self.cls.__name__} is a {self.base.__name__}, so it can't be "
                f"the script of a {actual.__name__}"
            )
        if actual not in self._variants:
            namespace = {"__module__": self.cls.__module__}
            self._variants[actual] = type(self.cls.__name__, (self.cls, actual), namespace)
        return self._variants[actual]


def _members(cls: type, base: type) -> dict[str, object]:
    """Leaves out what shadows the engine's own members, so that the engine still finds those."""
    members: dict[str, object] = {}
    for ancestor in reversed(cls.__mro__):
        if ancestor not in base.__mro__:
            members |= vars(ancestor)
    for name, member in members.items():
        if isinstance(member, Declaration) and hasattr(base, name):
            raise TypeError(f"{cls.__name__}.{name} hides {base.__name__}.{name}: rename it")
    return {
        name: member
        for name, member in members.items()
        if not name.startswith("__") and (name.startswith("_") or not hasattr(base, name))
    }


_by_class: dict[type, ScriptClass] = {}
_by_script: dict[int, ScriptClass | None] = {}
broken: set[int] = set()
_under_construction: set[int] = set()


def _describe(cls: type) -> ScriptClass:
    if cls not in _by_class:
        _by_class[cls] = ScriptClass(cls)
    return _by_class[cls]


def module_name(path: str) -> str:
    name = path.removeprefix("res://").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


def _node_classes(module: ModuleType) -> list[type]:
    """Of several Node subclasses, the script is the one that is named after the file."""
    classes = {
        it: None
        for it in vars(module).values()
        if isinstance(it, type)
        and it.__module__ == module.__name__
        and issubclass(it, engine_class("Node"))
    }
    stem = module.__name__.rpartition(".")[2].replace("_", "").lower()
    return [it for it in classes if it.__name__.lower() == stem] or list(classes)


def _import_class(path: str) -> ScriptClass | None:
    name = module_name(path)
    __import__(name)
    module = sys.modules[name]
    if getattr(module, "__file__", None) != path:
        raise ImportError(f"{path} can't be imported, since {module} has its name")
    classes = _node_classes(module)
    if len(classes) > 1:
        names = ", ".join(cls.__name__ for cls in classes)
        raise TypeError(f"{path} has several Node classes ({names}): name one after the file")
    return _describe(classes[0]) if classes else None


def class_of(script: Any) -> ScriptClass | None:
    """Imports the script on first use. None if it is broken, or a module with no Node class."""
    key = _godot.live_id(script)
    if key not in _by_script:
        if not script.resource_path.endswith(".py"):
            return None
        try:
            _by_script[key] = _import_class(script.resource_path)
            broken.discard(key)
        except BaseException as error:
            _by_script[key] = None
            broken.add(key)
            report(error)
    return _by_script[key]


def forget(script: Any) -> None:
    """Makes the next use import the file again."""
    _by_script.pop(_godot.live_id(script), None)
    sys.modules.pop(module_name(script.resource_path), None)


def script_of(cls: type) -> Any:
    """The class's file as a resource. A class that is not its file's script gets a pathless one."""
    described = _describe(cls)
    if described.script is None:
        module = sys.modules.get(cls.__module__)
        path = getattr(module, "__file__", None) or ""
        loader = lookup("ResourceLoader")
        if module and _node_classes(module) == [cls] and loader.exists(path):
            described.script = loader.load(path)
        else:
            described.script = instantiate("PythonScript")
        _by_script[_godot.live_id(described.script)] = described
    return described.script


def base_script(cls: type) -> Any:
    bases = (base for base in cls.__mro__[1:] if issubclass(base, engine_class("Node")))
    base = next(bases)
    return None if is_engine_class(base) else script_of(base)


def _make_self(node: object, cls: type) -> Any:
    self = _godot.rewrap(node, cls)
    if hasattr(self, "__dict__"):
        self.__dict__ = {}  # CPython specialises access to a plain dict, but not to a shared one
    return self


def construct(cls: type) -> Any:
    """`Board()`: a new node with the class's script. Python calls __init__ afterwards."""
    if not issubclass(cls, engine_class("Node")):
        raise TypeError(f"{cls.__name__} can't be constructed: only Node classes take scripts")
    script = script_of(cls)
    node = _make_self(instantiate(engine_base(cls).__name__), cls)
    _under_construction.add(_godot.live_id(node))
    try:
        node.set_script(script)
    finally:
        _under_construction.remove(_godot.live_id(node))
    return node


def is_under_construction() -> bool:
    return bool(_under_construction)


def create_instance(script: Any, node: Any) -> int | None:
    described = class_of(script)
    if described is None:
        raise TypeError(f"{script.resource_path} defines no Node class, so it can't be a script")
    if _godot.live_id(node) in _under_construction:
        return _godot.attach(node, script, described.table)
    self = _make_self(node, described.class_for(node))
    instance = _godot.attach(self, script, described.table)
    try:
        self.__init__()
    except BaseException as error:
        report(error)
    return instance
