"""Thinking in slices, since the web has no threads.

A search is a generator that yields about every half millisecond and returns its answer. Its budget
counts nodes, never time, so that every device finds the same move.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Search: TypeAlias = Generator[None, None, T]


def finish(search: Search[T]) -> T:
    """Runs a search to its end at once."""
    try:
        while True:
            next(search)
    except StopIteration as done:
        answer: T = done.value
        return answer
