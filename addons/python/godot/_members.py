"""What the engine and other languages see of a script's class and of its instances."""

from __future__ import annotations

import _godot

from godot import _tasks
from godot._classes import engine_base, lookup
from godot._declarations import Declaration, Export, SignalDeclaration
from godot._kinds import ANY, ContainerKind, Kind, annotated_kind, is_enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_USAGE_GROUP, _USAGE_SUBGROUP, _USAGE_VARIABLE = 64, 256, 4096
_METHOD_NORMAL, _METHOD_VARARG, _METHOD_STATIC = 1, 16, 32
_TAKES_VARARGS = 4  # in a code object's flags
_ANYTHING = Kind(ANY)


class ScriptClass:
    """A class's own and inherited members, sorted by what they are."""

    def __init__(self, cls: type) -> None:
        self.cls, self.base = cls, engine_base(cls)
        self.script: Any = None
        self.members = members = _own_members(cls, self.base)
        self.exports = {name: it for name, it in members.items() if isinstance(it, Export)}
        self.signals = {
            name: it for name, it in members.items() if isinstance(it, SignalDeclaration)
        }
        methods = [name for name, it in members.items() if _is_method(it)]
        # The table is searched in order, so the engine's callbacks go first.
        self.methods = sorted(methods, key=lambda name: not hasattr(self.base, name))
        others = [name for name in members if name not in methods]
        self.constants = [it for it in others if _is_constant(it, members[it])]
        self.variables = [it for it in others if it not in (*self.constants, *self.signals)]
        takes_any_name = "_get" in methods or "_set" in methods
        self.table = _godot.Members((*self.methods, *others), len(methods), takes_any_name)

    def is_static(self, name: str) -> bool:
        return isinstance(self.members.get(name), staticmethod | classmethod)

    def properties(self) -> list[dict[str, Any]]:
        """The exports under their groups, then the other variables."""
        listed, before = [], ("", "")
        for export in self.exports.values():
            group, _, subgroup = export.group.partition("/")
            if group != before[0]:
                listed.append(_ANYTHING.describe(group) | {"usage": _USAGE_GROUP})
                before = group, ""
            if subgroup != before[1]:
                listed.append(_ANYTHING.describe(subgroup) | {"usage": _USAGE_SUBGROUP})
            before = group, subgroup
            listed.append(export.describe())
        return listed + [_variable(name) for name in self.variables if name not in self.exports]

    def method(self, name: str) -> dict[str, Any]:
        """GDScript checks its calls against this. `_init` stands for the constructor."""
        is_constructor = name == "_init" and name not in self.members
        function = getattr(self.cls, "__init__" if is_constructor else name)
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        code = getattr(function, "__code__", None)
        first = 0 if isinstance(self.members.get(name), staticmethod) else 1
        names = code.co_varnames[first : code.co_argcount] if code else ()
        flags = _METHOD_STATIC if is_constructor or self.is_static(name) else _METHOD_NORMAL
        result = _ANYTHING.describe(name)
        if is_constructor:
            result |= {"type": 24, "class_name": self.base.__name__, "usage": 0}
        return {
            "name": name,
            "flags": flags | (_METHOD_VARARG if not code or code.co_flags & _TAKES_VARARGS else 0),
            "args": [_ANYTHING.describe(it) for it in names],
            "default_args": [_if_held(it) for it in getattr(function, "__defaults__", None) or ()],
            "return": result,
        }

    def constant_map(self) -> dict[str, object]:
        values = {name: _if_held(_shown(getattr(self.cls, name))) for name in self.constants}
        return {name: value for name, value in values.items() if value is not None}


def _own_members(cls: type, base: type) -> dict[str, object]:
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
        if not name.startswith("__")
        and name != "script"
        and (name.startswith("_") or not hasattr(base, name))
    }


def _is_method(member: object) -> bool:
    is_function = callable(member) and hasattr(member, "__get__") and not isinstance(member, type)
    return is_function or isinstance(member, classmethod)


def _is_constant(name: str, member: object) -> bool:
    return isinstance(member, type) or (name.isupper() and not hasattr(member, "__get__"))


