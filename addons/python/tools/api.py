"""Reads Godot's extension_api.json into the tables that the godot package binds from."""

import fnmatch
import json
import keyword
import marshal
import math
import re
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ANY, VOID, POINTER = 0, -1, -2  # as in src/engine.h
STATIC, VARARG, BY_VARIANT, MAY_BLOCK = 1, 2, 4, 8  # as in src/method.c
AS_PYTHON_TYPES = {"Nil", "bool", "int", "float", "String", "StringName", "NodePath"}
AS_PYTHON_TYPES |= {"Array", "Dictionary"}
# Their methods keep the GIL, which halves the cost of a call. All others might wait for a thread.
QUICK_CLASSES = {"Node", "Resource", "Tween", "Tweener", "Input", "Time"}
NUMBERS = {"PI": math.pi, "TAU": math.tau, "INF": math.inf, "NAN": math.nan}


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def result_of(method: Json) -> str | None:
    result: str | None = method.get("return_value", {}).get("type", method.get("return_type"))
    return result


def takes_pointers(method: Json) -> bool:
    types = [argument["type"] for argument in method.get("arguments", [])]
    return any("*" in name for name in [*types, result_of(method) or ""])


def constants_of(owner: Json, enums: str = "enums") -> dict[str, int]:
    values = [value for enum in owner.get(enums, []) for value in enum["values"]]
    values += [value for value in owner.get("constants", []) if "type" not in value]
    return {value["name"]: value["value"] for value in values}


def enums_of(owner: Json, enums: str = "enums") -> dict[str, tuple[bool, dict[str, int]]]:
    """For each, whether it is a set of flags, and its values."""
    return {
        it["name"]: (it.get("is_bitfield", False), constants_of({"enums": [it]}))
        for it in owner.get(enums, [])
        if it["name"].isidentifier()
    }


