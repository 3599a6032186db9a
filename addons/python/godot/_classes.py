"""Builds Python classes for the engine's, from the tables that tools/api.py writes."""

from __future__ import annotations

import marshal

import _godot
from _godot import Method, Property

from godot import _api, _values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_classes: dict[str, Any] = {}
_globals: dict[str, Any] = marshal.loads(_api.GLOBALS)


def lookup(name: str) -> Any:
    """What `godot.NAME` is."""
    if name in _values.TYPES:
        return _values.TYPES[name]
    if name in _api.SINGLETONS:
        return _singleton(name)
    if name in _api.CLASSES:
        return engine_class(name)
    if name not in _globals:
        return _rare_global(name)
    found = _globals[name]
    if isinstance(found, tuple):
        found = _globals[name] = Method(None, name, found)
    return found


def _rare_global(name: str) -> Any:
    if enum := marshal.loads(_api.ENUMS).get(name):
        return _Enum(name, *enum).__get__()
    if _godot.call_singleton("ProjectSettings", "has_setting", (f"autoload/{name}",)):
        # `from godot import` would replace an AttributeError's text with its own.
        raise ImportError(f'{name} is an autoload: write `onready(Node, "/root/{name}")`')
    raise AttributeError(f"module 'godot' has no attribute {name!r}")


class _Enum:
    """An engine's enum by its own name, as in `Node.ProcessMode`. It is made on first use."""

    def __init__(self, name: str, is_flags: bool, values: dict[str, int]) -> None:
        self.name, self.is_flags, self.values = name, is_flags, values
        self.made: Any = None

    def __get__(self, *where: object) -> Any:
        import enum

        if self.made is None:
            kind: Any = enum.IntFlag if self.is_flags else enum.IntEnum
            self.made = kind(self.name, self.values, module="godot")
        return self.made


def engine_class(name: str) -> Any:
    """The class of this name, or for one that the tables lack, its nearest ancestor's."""
    if name not in _classes:
        if name in _api.CLASSES:
            return _classes.setdefault(name, _build(name))
        parent = _godot.call_singleton("ClassDB", "get_parent_class", (name,))
        _classes[name] = engine_class(parent or "Object")
    return _classes[name]


def is_engine_class(cls: type) -> bool:
    return _classes.get(cls.__name__) is cls


def engine_base(cls: type) -> Any:
    return next(base for base in cls.__mro__ if is_engine_class(base))


def instantiate(name: str) -> Any:
    if not _godot.call_singleton("ClassDB", "can_instantiate", (name,)):
        raise TypeError(f"{name} can't be constructed: it is abstract, or not in this build")
    return _godot.call_singleton("ClassDB", "instantiate", (name,))


def _singleton(name: str) -> Any:
    if not _godot.call_singleton("Engine", "has_singleton", (name,)):
        raise AttributeError(f"this build of Godot has no {name}")
    return _godot.singleton(name)


def _build(name: str) -> type:
    parent, constants, methods, properties, signals, virtuals, enums = marshal.loads(
        _api.CLASSES[name]
    )
    namespace = {"__module__": "godot", "__slots__": (), **constants}
    namespace |= dict.fromkeys(virtuals, _do_nothing)
    namespace |= {signal: _signal_property(signal) for signal in signals}
    namespace |= {title: _Enum(title, *enum) for title, enum in enums.items()}
    if not parent:
        namespace |= {"__new__": _construct, "__slots__": ("__weakref__",)}
    cls = type(name, (engine_class(parent) if parent else _godot.Wrapper,), namespace)
    _values.add_methods(cls, methods)
    for title, accessors in properties.items():
        getter, setter = (_accessor(cls, f"{name}.{title}", *accessor) for accessor in accessors)
        setattr(cls, title, Property(f"{name}.{title}", getter, setter))
    return cls


def _accessor(cls: type, title: str, signature: Any, key: object) -> tuple[Method | None, object]:
    return signature and Method(cls, title, signature), key


def _signal_property(name: str) -> property:
    return property(lambda self: _godot.Signal(self, name))


def _do_nothing(self: object, *arguments: object) -> None:
    """A virtual method, so that an override may call super()."""


def _construct(cls: Any, *arguments: object, **keywords: object) -> Any:
    if (arguments or keywords) and cls.__init__ is object.__init__:
        raise TypeError(f"{cls.__name__}() takes no arguments")
    if is_engine_class(cls):
        return instantiate(cls.__name__)
    from godot._scripts import construct

    return construct(cls)
