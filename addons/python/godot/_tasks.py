"""Runs coroutines on signals: each `await` is a one-shot connection that resumes it."""

from __future__ import annotations

import _godot

from godot._classes import instantiate
from godot._log import report
from godot._owners import owner_of_coroutine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    Task = Coroutine[Any, Any, object]

_CONNECT_ONE_SHOT = 4

_waiting: set[Task] = set()
_abandoned: list[Task] = []


def start(coroutine: Task, owner: object = None) -> None:
    """Runs a coroutine to its first `await`. Freeing `owner` (or else its `self`) closes it."""
    if not hasattr(coroutine, "send"):
        raise TypeError(f"start() takes a coroutine, as in start(self.play()), not {coroutine!r}")
    owner_id = owner_of_coroutine(coroutine) if owner is None else _godot.live_id(owner)
    if owner is not None and not owner_id:
        coroutine.close()
        raise ReferenceError(f"the coroutine's owner is not a live node: {owner!r}")
    _Resume(coroutine, owner_id, None).begin()


def run(coroutine: Task, convert: Callable[[object], object]) -> object:
    """For a call from the engine: the result, or if it has to wait, a signal that will bring it."""
    results: list[object] = []
    messenger: Any = None

    def end(result: object) -> None:
        if messenger is None:
            results.append(convert(result))
        elif messenger.has_connections("completed"):
            messenger.emit_signal("completed", convert(result))

    _Resume(coroutine, owner_of_coroutine(coroutine), end).begin()
    if results:
        return results[0]
    messenger = instantiate("RefCounted")  # it lives as long as the coroutine
    messenger.add_user_signal("completed")
    return _godot.Signal(messenger, "completed")


def wait_for_function(state: Any) -> Generator[object, object, object]:
    """Makes awaitable what a GDScript function returns when it has to wait."""
    if not state.is_class("GDScriptFunctionState"):
        raise TypeError(f"only signals and coroutines can be awaited, not {state!r}")
    return (yield _godot.Signal(state, "completed"))


async def result_of(answer: Any) -> object:
    """GDScript's `await`: the result of a `call`, whether or not the function had to wait."""
    if isinstance(answer, _godot.Wrapper):
        return await answer if answer.is_class("GDScriptFunctionState") else answer  # type: ignore[attr-defined, misc]
    return await answer if hasattr(answer, "__await__") else answer


class _Resume:
    """Continues a coroutine once. If the engine drops it uncalled, the coroutine is closed."""

    def __init__(self, task: Task, owner_id: int, end: Callable[[object], None] | None) -> None:
        self.task: Task | None = task
        self.owner_id, self.end = owner_id, end
        _waiting.add(task)

    def begin(self) -> None:
        _godot.make_callable(self, self.owner_id).call()

    def __call__(self, *arguments: object) -> None:
        task, self.task = self.task, None
        if task not in _waiting:
            return
        _waiting.remove(task)
        try:
            awaited = task.send(arguments[0] if len(arguments) == 1 else arguments or None)
            while problem := _why_not_awaitable(awaited):
                awaited = task.throw(problem)
        except StopIteration as stop:
            result = stop.value
        except BaseException as error:
            result = None  # as in GDScript, whoever waits goes on
            report(error)
        else:
            resume = _godot.make_callable(_Resume(task, self.owner_id, self.end), self.owner_id)
            if resume.is_valid():
                awaited.connect(resume, _CONNECT_ONE_SHOT)
            return
        if self.end:
            self.end(result)

    def __del__(self) -> None:
        # Not at once: a destructor dropped us, and a `finally` might touch its half-freed object.
        if self.task in _waiting:
            _abandoned.append(self.task)
            if len(_abandoned) == 1:
                _godot.make_callable(_close_abandoned, 0).call_deferred()


def _why_not_awaitable(awaited: object) -> Exception | None:
    if not isinstance(awaited, _godot.Signal):
        return TypeError(f"only signals and coroutines can be awaited, not {awaited!r}")
    if awaited.get_object() is None:
        return ReferenceError("the awaited signal's object has been freed")
    return None


def _close(task: Task) -> None:
    _waiting.discard(task)
    try:
        task.close()
    except ReferenceError:
        pass  # its clean-up was for the node that is gone
    except Exception as error:
        report(error)


def _close_abandoned() -> None:
    while _abandoned:
        _close(_abandoned.pop())


def close_all() -> None:
    while _waiting:
        _close(next(iter(_waiting)))