class Api:
    def __init__(self, path: Path) -> None:
        self.json: Json = json.loads(path.read_text(encoding="utf-8"))
        self.classes = {it["name"]: it for it in self.json["classes"] if it["api_type"] == "core"}
        self.values = [
            it for it in self.json["builtin_classes"] if it["name"] not in AS_PYTHON_TYPES
        ]
        self.singletons = [it["name"] for it in self.json["singletons"]]
        self.singletons = [name for name in self.singletons if name in self.classes]
        sizes = self.json["builtin_class_sizes"][0]["sizes"]  # listed in the order of their codes
        self.codes = {it["name"]: code for code, it in enumerate(sizes)} | {"Variant": ANY}

    def lineage(self, name: str) -> Iterator[str]:
        while name in self.classes:
            yield name
            name = self.classes[name].get("inherits", "")

    def find_method(self, owner: str, name: str | None) -> tuple[str, Json] | None:
        for ancestor in self.lineage(owner):
            for method in self.classes[ancestor].get("methods", []):
                if method["name"] == name and not method["is_virtual"]:
                    return ancestor, method
        return None

    def properties(self, owner: str) -> list[Json]:
        """Leaves out any that would hide a method."""
        return [
            it
            for it in self.classes[owner].get("properties", [])
            if it["name"].isidentifier() and not self.find_method(owner, it["name"])
        ]

    def code(self, name: str | None) -> int:
        return VOID if name is None else self.describe_type(name)[0]

    def describe_type(self, name: str) -> tuple[int, int, str | None]:
        """Its Variant type, that of its elements, and the class of it or of them."""
        kind, _, detail = name.partition("::")
        if "*" in name:
            return POINTER, ANY, None
        if kind in ("enum", "bitfield"):
            return self.codes["int"], ANY, None
        if kind == "typedarray":
            element, _, cls = (ANY, ANY, None) if ":" in detail else self.describe_type(detail)
            return self.codes["Array"], element, cls
        if kind == "typeddictionary":
            return self.codes["Dictionary"], ANY, None
        if name in self.codes:
            return self.codes[name], ANY, None
        return self.codes["Object"], ANY, name if name in self.classes else None

    def _default(self, text: str, type_name: str) -> object:
        """A Python value, or for a value type the bytes of its native."""
        if text in ("null", "Callable()"):
            return None
        if self.code(type_name) >= self.codes["Array"] or text == "[]":
            return ()
        if string := re.fullmatch(r'(?:[&^]|NodePath\()?(".*")\)?', text, re.DOTALL):
            return json.loads(string[1], strict=False)
        if value := re.fullmatch(r"(\w+)\((.*)\)", text):
            whole = value[1].endswith("i")
            numbers = [(int if whole else float)(it) for it in value[2].split(",") if it]
            return struct.pack(f"<{len(numbers)}{'i' if whole else 'f'}", *numbers)
        return json.loads(text)

    def _parameter(self, argument: Json) -> tuple[object, ...]:
        described = python_name(argument["name"]), self.describe_type(argument["type"])
        if "default_value" not in argument:
            return described
        return *described, self._default(argument["default_value"], argument["type"])

    def signature(self, owner: str, method: Json, flags: int = 0) -> tuple[object, ...]:
        result = result_of(method)
        if method.get("is_static"):
            flags |= STATIC
        if method["is_vararg"]:
            flags |= VARARG | BY_VARIANT
        if owner in self.classes:
            # A ptrcall doesn't say whether the object that it returns comes with a reference.
            if self.code(result) == self.codes["Object"] and "Node" not in self.lineage(
                result or ""
            ):
                flags |= BY_VARIANT
            quick = owner == "Object" or not QUICK_CLASSES.isdisjoint(self.lineage(owner))
            if method["is_vararg"] or not quick:
                flags |= MAY_BLOCK
        parameters = tuple(self._parameter(it) for it in method.get("arguments", []))
        return owner, method["name"], method["hash"], flags, self.code(result), parameters

    def _accessor(self, owner: str, prop: Json, role: str) -> tuple[object, object]:
        if role == "setter" and not prop.get(role):
            return None, None
        if found := self.find_method(owner, prop.get(role)):
            return self.signature(*found), prop.get("index")
        # The accessor is hidden, so go through Object.get or Object.set, with the type checked.
        method = next(it for it in self.classes["Object"]["methods"] if it["name"] == role[:3])
        arguments = [method["arguments"][0], {"name": "value", "type": prop["type"]}]
        method = method | {"arguments": arguments[: len(method["arguments"])]}
        return self.signature("Object", method, BY_VARIANT), prop["name"]

    def _methods(self, owner: Json) -> dict[str, object]:
        return {
            python_name(it["name"]): self.signature(owner["name"], it)
            for it in callable_methods(owner)
        }

    def _class_table(self, name: str) -> bytes:
        cls = self.classes[name]
        properties = {
            python_name(it["name"]): [
                self._accessor(name, it, role) for role in ("getter", "setter")
            ]
            for it in self.properties(name)
        }
        signals = [it["name"] for it in cls.get("signals", [])]
        virtuals = [it["name"] for it in virtual_methods(cls)]
        members = (
            constants_of(cls),
            self._methods(cls),
            properties,
            signals,
            virtuals,
            enums_of(cls),
        )
        return _dump((cls.get("inherits"), *members))

    def _value_table(self, value: Json) -> tuple[object, ...]:
        constants = [it["name"] for it in value.get("constants", [])]
        members = [it["name"] for it in value.get("members", [])]
        code = self.codes[value["name"]]
        return code, constants_of(value), constants, members, self._methods(value)

    def classes_without(self, patterns: Sequence[str]) -> list[str]:
        """Those that match none of these wildcards, and extend no class that does."""
        named = {name for pattern in patterns for name in fnmatch.filter(self.classes, pattern)}
        return [name for name in self.classes if named.isdisjoint(self.lineage(name))]

    def module_source(self, left_out: Sequence[str] = ()) -> str:
        """The text of godot._api. Each class is marshalled apart, to be read only when used."""
        functions = {
            it["name"]: self.signature("", it, STATIC) for it in self.json["utility_functions"]
        }
        tables = {
            "CLASSES": {name: self._class_table(name) for name in self.classes_without(left_out)},
            "VALUES": _dump({it["name"]: self._value_table(it) for it in self.values}),
            "GLOBALS": _dump(constants_of(self.json, "global_enums") | NUMBERS | functions),
            "ENUMS": _dump(enums_of(self.json, "global_enums")),
            "SINGLETONS": tuple(self.singletons),
        }
        return "".join(f"{name} = {table!r}\n" for name, table in tables.items())


def callable_methods(owner: Json) -> list[Json]:
    """Packed arrays are only carriers, and keep just `size`: their other methods change them."""
    methods = owner.get("methods", [])
    if owner["name"] == "GDScript":
        return []  # its only one is `new`, which godot/_typed.py gives to every script
    if re.fullmatch(r"Packed\w+Array", owner["name"]):
        return [it for it in methods if it["name"] == "size"]
    return [it for it in methods if not it.get("is_virtual") and not takes_pointers(it)]


def virtual_methods(cls: Json) -> list[Json]:
    methods = [it for it in cls.get("methods", []) if it.get("is_virtual")]
    if cls["name"] == "Object":
        return [{"name": "_notification", "arguments": [{"name": "what", "type": "int"}]}]
    return [it for it in methods if not takes_pointers(it)]


def _dump(table: Any) -> bytes:
    return marshal.dumps(_shared(table, {}))


def _shared(value: Any, seen: dict[str, Any]) -> Any:
    """Makes equal parts one object, which marshal then writes once."""
    if isinstance(value, dict):
        return {_shared(key, seen): _shared(item, seen) for key, item in value.items()}
    if isinstance(value, list | tuple):
        value = tuple(_shared(item, seen) for item in value)
    return seen.setdefault(repr(value), value)
