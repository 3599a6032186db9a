"""Finds where two copies of a player's progress differ, without sending either.

Each row falls into a bucket by its key, and each bucket has a checksum of its rows. Neither side
remembers anything about the other, so a restored server or a reinstalled game simply differs.
"""

import re
from binascii import crc32
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from py_scripts.core.document import canonical
from py_scripts.core.progress import PARTS, Progress
from py_scripts.core.save import checksum
from py_scripts.online.terms import PAIR, WORD, is_sound_section

BUCKETS = 256
SUMS = f"([0-9a-f]{{{8 * BUCKETS}}})?"
UNKNOWN = ""  # stands for the part of a section that a later release added; it is one row
ROWS_A_STEP = 100


class Row(NamedTuple):
    value: Any  # as JSON
    crc: int
    size: int


class Digests:
    """Holds only the rows that a server accepts, so that one bad name blocks no other row."""

    def __init__(self) -> None:
        self.buckets: list[dict[tuple[str, str], Row]] = [{} for _ in range(BUCKETS)]
        self.size = 0  # about that of the rows as JSON
        self._sums = [0] * BUCKETS
        self._seen: dict[str, dict[str, Any]] = {part: {} for part in (*PARTS, UNKNOWN)}

    @property
    def sums(self) -> str:
        return "".join(f"{total % 2**32:08x}" for total in self._sums)

    @property
    def digest(self) -> str:
        return checksum(self.sums)

    def follow(self, progress: Progress) -> Iterator[None]:
        """Takes in the rows that changed since the last call, a few at each step."""
        for part, seen in self._seen.items():
            rows = dict(getattr(progress, part or "unknown"))  # the player plays on meanwhile
            if rows == seen:
                continue
            for number, (key, value) in enumerate(rows.items()):
                if seen.get(key) is not value:
                    seen[key] = value
                    self._put(part, key, as_sent(part, key, value))
                if number % ROWS_A_STEP == 0:
                    yield

    def differing(self, sums: str) -> list[int]:
        mine = self.sums
        return [n for n in range(BUCKETS) if mine[8 * n : 8 * n + 8] != sums[8 * n : 8 * n + 8]]

    def document(self, buckets: Iterable[int]) -> dict[str, Any]:
        """The progress that is in these buckets, as JSON."""
        document: dict[str, Any] = {part: {} for part in PARTS}
        for bucket in buckets:
            for (part, key), row in self.buckets[bucket].items():
                (document[part] if part else document)[key] = row.value
        return document

    def _put(self, part: str, key: str, value: Any) -> None:
        bucket = bucket_of(part, key)
        if old := self.buckets[bucket].pop((part, key), None):
            self._sums[bucket] -= old.crc
            self.size -= old.size
        if value is not None:
            text = f"{part} {key} {value if part else canonical(value)}"
            row = self.buckets[bucket][part, key] = Row(value, crc32(text.encode()), len(text))
            self._sums[bucket] += row.crc
            self.size += row.size


def digests_of(progress: Progress) -> Digests:
    digests = Digests()
    for _ in digests.follow(progress):
        pass
    return digests


def bucket_of(part: str, key: str) -> int:
    return crc32(f"{part} {key}".encode(errors="replace")) % BUCKETS


def as_sent(part: str, key: str, value: Any) -> Any:
    """A row as JSON, or None if a server would refuse it."""
    if part == UNKNOWN:
        return value if is_sound_section(key, value) else None
    if part != "results":
        return list(value) if PAIR.fullmatch(key) else None
    word = re.compile(WORD).fullmatch
    return [list(r) for r in value if word(key) and word(r.mode) and word(r.status)] or None
