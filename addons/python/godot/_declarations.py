"""What a script declares in its class body: exported properties, signals and child nodes."""

from __future__ import annotations

import _godot

from godot._classes import engine_class, lookup
from godot._kinds import ANY, OBJECT, ContainerKind, EnumKind, Kind, annotated_kind, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_HINT_RANGE, _HINT_ENUM, _HINT_FILE, _HINT_MULTILINE_TEXT = 1, 2, 13, 18
_OF_ITEMS = (_HINT_RANGE, _HINT_ENUM, _HINT_FILE, _HINT_MULTILINE_TEXT)  # in a typed list
_USAGE_EXPORTED = 2 | 4 | 4096  # stored, shown in the editor, a script's variable


def global_class(cls: Any) -> Any:
    """GDScript's `class_name`: the editor's dialogs and other languages know it by its name."""
    cls.__global_name__ = cls.__name__
    return cls


class Declaration:
    name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def __get__(self, node: Any, owner: type | None = None) -> Any:
        """Runs once a node: the instance's own attribute then hides the declaration."""
        if node is None:
            return self
        value = node.__dict__[self.name] = self.first_value(node)
        return value

    def first_value(self, node: Any) -> object:
        raise NotImplementedError


class Export(Declaration):
    """A property that the editor shows and a scene stores, typed by its default or by a type."""

    def __init__(
        self,
        default: Any,
        hint: int = 0,
        hint_string: str = "",
        *,
        range: tuple[float | str, ...] = (),
        choices: Iterable[str] = (),
        file: str = "",
        multiline: bool = False,
        group: str = "",
    ) -> None:
        if hasattr(default, "dtype") and not isinstance(default, type):  # numpy's
            default = default.tolist()
        is_type = isinstance(default, type) or hasattr(default, "__args__")
        self._kind = kind_of(default if is_type else type(default))
        if self._kind.code == ANY and default is not None:
            name = getattr(default, "__name__", type(default).__name__)
            raise TypeError(f"export() can't store a {name} in a scene")
        cls = getattr(self._kind, "cls", object)
        if self._kind.code == OBJECT and not (
            is_type and issubclass(cls, engine_class("Node") | engine_class("Resource"))
        ):
            raise TypeError(f"export() takes a default, or a Node or Resource class, not {default}")
        self.default = self._kind.empty() if is_type else default
        self._is_open = not is_type and (default is None or isinstance(default, list | dict))
        self.hint, self.hint_string, self.group = hint, hint_string, group
        if range:
            self.hint, self.hint_string = _HINT_RANGE, ",".join(map(str, range))
        elif choices:
            self.hint, self.hint_string = _HINT_ENUM, ",".join(choices)
        elif file:
            self.hint, self.hint_string = _HINT_FILE, file
        elif multiline:
            self.hint = _HINT_MULTILINE_TEXT

    @property
    def kind(self) -> Kind:
        """An annotation may type a list, a dict or None. It is read late, when its names exist."""
        if self._is_open:
            annotated = annotated_kind(self.owner, self.name)
            self._kind, self._is_open = annotated if annotated.code else self._kind, False
        return self._kind

    def first_value(self, node: Any) -> object:
        return self.kind.to_python(self.default)  # a container is copied

    def describe(self) -> dict[str, Any]:
        kind = self.kind
        described = kind.describe(self.name, _USAGE_EXPORTED)
        if isinstance(kind, ContainerKind) and self.hint in _OF_ITEMS:
            return described | {
                "hint_string": f"{kind.parts[0].code}/{self.hint}:{self.hint_string}"
            }
        if self.hint:
            return described | {"hint": self.hint, "hint_string": self.hint_string}
        return described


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
    """A script's signal on one object."""

    __slots__ = ("is_plain", "kinds", "name", "owner_id")
    name: str
    owner_id: int
    kinds: list[Kind]
    is_plain: bool  # every argument is of a type that the engine has

    def emit(self, *arguments: object) -> None:
        if len(arguments) != len(self.kinds):
            raise TypeError(f"{self.name} takes {len(self.kinds)} arguments, got {len(arguments)}")
        if not _is_alive(self.owner_id):
            raise ReferenceError(f"the node of {self.name} has been freed")
        _emit(*(self,) + (arguments if self.is_plain else self._pack(arguments)))

    def _pack(self, arguments: tuple[object, ...]) -> tuple[object, ...]:
        """Python's own values ride inside a Callable, unless another language is listening."""
        is_shared = any(_is_foreign(it["callable"]) for it in self.get_connections())
        return tuple(
            value if _is_plain(kind) else _carry(value, kind if is_shared else None)
            for value, kind in zip(arguments, self.kinds, strict=True)
        )


_emit: Any = _godot.Signal.emit
_is_alive = lookup("is_instance_id_valid")


def _is_plain(kind: Kind) -> bool:
    return kind.code != ANY and not isinstance(kind, ContainerKind | EnumKind)


def _is_foreign(listener: Any) -> bool:
    if not isinstance(listener, _godot.Callable):
        return False
    return listener.is_custom() or type(listener.get_object()).__module__ == "godot"


def _carry(value: object, kind: Kind | None) -> object:
    try:
        return kind.to_engine(value) if kind else _godot.make_callable(value, 0)
    except TypeError:  # the engine has no such type
        return _godot.make_callable(value, 0)


class SignalDeclaration(Declaration):
    """A signal whose arguments have these types. They may be any Python types."""

    def __init__(self, *types: object) -> None:
        self.kinds = [kind_of(it) for it in types]

    def first_value(self, node: Any) -> object:
        bound = ScriptSignal(node, self.name)
        bound.name, bound.owner_id, bound.kinds = self.name, _godot.live_id(node), self.kinds
        bound.is_plain = all(map(_is_plain, self.kinds))
        return bound

    def describe(self) -> dict[str, object]:
        arguments = [Kind(it.code).describe(f"value{at}") for at, it in enumerate(self.kinds, 1)]
        return {"name": self.name, "args": arguments}


export, onready, signal = Export, OnReady, SignalDeclaration
