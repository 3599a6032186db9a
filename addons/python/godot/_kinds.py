"""Python's types in the engine's terms: for exports, signals, and typed arrays and dictionaries."""

from __future__ import annotations

import sys

import _godot

from godot._classes import engine_base, engine_class, is_engine_class, lookup
from godot._values import CARRIERS, VARIANT_TYPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ANY, BOOL, INT, FLOAT, STRING, STRING_NAME, NODE_PATH = 0, 1, 2, 3, 4, 21, 22
OBJECT, DICTIONARY, ARRAY = 24, 27, 28  # packed arrays follow
_HINT_ENUM, _HINT_FLAGS, _HINT_RESOURCE_TYPE, _HINT_TYPE_STRING, _HINT_NODE_TYPE = 2, 6, 17, 23, 34
USAGE_ANY_TYPE = 131072


class Kind:
    """A Variant type. The base class is any type that needs no more than its code."""

    hint, hint_string, class_name = 0, "", ""
    script: Any = None

    def __init__(self, code: int) -> None:
        self.code = code

    def __str__(self) -> str:
        return self.class_name or str(lookup("type_string")(self.code))

    def empty(self) -> Any:
        return lookup("type_convert")(None, self.code) if self.code != STRING else ""

    def accepts(self, value: Any) -> bool:
        actual = lookup("typeof")(value)
        alike = {FLOAT: INT, INT: BOOL, BOOL: INT, STRING_NAME: STRING, NODE_PATH: STRING}
        is_packable = self.code > ARRAY and actual >= ARRAY
        return self.code in (ANY, actual) or alike.get(self.code) == actual or is_packable

    def check(self, value: Any) -> None:
        if not self.accepts(value):
            raise TypeError(f"expected {self}, got {type(value).__name__}")

    def to_engine(self, value: Any) -> Any:
        """What the engine should get for this value, with the type that it expects."""
        self.check(value)
        return CARRIERS[self.code](value) if self.code in CARRIERS else value

    def to_python(self, value: Any) -> Any:
        if self.code == INT and isinstance(value, float):  # as a tween gives
            return value
        value = self.to_engine(value)
        return lookup("type_convert")(value, self.code) if self.code else value

    def describe(self, name: str, usage: int = 0) -> dict[str, Any]:
        return {
            "name": name,
            "type": self.code,
            "class_name": self.class_name,
            "hint": self.hint,
            "hint_string": self.hint_string,
            "usage": usage if self.code else usage | USAGE_ANY_TYPE,
        }


class EnumKind(Kind):
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        is_text = all(isinstance(it.value, str) for it in cls)
        self.code = STRING if is_text else INT
        self.hint = _HINT_FLAGS if issubclass(cls, sys.modules["enum"].Flag) else _HINT_ENUM
        self.hint_string = ",".join(
            it.value if is_text else f"{it.name.replace('_', ' ').title()}:{it.value}" for it in cls
        )

    def empty(self) -> Any:
        return self.cls(0) if self.hint == _HINT_FLAGS else next(iter(self.cls))

    def to_engine(self, value: Any) -> Any:
        return self.cls(value).value

    def to_python(self, value: Any) -> Any:
        return self.cls(value)


class ObjectKind(Kind):
    """Objects of an engine class, and with a certain script if one is given."""

    def __init__(self, base: str, script: Any = None) -> None:
        self.code, self.class_name, self.script = OBJECT, base, script

    def __str__(self) -> str:
        return (self.script and self.script.resource_path) or self.class_name

    def accepts(self, value: Any) -> bool:
        if not isinstance(value, engine_class("Object")):
            return value is None
        script = self.script and value.get_script()
        while script is not None and script is not self.script:
            script = script.get_base_script()
        return bool(value.is_class(self.class_name)) and script is self.script

    def to_python(self, value: Any) -> Any:
        return self.to_engine(value)


