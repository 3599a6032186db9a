"""Gives the value types (Vector3, Color, Signal and so on) their methods and constants."""

from __future__ import annotations

import marshal

import _godot

from godot import _api

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

_STATIC = 1  # as in tools/api.py
_ROUNDINGS = ("abs", "round", "floor", "ceil")  # for abs(), round() and the math module

TYPES: dict[str, Any] = {}
VARIANT_TYPES: dict[object, int] = {bool: 1, int: 2, float: 3, str: 4, dict: 27, list: 28}


class StringName(str):
    """A str that marks an export or a typed list as holding names."""


class NodePath(str):
    """A str that marks an export or a typed list as holding paths."""


TYPES |= {"StringName": StringName, "NodePath": NodePath}
TYPES |= {"Array": _godot.Array, "Dictionary": _godot.Dictionary}
VARIANT_TYPES |= {StringName: 21, NodePath: 22}
# What to wrap a Python value in, so that the engine gets a Variant of this very type.
CARRIERS: dict[int, Any] = {1: bool, 2: int, 3: float, 21: _godot.StringName, 22: _godot.NodePath}


def add_methods(cls: type, signatures: dict[str, Any]) -> None:
    for name, signature in signatures.items():
        method = _godot.Method(cls, f"{cls.__name__}.{name}", signature)
        setattr(cls, name, staticmethod(method) if signature[3] & _STATIC else method)


def _member(name: str) -> property:
    return property(lambda self: _godot.member(self, name))


def _replace(value: object, **members: object) -> object:
    for name, member in members.items():
        value = _godot.with_member(value, name, member)
    return value


def _make_iterable(cls: Any, fields: str) -> None:
    cls.__iter__ = lambda self: (getattr(self, field) for field in fields)


def _wait_for(signal: object) -> Generator[object, object, object]:
    return (yield signal)


def _complete_types() -> None:
    for name, (code, enums, constants, members, methods) in marshal.loads(_api.VALUES).items():
        cls = TYPES[name] = getattr(_godot, name)
        VARIANT_TYPES[cls] = code
        if fields := "".join(field for field in "xyzwrgba" if field in vars(cls)):
            _make_iterable(cls, fields)
        add_methods(cls, methods)
        attributes = enums | {constant: _godot.constant(code, constant) for constant in constants}
        attributes |= {member: _member(member) for member in members if member not in vars(cls)}
        attributes["__copy__"] = attributes["__deepcopy__"] = lambda self, memo=None: self
        attributes |= {f"__{it}__": vars(cls)[it] for it in _ROUNDINGS if it in methods}
        if members:
            attributes["replace"] = attributes["__replace__"] = _replace
        if name.startswith("Packed"):
            CARRIERS[code] = cls
        for attribute, value in attributes.items():
            setattr(cls, attribute, value)
    TYPES["Callable"].__call__ = TYPES["Callable"].call
    TYPES["Signal"].__await__ = _wait_for
    TYPES["Signal"].__class_getitem__ = classmethod(lambda cls, arguments: cls)


_complete_types()