def _variable(name: str) -> dict[str, Any]:
    return _ANYTHING.describe(name, _USAGE_VARIABLE)


def _if_held(value: object) -> object:
    """The value, or None if the engine has no type for it."""
    try:
        lookup("typeof")(value)
    except (TypeError, OverflowError):
        return None
    return value


def _shown(value: Any) -> object:
    """As in GDScript, an enum is a dictionary, and an inner class is a script."""
    if is_enum(value):
        return {name: member.value for name, member in value.__members__.items()}
    if isinstance(value, type) and issubclass(value, _godot.Wrapper):
        from godot._scripts import script_of

        return script_of(value)
    return value.value if is_enum(type(value)) else value


described_classes: dict[type, ScriptClass] = {}


def describe(cls: type) -> ScriptClass:
    if cls not in described_classes:
        described_classes[cls] = ScriptClass(cls)
    return described_classes[cls]


# src/instance.c calls what follows. NotImplemented means that the script has no such member.


def get_member(self: Any, name: str) -> object:
    described = describe(type(self))
    if name in described.exports:
        return described.exports[name].kind.to_engine(getattr(self, name))
    if name in described.methods:
        return _godot.Callable(self, name)
    if name in described.members or name in getattr(self, "__dict__", ()):
        return _typed(_shown(getattr(self, name)), type(self), name)
    found = self._get(name) if "_get" in described.methods else None
    return NotImplemented if found is None else found


def set_member(self: Any, name: str, value: object) -> object:
    described = describe(type(self))
    if name in described.exports:
        try:
            value = described.exports[name].kind.to_python(value)
        except (TypeError, ValueError) as error:
            raise TypeError(f"{type(self).__name__}.{name} can't be set: {error}") from None
    elif name in described.members and name not in described.variables:
        raise AttributeError(f"{type(self).__name__}.{name} is not a variable")
    elif name not in described.members and name not in getattr(self, "__dict__", ()):
        return None if "_set" in described.methods and self._set(name, value) else NotImplemented
    setattr(self, name, value)
    return None


def member_type(self: Any, name: str) -> object:
    return next((it[1] for it in property_list(self) if it[0] == name), NotImplemented)


def _row(described: dict[str, Any]) -> tuple[Any, ...]:
    whole = _ANYTHING.describe("") | {"usage": 6} | described
    return tuple(whole[key] for key in _ANYTHING.describe(""))


def property_list(self: Any) -> list[tuple[Any, ...]]:
    described = describe(type(self))
    listed = described.properties()
    listed += [_variable(it) for it in getattr(self, "__dict__", ()) if it not in described.members]
    if "_get_property_list" in described.methods:
        listed += self._get_property_list()
    return [_row(it) for it in listed]


def method_list(self: Any) -> list[tuple[object, ...]]:
    described = describe(type(self))
    methods = map(described.method, described.methods)
    return [(_row(it["return"]), it["flags"], [*map(_row, it["args"])]) for it in methods]


def text_of(self: Any) -> str | None:
    if hasattr(self, "_to_string"):
        return str(self._to_string())
    return str(self) if any("__str__" in vars(it) for it in type(self).__mro__[:-1]) else None


def _typed(value: object, owner: object, name: str) -> object:
    """A list or dict gets the type in its annotation, so that GDScript can keep it as typed."""
    kind = annotated_kind(owner, name) if isinstance(value, list | dict) else None
    return kind.to_engine(value) if isinstance(kind, ContainerKind) else value


def answer(value: Any, self: object, function: Any) -> object:
    """What the engine gets from a call. With a `self`, `function` is the name of its method."""
    function = function if self is None else getattr(self, function)
    if hasattr(value, "cr_frame"):
        return _tasks.run(value, lambda result: _typed(result, function, "return"))
    return _typed(value, function, "return")


def static_member(described: ScriptClass, name: str) -> object:
    if name == "new":
        return lambda *arguments: described.cls(*arguments)
    member = described.members.get(name, Declaration())
    if described.is_static(name) or not hasattr(member, "__get__"):
        return _shown(getattr(described.cls, name))
    return NotImplemented
