"""Writes godot/__init__.pyi: stubs_header.pyi, then the whole engine API."""

import builtins
from collections.abc import Iterator
from pathlib import Path

from api import (
    NUMBERS,
    Api,
    Json,
    callable_methods,
    constants_of,
    enums_of,
    python_name,
    result_of,
    virtual_methods,
)

# What each engine type is in Python: as a result, and as an argument.
TYPES = {
    "Variant": ("Any", "object"),
    "String": ("str", "str"),
    "StringName": ("str", "str"),
    "NodePath": ("str", "str"),
    "Array": ("list[Any]", "Sequence[object]"),
    "Dictionary": ("dict[Any, Any]", "dict[Any, Any]"),
    "Callable": ("Callable[..., Any]", "Callable[..., object] | None"),
    "Signal": ("Signal[*tuple[Any, ...]]", "Signal[*tuple[Any, ...]]"),
    "PackedByteArray": ("bytes", "Buffer | Sequence[int] | PackedByteArray"),
    "PackedStringArray": ("list[str]", "list[str] | tuple[str, ...] | PackedStringArray"),
}
for _item in ("Int32", "Int64", "Float32", "Float64", "Vector2", "Vector3", "Vector4", "Color"):
    _number = _item[:-2].lower() if _item[-2:] in ("32", "64") else None
    TYPES[f"Packed{_item}Array"] = (
        f"memoryview[{_number}]" if _number else f"list[{_item}]",
        f"Buffer | Sequence[{_number or _item}] | Packed{_item}Array",
    )
OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"}
OPERATORS |= {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "unary-": "neg", "unary+": "pos"}
USUALLY_NONE = {"FileAccess.open", "DirAccess.open", "FileAccess.open_compressed"}
USUALLY_NONE |= {"Node.find_child", "Node.find_parent", "Viewport.gui_get_focus_owner"}
RETURNS_SELF = {"Node.duplicate", "Resource.duplicate", "Resource.duplicate_deep"}
IN_HEADER = {"Signal", "Callable", "is_instance_valid"}
ROWS = {"Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", "Vector4i", "Color", "Quaternion"}


