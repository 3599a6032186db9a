"""Gives lists and dicts the types that another language's variables and functions declare.

GDScript takes no plain array for an `Array[int]`, and `Object.set` would drop it in silence.
"""

from __future__ import annotations

import _godot

from godot._classes import lookup
from godot._kinds import ARRAY, DICTIONARY, OBJECT, ContainerKind, Kind, ObjectKind, is_sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_HINT_ARRAY_TYPE, _HINT_DICTIONARY_TYPE = 31, 38
_TYPE_COUNT = 39
_SCALARS = {type(None), bool, int, float, str}


def _is_container(value: object) -> bool:
    return type(value) not in _SCALARS and (isinstance(value, dict) or is_sequence(value))


def _named_kind(name: str) -> Kind:
    """The kind for what stands in the brackets of `Array[…]`."""
    for code in range(1, _TYPE_COUNT):
        if code != OBJECT and lookup("type_string")(code) == name:
            return Kind(code)
    if lookup("ClassDB").class_exists(name):
        return ObjectKind(name)
    for entry in lookup("ProjectSettings").get_global_class_list():
        if entry["class"] == name:
            script = lookup("ResourceLoader").load(entry["path"])
            return ObjectKind(script.get_instance_base_type(), script)
    return Kind(0 if name in ("", "Variant") else 2)  # any other name is an enum's


def _for_parameters(members: list[Any], name: str, values: Sequence[Any]) -> Sequence[Any]:
    declared: list[Any] = next((it["args"] for it in reversed(members) if it["name"] == name), [])
    values = list(values)
    for at, (parameter, value) in enumerate(zip(declared, values, strict=False)):
        place = f"{name}() argument {at + 1}"
        if parameter["hint"] in (_HINT_ARRAY_TYPE, _HINT_DICTIONARY_TYPE) and _is_container(value):
            kinds = map(_named_kind, parameter["hint_string"].split(";"))
            values[at] = _convert(ContainerKind(*kinds), value, place)
        elif parameter["type"] > ARRAY:
            values[at] = _pack(parameter["type"], value, place)
    return values


def _convert(kind: Kind, value: object, place: str) -> object:
    try:
        return kind.to_engine(value)
    except TypeError as error:
        raise TypeError(f"{place} is {kind}: {error}") from None


def _pack(code: int, value: object, place: str) -> object:
    """The engine would turn a list's wrong items into zeros."""
    is_list = isinstance(value, list | tuple) or hasattr(value, "dtype")
    return _convert(Kind(code), value, place) if is_list else value


def _for_method(target: Any, name: str, values: Sequence[Any]) -> Sequence[Any]:
    if target is None or not any(map(_is_container, values)):
        return values
    script = target if target.is_class("Script") else target.get_script()
    if script is None or script.is_class("PythonScript"):
        return values
    methods = script.get_script_method_list()[::-1]  # an override comes before what it replaces
    return _for_parameters(methods, "_init" if name == "new" else name, values)


def _for_signal(target: Any, name: str, values: Sequence[Any]) -> Sequence[Any]:
    script = any(map(_is_container, values)) and target and target.get_script()
    return _for_parameters(script.get_script_signal_list(), name, values) if script else values


def _for_property(target: Any, name: str, value: object) -> object:
    """The value that is there now knows its exact type, even an inner class."""
    if not _is_container(value):
        return value
    code = _godot.ask_property(target, name, "")
    if code > ARRAY:
        return _pack(code, value, name)
    kinds = []
    for part in {ARRAY: [""], DICTIONARY: ["key_", "value_"]}.get(code, []):
        item, base, script = (
            _godot.ask_property(target, name, f"get_typed_{part}{what}")
            for what in ("builtin", "class_name", "script")
        )
        kinds.append(ObjectKind(base, script) if item == OBJECT else Kind(item))
    is_typed = any(kind.code for kind in kinds)
    return _convert(ContainerKind(*kinds), value, name) if is_typed else value


def _set(self: Any, property: str, value: object) -> None:
    if _godot.set_property(self, property, _for_property(self, property, value)):
        return
    # In the editor, a broken script's placeholder keeps the value although it reports failure.
    is_known = any(it["name"] == property for it in self.get_property_list())
    if is_known and self.get(property) != value:
        raise TypeError(f"{type(self).__name__}.{property} can't be set to {value!r}")


def _by_name(method: Any, convert: Any) -> Any:
    return lambda self, name, /, *values: method(self, name, *convert(self, name, values))


def _bound(method: Any, convert: Any, get_name: Any) -> Any:
    def call(self: Any, *values: object) -> Any:
        if any(map(_is_container, values)):
            values = convert(self.get_object(), get_name(self), values)
        return method(self, *values)

    return call


class _New:
    """`Node.new()` and `script.new()`, as in GDScript."""

    def __get__(self, script: Any, cls: type) -> Any:
        if script is None:
            return cls
        if not script.is_class("Script"):
            raise AttributeError(f"{cls.__name__!r} object has no attribute 'new'")
        return lambda *values: script.call("new", *values)


def install(base: Any) -> None:
    """Wraps the methods of Object, Callable and Signal that pass values on by name."""
    call_with, set_later, set_indexed = base.callv, base.set_deferred, base.set_indexed
    base.new, base.set = _New(), _set
    base.call = _by_name(base.call, _for_method)
    base.call_deferred = _by_name(base.call_deferred, _for_method)
    base.emit_signal = _by_name(base.emit_signal, _for_signal)
    base.callv = lambda self, method, arg_array: call_with(
        self, method, _for_method(self, method, arg_array)
    )
    base.set_deferred = lambda self, property, value: set_later(
        self, property, _for_property(self, property, value)
    )
    base.set_indexed = lambda self, property_path, value: set_indexed(
        self, property_path, _for_property(self, property_path, value)
    )
    function: Any = _godot.Callable
    function.call = function.__call__ = _bound(function.call, _for_method, function.get_method)
    function.call_deferred = _bound(function.call_deferred, _for_method, function.get_method)
    with_list = function.callv
    function.callv = lambda self, arguments: with_list(
        self, _for_method(self.get_object(), self.get_method(), arguments)
    )
    signal: Any = _godot.Signal
    signal.emit = _bound(signal.emit, _for_signal, signal.get_name)
