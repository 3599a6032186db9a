"""The virtual methods of our engine classes that need Python.

Each function takes the engine object, then the virtual's arguments. The build reads this file to
learn which are here; src/classes.c has a few more, and the rest give an empty answer.
"""

from __future__ import annotations

import _godot
from _godot_importer import in_editor, module_at

from godot import _scripts
from godot._classes import instantiate, lookup
from godot._kinds import OBJECT, Kind
from godot._scripts import class_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OK, _ERR_UNAVAILABLE, _ERR_PARSE_ERROR = 0, 2, 43
_USAGE_SHOWN = 4 | 64 | 256  # in the editor, or a group, or a subgroup
_TEMPLATE = """from godot import {base}


class {name}({base}):
    def _ready(self) -> None:
        pass
"""

_placeholders: dict[int, tuple[int, int]] = {}  # the IDs of each one's script and owner


def _exports(script: Any) -> dict[str, Any]:
    described = class_of(script)
    return described.exports if described else {}


def _signals(script: Any) -> dict[str, Any]:
    described = class_of(script)
    return described.signals if described else {}


def _methods(script: Any) -> list[str]:
    described = class_of(script)
    code = described and getattr(described.cls.__init__, "__code__", None)  # type: ignore[misc]
    constructor = ["_init"] if code and (code.co_argcount > 1 or code.co_flags & 4) else []
    return described.methods + constructor if described else []


def _default(script: Any, name: str) -> object:
    export = _exports(script).get(name)
    return export and export.kind.to_engine(export.default)


def is_broken(script: Any) -> bool:
    return class_of(script) is None and _godot.live_id(script) in _scripts.broken


def update_placeholders(script: Any) -> None:
    """The engine resets a value that has another type, such as a hand-written 2 for a float."""
    if is_broken(script):
        return  # they keep their values, so that saving the scene loses none
    for placeholder, (script_id, owner_id) in list(_placeholders.items()):
        owner = script_id == _godot.live_id(script) and lookup("instance_from_id")(owner_id)
        if not owner:
            continue
        before = {name: owner.get(name) for name in _exports(script)}
        _describe_to(placeholder, script)
        for name, export in _exports(script).items():
            if before[name] is not None and owner.get(name) != before[name]:
                try:
                    value = export.kind.to_engine(export.kind.to_python(before[name]))
                except (TypeError, ValueError):
                    continue  # the export's type has changed, and the old value has no meaning
                _godot.set_property(owner, name, value)


def _describe_to(placeholder: int, script: Any) -> None:
    described = class_of(script)
    properties = described.properties() if described else []
    properties = [it for it in properties if it["usage"] & _USAGE_SHOWN]
    defaults = {name: _default(script, name) for name in _exports(script)}
    _godot.update_placeholder(placeholder, properties, defaults)


class PythonScript:
    def _can_instantiate(self) -> bool:
        return (not in_editor or _scripts.is_under_construction()) and not is_broken(self)

    def _instance_create(self, node: object) -> int | None:
        return _scripts.create_instance(self, node)

    def _instance_has(self, node: Any) -> bool:
        return node.get_script() is self

    def _placeholder_instance_create(self, node: object) -> int:
        placeholder = _godot.create_placeholder(self, node)
        _placeholders[placeholder] = _godot.live_id(self), _godot.live_id(node)
        if not is_broken(self):
            _describe_to(placeholder, self)
        return placeholder

    def _placeholder_erased(self, placeholder: int) -> None:
        _placeholders.pop(placeholder, None)

    def _is_placeholder_fallback_enabled(self) -> bool:
        return is_broken(self)

    def _update_exports(self) -> None:
        update_placeholders(self)

    def _reload(self, keep_state: bool) -> int:
        """Only the editor reloads a file: in a game, nodes and modules hold the old class."""
        script: Any = self
        if not _scripts.has_file(script):
            if script.source_code:
                _scripts.by_script.pop(_godot.live_id(script), None)
        elif in_editor:
            from godot._editor import refresh

            refresh(script.resource_path)
        elif script.source_code != lookup("FileAccess").get_file_as_string(script.resource_path):
            lookup("push_error")(f"a running game can't change the code of {script.resource_path}")
            return _ERR_UNAVAILABLE
        return _ERR_PARSE_ERROR if is_broken(self) else _OK

    def _is_valid(self) -> bool:
        return not is_broken(self)

    def _get_instance_base_type(self) -> str:
        described = class_of(self)
        return described.base.__name__ if described else ""

    def _get_base_script(self) -> object:
        described = class_of(self)
        return described and _scripts.base_script(described.cls)

    def _inherits_script(self, other: Any) -> bool:
        if not other.is_class("PythonScript"):
            return False
        ours, theirs = class_of(self), class_of(other)
        return bool(ours and theirs and issubclass(ours.cls, theirs.cls))

    def _get_global_name(self) -> str:
        script: Any = self  # the editor asks this of every script, and most need not run
        described = class_of(script) if "global_class" in script.source_code else None
        return str(vars(described.cls).get("__global_name__", "")) if described else ""

    def _has_method(self, name: str) -> bool:
        return name in _methods(self)

    def _has_static_method(self, name: str) -> bool:
        described = class_of(self)
        return bool(described and (name == "new" or described.is_static(name)))

    def _get_method_info(self, name: str) -> dict[str, object]:
        described = class_of(self)
        return described.method(name) if described and name in _methods(self) else {}

    def _get_script_method_list(self) -> list[dict[str, object]]:
        return [PythonScript._get_method_info(self, name) for name in _methods(self)]

    def _get_constants(self) -> dict[str, object]:
        described = class_of(self)
        return described.constant_map() if described else {}

    def _get_members(self) -> list[str]:
        described = class_of(self)
        return described.variables if described else []

    def _has_script_signal(self, name: str) -> bool:
        return name in _signals(self)

    def _get_script_signal_list(self) -> list[object]:
        return [signal.describe() for signal in _signals(self).values()]

    def _get_script_property_list(self) -> list[dict[str, Any]]:
        described = class_of(self)
        if described is None:
            return []
        # GDScript looks here first. Among the constants, it would take a value for a type.
        constants = described.constant_map().items()
        typed = [Kind(lookup("typeof")(value)).describe(name) for name, value in constants]
        return described.properties() + [it for it in typed if it["type"] != OBJECT]

    def _has_property_default_value(self, name: str) -> bool:
        return name in _exports(self)

    def _get_property_default_value(self, name: str) -> object:
        return _default(self, name)

    def _get_member_line(self, name: str) -> int:
        return -1


