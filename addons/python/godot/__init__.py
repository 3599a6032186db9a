"""Godot's API for Python scripts. Classes, singletons and constants are bound on first use."""

from __future__ import annotations

from _godot import live_id, logged_error_count, script_seconds
from _godot_importer import load_bundle

from godot import _classes
from godot._declarations import export, global_class, onready, signal
from godot._log import error_count
from godot._tasks import result_of, start

TYPE_CHECKING = False  # importing typing would double the time that Python takes to start
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "error_count",
    "export",
    "global_class",
    "is_instance_valid",
    "load",
    "load_bundle",
    "logged_error_count",
    "onready",
    "preload",
    "result_of",
    "script_seconds",
    "signal",
    "start",
]


def load(path: str, kind: type | None = None) -> Any:
    """The resource at `path`, which must be a `kind` if one is given."""
    loader = _classes.lookup("ResourceLoader")
    if not loader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}")
    resource = loader.load(path)
    if resource is None:
        raise OSError(f"Godot could not load {path}")
    if kind is not None and not isinstance(resource, kind):
        raise TypeError(f"{path} is a {type(resource).__name__}, not a {kind.__name__}")
    return resource


preload = load


def is_instance_valid(instance: object) -> bool:
    """Whether this is an engine object that has not been freed."""
    return live_id(instance) != 0


def __getattr__(name: str) -> Any:
    found = globals()[name] = _classes.lookup(name)
    return found
