"""Reading JSON that came from outside, within limits on size and nesting."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeVar

from py_scripts.core.text import Cause, InputError, damage

T = TypeVar("T")

DEEPEST = 8
LARGEST_NUMBER = 2**63 - 1
NOT_BRACKETS = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[^\[\]{}"]+', re.DOTALL)


def parse_document(text: str, name: str, longest: int) -> dict[str, Any]:
    if len(text) > longest:
        raise InputError("{name} has at most {most} characters", name=name, most=longest)
    if is_deeper(text, DEEPEST):
        raise InputError("{name} is nested more than {most} deep", name=name, most=DEEPEST)
    try:
        document = json.loads(text.lstrip("\ufeff"))
    except ValueError as error:
        cause = Cause("{name} is cut off or damaged", name=name)
        raise InputError(cause.in_place_of(f"{cause}: {error}")) from error
    return of_type(document, dict, name)


def is_deeper(text: str, deepest: int) -> bool:
    steps = (1 if bracket in "[{" else -1 for bracket in NOT_BRACKETS.sub("", text))
    return any(depth > deepest for depth in accumulate(steps))


def closed_off(text: str) -> str:
    """JSON that was cut off, ended after its last whole list or object."""
    closers: list[str] = []
    kept = text[: max(text.rfind("]"), text.rfind("}")) + 1]
    for bracket in NOT_BRACKETS.sub("", kept):
        if bracket in "[{":
            closers.append("]" if bracket == "[" else "}")
        elif closers:
            closers.pop()
    if not closers:
        raise InputError(damage("the text was not cut off"))
    return kept + "".join(reversed(closers))


def canonical(value: object) -> str:
    """One spelling for equal values, for checksums."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def joined(one: Any, other: Any) -> Any:
    """Merges two JSON values whose meaning is unknown, to the same result in any order.

    Objects merge by key, and lists of one length by item. Otherwise the larger value wins.
    """
    if isinstance(one, dict) and isinstance(other, dict):
        return one | other | {key: joined(one[key], other[key]) for key in one.keys() & other}
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return list(map(joined, one, other))
    return max(one, other, key=_size)


def _size(value: Any) -> tuple[int, Any]:
    kind = (type(None), bool, int, float, str, list, dict).index(type(value))
    return kind, len(value) if isinstance(value, list | dict) else value


def of_type(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind or not isinstance(value, kind):
        raise InputError(
            "{name} must be of type {kind}, not {found}",
            name=name,
            kind=kind.__name__,
            found=type(value).__name__,
        )
    if isinstance(value, int) and not 0 <= value <= LARGEST_NUMBER:
        raise InputError("{name} must be from 0 to {most}", name=name, most=LARGEST_NUMBER)
    return value


def row_of(value: object, kinds: Sequence[type], name: str) -> list[Any]:
    """A list with one item of each given type."""
    row = of_type(value, list, name)
    if len(row) != len(kinds):
        raise InputError(
            "{name} must have {wanted} items, not {count}",
            name=name,
            wanted=len(kinds),
            count=len(row),
        )
    each = _item_of(name)
    return [of_type(item, kind, each) for item, kind in zip(row, kinds, strict=True)]


@lru_cache(16, typed=True)  # a profile has thousands of rows
def _item_of(name: str) -> Cause:
    return Cause("an item of {name}", name=name)
