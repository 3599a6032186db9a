"""What the C side calls. Importing it is the last step of start-up."""

import sys

import _godot_importer

from godot import _language, _log, _tasks, _typed
from godot._classes import engine_class
from godot._log import report
from godot._members import (
    answer,
    get_member,
    member_type,
    method_list,
    property_list,
    set_member,
    text_of,
)
from godot._owners import owner_of
from godot._scripts import get_static, set_static

__all__ = [
    "answer",
    "call_virtual",
    "engine_class",
    "finish",
    "get_member",
    "get_static",
    "member_type",
    "method_list",
    "owner_of",
    "property_list",
    "report",
    "set_member",
    "set_static",
    "text_of",
]


def call_virtual(owner: str, name: str, arguments: tuple[object, ...]) -> object:
    return getattr(getattr(_language, owner), name)(*arguments)


def finish() -> None:
    _tasks.close_all()
    sys.stdout.close()
    sys.stderr.close()


_log.capture_output()
_godot_importer.extend_path()
_typed.install(engine_class("Object"))
engine_class("RefCounted").__await__ = _tasks.wait_for_function
if _godot_importer.in_editor:
    from godot import _editor

    _editor.prepare()