class ClassKind(ObjectKind):
    """Objects of a Python class, which is the engine's or a script's."""

    def __init__(self, cls: type) -> None:
        self.code, self.cls, self.class_name = OBJECT, cls, engine_base(cls).__name__
        self.hint_string = vars(cls).get("__global_name__", self.class_name)
        is_node = issubclass(cls, engine_class("Node"))
        self.hint = _HINT_NODE_TYPE if is_node else _HINT_RESOURCE_TYPE

    def __str__(self) -> str:
        return self.cls.__name__

    @property
    def script(self) -> Any:
        from godot._scripts import script_of

        return None if is_engine_class(self.cls) else script_of(self.cls)

    def accepts(self, value: Any) -> bool:
        return isinstance(value, self.cls) or super().accepts(value)


class ContainerKind(Kind):
    """An array of one kind, or a dictionary of two."""

    def __init__(self, *parts: Kind) -> None:
        self.code, self.parts = ARRAY if len(parts) == 1 else DICTIONARY, parts
        self.hint = _HINT_TYPE_STRING
        self.hint_string = ";".join(
            f"{it.code}/{it.hint}:{it.hint_string}" if it.hint else f"{it.code}:" for it in parts
        )

    def __str__(self) -> str:
        return f"{super().__str__()}[{', '.join(map(str, self.parts))}]"

    def _each(self, value: Any, convert: str) -> Any:
        first, last = getattr(self.parts[0], convert), getattr(self.parts[-1], convert)
        if self.code == DICTIONARY and isinstance(value, dict):
            return {first(key): last(item) for key, item in value.items()}
        if self.code == ARRAY and is_sequence(value):
            return [first(item) for item in value]
        raise TypeError(f"expected {self}, got {type(value).__name__}")

    def to_engine(self, value: Any) -> Any:
        if isinstance(value, _godot.Array | _godot.Dictionary):
            return value
        types = [
            part
            for it in self.parts
            for part in (it.code, _godot.StringName(it.class_name), it.script)
        ]
        carrier = _godot.Array if self.code == ARRAY else _godot.Dictionary
        return carrier(self._each(value, "to_engine"), *types)

    def to_python(self, value: Any) -> Any:
        return self._each(value, "to_python")


def is_sequence(value: Any) -> bool:
    """Whether it is a list, a tuple or an array of some sort, numpy's included."""
    return isinstance(value, list | tuple) or (
        hasattr(value, "tolist") and getattr(value, "ndim", 1) > 0
    )


def is_enum(cls: object) -> bool:
    return "enum" in sys.modules and isinstance(cls, sys.modules["enum"].EnumType)


def kind_of(annotation: Any) -> Kind:
    """The kind for a type such as `int`, `Material | None` or `list[Color]`; else ANY."""
    parts: Any = getattr(annotation, "__args__", ())
    if (getattr(annotation, "__origin__", None), len(parts)) in ((list, 1), (dict, 2)):
        kinds = [kind_of(part) for part in parts]
        # The engine has no typed container inside another.
        kinds = [Kind(it.code) if isinstance(it, ContainerKind) else it for it in kinds]
        return ContainerKind(*kinds)
    if len(parts) == 2 and parts[1] is type(None) and kind_of(parts[0]).code == OBJECT:
        return kind_of(parts[0])
    if not isinstance(annotation, type):
        return Kind(ANY)
    if is_enum(annotation):
        values = {type(it.value) for it in annotation.__members__.values()}  # type: ignore[attr-defined]
        return EnumKind(annotation) if values in ({int}, {str}) else Kind(ANY)
    if issubclass(annotation, _godot.Wrapper):
        return ClassKind(annotation)
    return Kind(VARIANT_TYPES.get(annotation, ANY))


def annotated_kind(owner: Any, name: str) -> Kind:
    """The kind in a class's or a function's annotation, which may be text."""
    annotation = getattr(owner, "__annotations__", {}).get(name)
    if isinstance(annotation, str):
        names = getattr(owner, "__globals__", None) or vars(sys.modules[owner.__module__])
        try:
            annotation = eval(annotation, names, dict(vars(owner)))
        except NameError:  # imported only for the type checker
            return Kind(ANY)
    return kind_of(annotation)