class PythonLanguage:
    def _handles_global_class_type(self, kind: str) -> bool:
        return kind == "PythonScript"

    def _get_global_class_name(self, path: str) -> dict[str, object]:
        """The editor's scan runs only the modules that may have such a class."""
        if "@global_class" not in lookup("FileAccess").get_file_as_string(path):
            return {}
        from godot._editor import refresh

        refresh()
        described = _scripts.class_in(module_at(path))
        if described is None or "__global_name__" not in vars(described.cls):
            return {}
        named = [it for it in described.cls.__mro__ if "__global_name__" in vars(it)]
        return {"name": named[0].__name__, "base_type": [*named, described.base][1].__name__}

    def _get_reserved_words(self) -> list[str]:
        import keyword

        return list(keyword.kwlist)

    def _is_control_flow_keyword(self, word: str) -> bool:
        branches = {"if", "elif", "else", "try", "except", "finally", "for", "while"}
        return word in branches | {"break", "continue", "pass", "raise", "return"}

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _make_template(self, template: str, name: str, base: str) -> object:
        name = "".join(word[:1].upper() + word[1:] for word in name.split("_"))
        base = base if base.isidentifier() else "Node"
        name = name if name.isidentifier() and name != base else f"My{base}"
        script = instantiate("PythonScript")
        script.source_code = _TEMPLATE.format(name=name, base=base)
        return script

    def _validate(self, source: str, path: str, *wanted: bool) -> dict[str, object]:
        try:
            compile(source, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            place = {"path": path, "line": error.lineno or 1, "column": error.offset or 1}
            return {"valid": False, "errors": [place | {"message": error.msg}]}
        return {"valid": True}

    def _find_function(self, name: str, source: str) -> int:
        starts = (f"def {name}(", f"async def {name}(")
        lines = enumerate(source.split("\n"), 1)
        return next((number for number, line in lines if line.lstrip().startswith(starts)), -1)

    def _auto_indent_code(self, source: str, first_line: int, last_line: int) -> str:
        return source

    def _complete_code(self, *context: object) -> dict[str, object]:
        return {"result": _OK, "force": False, "call_hint": ""}

    def _lookup_code(self, *context: object) -> dict[str, object]:
        return {"result": _ERR_UNAVAILABLE, "type": 0}


class PythonSaver:
    def _recognize(self, resource: Any) -> bool:
        return bool(resource and resource.is_class("PythonScript"))

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if PythonSaver._recognize(self, resource) else []

    def _save(self, script: Any, path: str, flags: int) -> int:
        files = lookup("FileAccess")
        file = files.open(path, files.WRITE)
        if file is None:
            return int(files.get_open_error())
        stored = file.store_string(script.source_code)
        file.close()
        if stored and script.resource_path == path:
            script.reload(True)
        return _OK if stored else int(lookup("ERR_FILE_CANT_WRITE"))
