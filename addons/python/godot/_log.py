"""Sends print(), stderr and uncaught exceptions to Godot's log."""

from __future__ import annotations

import io
import sys

import _godot

from godot._classes import lookup

_errors = 0


def error_count() -> int:
    """How many Python exceptions have gone uncaught."""
    return _errors


def report(error: BaseException) -> None:
    global _errors
    _errors += 1
    places = _places(error)
    ours = [place for place in places if place[1].startswith("res://")]
    function, file, line = (ours or places or [("", "", 0)])[-1]
    text = _describe(error, places).replace("\0", "\\0")
    _godot.print_error(text.encode(errors="backslashreplace").decode(), function, file, line)


def _places(error: BaseException) -> list[tuple[str, str, int]]:
    places = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        places.append((code.co_name, code.co_filename, step.tb_lineno or 0))
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        places.append(("<module>", error.filename, error.lineno or 0))
    return places


def _describe(error: BaseException, places: list[tuple[str, str, int]]) -> str:
    try:
        import traceback

        return "".join(traceback.format_exception(error)).rstrip()
    except ImportError:  # an export may leave out traceback, or a module that it needs
        lines = [f'  File "{file}", line {line}, in {name}' for name, file, line in places]
        summary = f"{type(error).__name__}: {error}"
        return "\n".join(["Traceback (most recent call last):", *lines, summary])


class _Stream(io.TextIOBase):
    """Passes on whole lines, since Godot ends each message with a newline."""

    encoding = "utf-8"

    def __init__(self, function: str) -> None:
        self._print = lookup(function)
        self._unfinished = ""

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        if newline:
            self._print(lines)
        return len(text)

    def close(self) -> None:
        if self._unfinished:
            self.write("\n")


def capture_output() -> None:
    sys.stdout, sys.stderr = _Stream("print"), _Stream("printerr")
    sys.unraisablehook = lambda lost: report(lost.exc_value or RuntimeError(lost.err_msg))
