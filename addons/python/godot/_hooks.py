"""What the C side calls. Importing it is the last step of start-up."""

import sys

import _godot_importer

from godot import _language, _log, _tasks
from godot._classes import engine_class
from godot._log import report
from godot._owners import owner_of
from godot._tasks import start

__all__ = ["call_virtual", "engine_class", "finish", "owner_of", "report", "start"]


def call_virtual(owner: str, name: str, arguments: tuple[object, ...]) -> object:
    return getattr(getattr(_language, owner), name)(*arguments)


def finish() -> None:
    _tasks.close_all()
    sys.stdout.close()
    sys.stderr.close()


_log.capture_output()
_godot_importer.extend_path()
