"""The virtual methods of our engine classes that need Python.

Each function takes the engine object, then the virtual's arguments. The build reads this file to
learn which are here; src/classes.c has a few more, and the rest give an empty answer.
"""

from __future__ import annotations

import _godot

from godot import _scripts
from godot._classes import instantiate, lookup
from godot._scripts import class_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OK, _ERR_PARSE_ERROR = 0, 43
_TEMPLATE = """from godot import {base}


class {name}({base}):
    def _ready(self) -> None:
        pass
"""

_in_editor: bool = _godot.call_singleton("Engine", "is_editor_hint", ())
_placeholders: dict[int, int] = {}  # each one's script, by ID


def _exports(script: Any) -> dict[str, Any]:
    described = class_of(script)
    return described.exports if described else {}


def _signals(script: Any) -> dict[str, Any]:
    described = class_of(script)
    return described.signals if described else {}


def _methods(script: Any) -> list[str]:
    described = class_of(script)
    return described.methods if described else []


def _is_broken(script: Any) -> bool:
    return class_of(script) is None and _godot.live_id(script) in _scripts.broken


def _update_placeholders(script: Any) -> None:
    if _is_broken(script):
        return  # they keep their values, so that saving the scene loses none
    exports = _exports(script)
    properties = [export.describe() for export in exports.values()]
    defaults = {name: export.default for name, export in exports.items()}
    for placeholder, script_id in list(_placeholders.items()):
        if script_id == _godot.live_id(script):
            _godot.update_placeholder(placeholder, properties, defaults)


class PythonScript:
    def _can_instantiate(self) -> bool:
        return (not _in_editor or _scripts.is_under_construction()) and not _is_broken(self)

    def _instance_create(self, node: object) -> int | None:
        return _scripts.create_instance(self, node)

    def _instance_has(self, node: Any) -> bool:
        return node.get_script() is self

    def _placeholder_instance_create(self, node: object) -> int:
        placeholder = _godot.create_placeholder(self, node)
        _placeholders[placeholder] = _godot.live_id(self)
        _update_placeholders(self)
        return placeholder

    def _placeholder_erased(self, placeholder: int) -> None:
        _placeholders.pop(placeholder, None)

    def _is_placeholder_fallback_enabled(self) -> bool:
        return _is_broken(self)

    def _update_exports(self) -> None:
        _update_placeholders(self)

    def _reload(self, keep_state: bool) -> int:
        """Only the editor reloads: in a game, live nodes and other modules hold the old class."""
        if _in_editor:
            _scripts.forget(self)
            _update_placeholders(self)
        return _ERR_PARSE_ERROR if _is_broken(self) else _OK

    def _is_valid(self) -> bool:
        return not _is_broken(self)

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

    def _has_method(self, name: str) -> bool:
        return name in _methods(self)

    def _get_method_info(self, name: str) -> dict[str, object]:
        return {"name": name} if name in _methods(self) else {}

    def _get_script_method_list(self) -> list[dict[str, object]]:
        return [{"name": name} for name in _methods(self)]

    def _has_script_signal(self, name: str) -> bool:
        return name in _signals(self)

    def _get_script_signal_list(self) -> list[object]:
        return [signal.describe() for signal in _signals(self).values()]

    def _get_script_property_list(self) -> list[object]:
        return [export.describe() for export in _exports(self).values()]

    def _has_property_default_value(self, name: str) -> bool:
        return name in _exports(self)

    def _get_property_default_value(self, name: str) -> object:
        export = _exports(self).get(name)
        return export and export.default

    def _get_member_line(self, name: str) -> int:
        return -1


class PythonLanguage:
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
        return {"result": lookup("ERR_UNAVAILABLE"), "type": 0}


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
