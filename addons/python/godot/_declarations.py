"""What a script declares in its class body: exported properties, signals and child nodes."""

from __future__ import annotations

import _godot

from godot._classes import engine_base, engine_class
from godot._values import VARIANT_TYPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OBJECT = 24
_HINT_NONE, _HINT_RESOURCE_TYPE, _HINT_NODE_TYPE = 0, 17, 34
_USAGE_EXPORTED = 2 | 4 | 4096  # stored, shown in the editor, a script's variable
_USAGE_ANY_TYPE = 131072


class Declaration:
    name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, node: Any, owner: type | None = None) -> Any:
        """Runs once a node: the instance's own attribute then hides the declaration."""
        if node is None:
            return self
        value = node.__dict__[self.name] = self.first_value(node)
        return value

    def first_value(self, node: Any) -> object:
        raise NotImplementedError


class Export(Declaration):
    """A property that the editor shows and a scene stores, typed by its default or by a class."""

    def __init__(self, default: Any, hint: int = _HINT_NONE, hint_string: str = "") -> None:
        self.default, self.hint, self.hint_string, self.class_name = default, hint, hint_string, ""
        if isinstance(default, type):
            self._hold_objects(default)
        elif type(default) in VARIANT_TYPES:
            self.type = VARIANT_TYPES[type(default)]
        else:
            raise TypeError(f"export() can't store a {type(default).__name__} in a scene")

    def _hold_objects(self, cls: type) -> None:
        is_node = issubclass(cls, engine_class("Node"))
        if not is_node and not issubclass(cls, engine_class("Resource")):
            raise TypeError(f"export() takes a default, or a Node or Resource class, not {cls}")
        self.type, self.default = _OBJECT, None
        self.hint = _HINT_NODE_TYPE if is_node else _HINT_RESOURCE_TYPE
        self.class_name = self.hint_string = engine_base(cls).__name__

    def first_value(self, node: Any) -> object:
        return self.default.copy() if isinstance(self.default, list | dict) else self.default

    def describe(self) -> dict[str, object]:
        return {
            "name": self.name,
            "type": self.type,
            "class_name": self.class_name,
            "hint": self.hint,
            "hint_string": self.hint_string,
            "usage": _USAGE_EXPORTED,
        }


class OnReady(Declaration):
    """The node at `path`, found on first use and checked to be a `kind`."""

    def __init__(self, kind: type, path: str) -> None:
        self.kind, self.path = kind, path

    def first_value(self, node: Any) -> object:
        found = node.get_node_or_null(self.path)
        where = f"{type(node).__name__}.{self.name}"
        if found is None:
            raise LookupError(f"{where}: there is no node at {self.path!r}")
        if not isinstance(found, self.kind):
            actual, wanted = type(found).__name__, self.kind.__name__
            raise TypeError(f"{where}: {self.path!r} is a {actual}, not a {wanted}")
        return found


class ScriptSignal(_godot.Signal):
    """A script's signal on one node."""

    name: str
    types: list[int]

    def emit(self, *arguments: object) -> None:
        if len(arguments) != len(self.types):
            raise TypeError(f"{self.name} takes {len(self.types)} arguments, got {len(arguments)}")
        if self.get_object() is None:
            raise ReferenceError(f"the node of {self.name} has been freed")
        # What the engine has no type for rides inside a Callable, and comes out as it went in.
        super().emit(
            *(
                value if code else _godot.make_callable(value, 0)
                for value, code in zip(arguments, self.types, strict=True)
            )
        )


class SignalDeclaration(Declaration):
    """A signal whose arguments have these types. They may be any Python types."""

    def __init__(self, *types: object) -> None:
        self.types = [_variant_type(kind) for kind in types]

    def first_value(self, node: Any) -> object:
        bound = ScriptSignal(node, self.name)
        bound.name, bound.types = self.name, self.types
        return bound

    def describe(self) -> dict[str, object]:
        arguments = [
            {"name": f"value{index + 1}", "type": code, "usage": 0 if code else _USAGE_ANY_TYPE}
            for index, code in enumerate(self.types)
        ]
        return {"name": self.name, "args": arguments}


def _variant_type(kind: object) -> int:
    if isinstance(kind, type) and issubclass(kind, _godot.Wrapper):
        return _OBJECT
    return VARIANT_TYPES.get(kind, 0)


export, onready, signal = Export, OnReady, SignalDeclaration