class Stubs:
    def __init__(self, api: Api) -> None:
        self.api = api

    def text(self) -> str:
        header = Path(__file__).with_name("stubs_header.pyi").read_text(encoding="utf-8")
        lines = [f"{name}: Final[int]" for name in constants_of(self.api.json, "global_enums")]
        lines += _enums(enums_of(self.api.json, "global_enums"))
        lines += [f"{name}: Final[float]" for name in NUMBERS]
        for function in self.api.json["utility_functions"]:
            if function["name"] not in IN_HEADER and not hasattr(builtins, function["name"]):
                lines.append(self._function(function, []))
        for value in self.api.values:
            if value["name"] not in IN_HEADER:
                lines += _block(f"class {value['name']}:", self._value_members(value))
        for name, cls in self.api.classes.items():
            base = f"({self._class(cls['inherits'])})" if "inherits" in cls else ""
            lines += _block(f"class {self._class(name)}{base}:", self._class_members(cls))
        lines += [f"{name}: Final[{self._class(name)}]" for name in self.api.singletons]
        # The engine's subclasses redefine some members in ways that mypy would object to.
        return "\n".join(
            [
                '# mypy: disable-error-code="override, assignment, misc, overload-cannot-match"',
                header,
                *lines,
                "",
            ]
        )

    def _class(self, name: str) -> str:
        return f"_{name}" if name in self.api.singletons else name

    def _type(self, name: str | None, given: bool = False) -> str:
        if name is None:
            return "None"
        kind, _, detail = name.partition("::")
        if kind in ("enum", "bitfield"):
            return "int"
        if kind == "typedarray" and ":" not in detail:
            return f"{'Sequence' if given else 'list'}[{self._type(detail, given)}]"
        name = {"typedarray": "Array", "typeddictionary": "Dictionary"}.get(kind, name)
        if name in TYPES:
            return TYPES[name][given]
        if name in self.api.codes and name != "Object":
            return name
        cls = self._class(name) if name in self.api.classes else "Object"
        return f"{cls} | None" if given else cls

    def _parameters(self, function: Json, given: bool = True) -> list[str]:
        return [
            f"{python_name(it['name'])}: {self._type(it['type'], given)}"
            + (" = ..." if "default_value" in it else "")
            for it in function.get("arguments", [])
        ]

    def _function(self, function: Json, first: list[str], owner: str = "") -> str:
        parameters = first + self._parameters(function)
        parameters += ["*arguments: object"] if function["is_vararg"] else []
        name, result = python_name(function["name"]), self._type(result_of(function))
        if name.endswith("_or_null") or f"{owner}.{name}" in USUALLY_NONE:
            result += " | None"
        if f"{owner}.{name}" in RETURNS_SELF:
            result = "Self"
        return f"def {name}({', '.join(parameters)}) -> {result}: ..."

    def _methods(self, owner: Json) -> Iterator[str]:
        yield from (f"{name}: Final[int]" for name in constants_of(owner))
        for method in callable_methods(owner):
            if method["is_static"]:
                yield "@staticmethod"
            yield self._function(method, [] if method["is_static"] else ["self"], owner["name"])

    def _value_members(self, value: Json) -> Iterator[str]:
        name = value["name"]
        if name in TYPES:
            yield f"def __init__(self, items: {TYPES[name][1]} = ..., /) -> None: ..."
            yield from self._methods(value)
            return
        constructors = [", ".join(["self", *self._parameters(it)]) for it in value["constructors"]]
        yield from _overloads([f"def __init__({it}, /) -> None: ..." for it in constructors])
        yield from (f"{it['name']}: Final[{name}]" for it in value.get("constants", []))
        for member in value.get("members", []):
            yield from _property(member["name"], self._type(member["type"]), None)
        if members := value.get("members"):
            named = ", ".join(f"{it['name']}: {self._type(it['type'])} = ..." for it in members)
            yield f"def replace(self, *, {named}) -> Self: ..."
        if name in ROWS:
            yield f"def __iter__(self) -> Iterator[{value['members'][0]['type']}]: ..."
        if part := value.get("indexing_return_type"):
            yield f"def __getitem__(self, index: int, /) -> {self._type(part)}: ..."
        for it in value.get("methods", []):
            if it["name"] in ("abs", "round", "floor", "ceil"):
                yield f"def __{it['name']}__(self) -> Self: ..."
        yield from self._operators(value)
        yield from self._methods(value)

    def _operators(self, value: Json) -> Iterator[str]:
        for symbol, name in OPERATORS.items():
            forms = []
            for it in value["operators"]:
                if it["name"] == symbol and it.get("right_type") not in TYPES:
                    other = f", other: {it['right_type']}" if "right_type" in it else ""
                    forms.append(f"def __{name}__(self{other}, /) -> {it['return_type']}: ...")
            yield from _overloads(forms)
        numbers = next(it for it in self.api.json["builtin_classes"] if it["name"] == "float")
        scaled = [it for it in numbers["operators"] if it.get("right_type") == value["name"]]
        pairs = [("int", value["name"])] if scaled and value["name"].endswith("i") else []
        pairs += [("float", it["return_type"]) for it in scaled]
        yield from _overloads([f"def __rmul__(self, other: {a}, /) -> {b}: ..." for a, b in pairs])

    def _class_members(self, cls: Json) -> Iterator[str]:
        yield from _enums(enums_of(cls))
        if cls["name"] == "Object":
            yield "def free(self) -> None: ..."
        if cls["name"] == "Script":
            yield "def new(self, *arguments: object) -> Any: ..."
        for signal in cls.get("signals", []):
            types = ", ".join(self._type(it["type"]) for it in signal.get("arguments", []))
            yield from _property(signal["name"], f"Signal[{types or '()'}]", None)
        for prop in self.api.properties(cls["name"]):
            yield from self._engine_property(cls["name"], prop)
        for method in virtual_methods(cls):
            parameters = ", ".join(["self", *self._parameters(method, given=False)])
            # Any, so that an override may be `async def`.
            result = self._type(result_of(method) or "Variant", given=result_of(method) is not None)
            yield f"def {method['name']}({parameters}, /) -> {result}: ..."
        yield from self._methods(cls)

    def _engine_property(self, owner: str, prop: Json) -> Iterator[str]:
        getter = self.api.find_method(owner, prop.get("getter"))
        kind = result_of(getter[1]) if getter else prop["type"]
        written = self._type(kind, given=True) if prop.get("setter") else None
        return _property(python_name(prop["name"]), self._type(kind), written)


def _property(name: str, read: str, written: str | None) -> Iterator[str]:
    if read == written:
        yield f"{name}: {read}"
        return
    yield from ("@property", f"def {name}(self) -> {read}: ...")
    if written:
        yield from (f"@{name}.setter", f"def {name}(self, value: {written}) -> None: ...")


def _enums(enums: dict[str, tuple[bool, dict[str, int]]]) -> Iterator[str]:
    for name, (is_flags, values) in enums.items():
        members = (f"{key} = {value}" for key, value in values.items())
        yield from _block(f"class {name}({'IntFlag' if is_flags else 'IntEnum'}):", members)


def _overloads(forms: list[str]) -> list[str]:
    return [line for form in forms for line in ("@overload", form)] if len(forms) > 1 else forms


def _block(head: str, members: Iterator[str]) -> list[str]:
    return [head, *([f"    {line}" for line in members] or ["    ..."])]
