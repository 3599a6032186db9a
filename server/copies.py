"""Compressed copies of the web build's files, each made once."""

import gzip
import os
import threading
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import brotli

PACKED_ALREADY = (".br", ".gz", ".zip", ".png", ".jpg", ".webp", ".ogg", ".woff2")
LAG_SECONDS = 2  # copying a folder may give the compressed file a slightly earlier time


class Coding(NamedTuple):
    name: str
    suffix: str
    compress: Callable[[bytes], bytes]


# Brotli's best quality would take minutes on the engine, with a player waiting.
CODINGS = (
    Coding("br", ".br", lambda data: bytes(brotli.compress(data, quality=9, lgwin=24))),
    Coding("gzip", ".gz", lambda data: gzip.compress(data, 6, mtime=0)),
)


class Copies:
    def __init__(self, cache: Path) -> None:
        self._cache, self._one_at_a_time = cache, threading.Lock()

    def of(self, file: Path, coding: Coding) -> Path | None:
        """The build's own copy if it is fresh, else ours. None if there can be neither."""
        if file.suffix in PACKED_ALREADY:
            return None
        try:
            made, beside = file.stat(), file.with_name(file.name + coding.suffix)
            if beside.is_file() and beside.stat().st_mtime >= made.st_mtime - LAG_SECONDS:
                return beside
            stem = sha256(os.fsencode(file.resolve())).hexdigest()[:16]
            copy = self._cache / f"{stem}-{made.st_size}-{made.st_mtime_ns}{coding.suffix}"
            if not copy.exists():
                self._make(file, copy, coding, older=f"{stem}-*{coding.suffix}")
        except OSError:
            return None
        return copy

    def make_all(self, folder: Path) -> None:
        for coding in CODINGS:
            for file in filter(Path.is_file, folder.glob("[!.]*")):
                self.of(file, coding)

    def _make(self, file: Path, copy: Path, coding: Coding, older: str) -> None:
        with self._one_at_a_time:
            if copy.exists():
                return
            self._cache.mkdir(parents=True, exist_ok=True)
            for stale in set(self._cache.glob(older)) - {copy}:
                stale.unlink(missing_ok=True)
            partial = copy.with_suffix(f".{os.getpid()}")
            with partial.open("wb") as output:
                output.write(coding.compress(file.read_bytes()))
                output.flush()
                os.fsync(output.fileno())
            partial.replace(copy)
