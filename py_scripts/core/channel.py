"""Tells whoever listens, without knowing who they are. It is a signal that needs no engine."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Channel(Generic[T]):
    def __init__(self) -> None:
        self._listeners: tuple[Callable[[T], object], ...] = ()

    def listen(self, listener: Callable[[T], object]) -> None:
        self._listeners += (listener,)

    def send(self, message: T) -> None:
        for listener in self._listeners:
            listener(message)

    def close(self) -> None:
        """Drops every listener."""
        self._listeners = ()
