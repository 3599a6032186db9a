"""Finds the node that a function or coroutine belongs to. Freeing that node ends it.

The owner follows from where the code is written, and never from who happened to call it.
"""

from __future__ import annotations

import sys

import _godot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any


def owner_of(function: Any) -> int:
    """The instance ID of a callable's node, or 0 if it has none."""
    while hasattr(function, "func") and hasattr(function, "keywords"):  # a functools.partial
        function = function.func
    if hasattr(function, "__self__"):
        target = function.__self__
        return _godot.node_id(target.get_object() if isinstance(target, _godot.Signal) else target)
    if not hasattr(function, "__code__"):
        return 0
    code = function.__code__
    if "self" not in code.co_freevars:
        return _author(code)
    try:
        return _godot.node_id(function.__closure__[code.co_freevars.index("self")].cell_contents)
    except ValueError:  # `self` is not assigned yet
        return 0


def owner_of_coroutine(coroutine: Any) -> int:
    frame = getattr(coroutine, "cr_frame", None)
    if frame is None:
        return 0
    names = frame.f_locals
    return _godot.node_id(names["self"]) if "self" in names else _author(frame.f_code)


def _author(code: CodeType) -> int:
    """The node in whose running method this lambda or inner function is written."""
    frame: FrameType | None = sys._getframe(1) if "<locals>" in code.co_qualname else None
    while frame:
        if any(constant is code for constant in frame.f_code.co_consts):
            return _godot.node_id(frame.f_locals.get("self"))
        frame = frame.f_back
    return 0
