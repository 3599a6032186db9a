"""Text files that survive a kill at any moment, and are never overwritten when they look wrong."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path
from typing import TypeVar

from py_scripts.core.save import NewerVersionError
from py_scripts.core.text import InputError, damage, phrase

T = TypeVar("T")

LARGEST_FILE = 16_000_000
NEXT, PREVIOUS, ASIDE, TAKEN = ".next", ".previous", ".aside-", ".taken"
SET_ASIDE = re.compile(r"([^.]+\.[^.]+)(?:\.next|\.previous)?\.aside-[0-9]+")

Version = tuple[int, int, int] | None


class Trouble(Enum):
    RECOVERED = auto()  # a damaged file was set aside, and the copy before it opened
    DAMAGED = auto()  # set aside, with no good copy left
    NEWER = auto()  # set aside, since a later release wrote it
    UNWRITABLE = auto()
    TWO_WINDOWS = auto()  # another copy of the app had played in a slot; its round was moved


class UnwritableError(InputError):
    def __init__(self) -> None:
        super().__init__(phrase("The storage is full or read-only."))


class Store:
    """Writes NAME.next, renames NAME to NAME.previous, and then NAME.next to NAME."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.folder, self.report = folder, report
        self.times_set_aside = 0
        self._path = lru_cache(64)(folder.joinpath)  # making paths is much of a save's cost

    def has(self, name: str) -> bool:
        return self._path(name).is_file() or self._path(name + PREVIOUS).is_file()

    def names_in(self, folder: str) -> list[str]:
        """Each name that `has` a copy."""
        files = sorted({file.removesuffix(PREVIOUS) for file in self._files_in(folder)})
        return [f"{folder}/{name}" for name in files if name.count(".") == 1]

    def folders(self) -> list[str]:
        return sorted(name for name in self._files_in("") if "." not in name)

    def names_set_aside_in(self, folder: str) -> list[str]:
        found = (SET_ASIDE.fullmatch(file) for file in self._files_in(folder) if ASIDE in file)
        return sorted({f"{folder}/{name[1]}" for name in found if name})

    def write(self, name: str, text: str) -> bool:
        path, next_path = self._path(name), self._path(name + NEXT)
        try:
            is_first = not path.exists()
            if is_first:
                path.parent.mkdir(parents=True, exist_ok=True)
            next_path.write_bytes(text.encode())
            if not is_first:
                path.replace(self._path(name + PREVIOUS))
            next_path.replace(path)
        except OSError:
            self.report(Trouble.UNWRITABLE)
            return False
        return True

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """The newest copy that `parse` accepts."""
        trouble, found = None, None
        for copy in (name, name + NEXT, name + PREVIOUS):
            try:
                found = parse(self._text(copy))
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (InputError, OSError) as error:
                if copy.endswith(NEXT) and not isinstance(error, NewerVersionError):
                    continue  # a write that was cut short
                self._set_aside(copy)
                is_newer = isinstance(error, NewerVersionError)
                trouble = trouble or (Trouble.NEWER if is_newer else Trouble.DAMAGED)
        if trouble:
            is_recovered = trouble is Trouble.DAMAGED and found is not None
            self.report(Trouble.RECOVERED if is_recovered else trouble)
        return found

    def peek(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Like `read`, but sets nothing aside and tells the player nothing."""
        for copy in (name, name + NEXT, name + PREVIOUS):
            with suppress(InputError, OSError):
                return parse(self._text(copy))
        return None

    def reclaim(self, name: str, parse: Callable[[str], T], take: Callable[[T], bool]) -> None:
        """Offers each copy that was set aside and opens now, after an update say, until taken."""
        spare = [] if self._copies_aside(name) else self._copies_aside(name + PREVIOUS)
        for copy in (*self._copies_aside(name + NEXT), *self._copies_aside(name), *spare):
            with suppress(InputError, OSError):
                if not self.has(copy + TAKEN) and take(parse(self._text(copy))):
                    self.write(copy + TAKEN, "")

    def write_aside(self, name: str, text: str) -> bool:
        """Keeps a text that can't be opened yet where `reclaim` will find it."""
        copies = self._copies_aside(name)
        is_kept = any(self.peek(copy, str) == text for copy in copies)
        return is_kept or self.write(f"{name}{ASIDE}{len(copies) + 1}", text)

    def stamp(self, name: str) -> tuple[int, int] | None:
        """When the file was written, in nanoseconds since 1970, and its size."""
        version = self.version(name)
        return version[:2] if version else None

    def version(self, name: str) -> Version:
        """The stamp and the inode, which tells apart two writes in one tick of the clock."""
        try:
            status = self._path(name).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def identity(self) -> int:
        """A number that stays with this folder, and that a copy of it does not share."""
        if sys.platform == "emscripten":  # a browser numbers the files anew at each visit
            return 1
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            return self.folder.stat().st_ino % 2**63
        return 0

    def remove(self, name: str) -> None:
        try:
            # The old copies first, or a kill would bring one back.
            for copy in (name + PREVIOUS, name + NEXT, name):
                self._path(copy).unlink(missing_ok=True)
        except OSError:
            self.report(Trouble.UNWRITABLE)

    def erase(self, name: str) -> None:
        """Removes the copies that were set aside too."""
        for kind in (name, name + NEXT, name + PREVIOUS):
            for copy in reversed(self._copies_aside(kind)):
                self.remove(copy)
                self.remove(copy + TAKEN)
        self.remove(name)

    def _files_in(self, folder: str) -> list[str]:
        try:
            return os.listdir(self._path(folder))  # noqa: PTH208 (Path objects cost ten times more)
        except OSError:
            return []

    def _copies_aside(self, name: str) -> list[str]:
        return list(takewhile(self.has, (f"{name}{ASIDE}{number}" for number in count(1))))

    def _text(self, name: str) -> str:
        path = self._path(name)
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(damage(f"{name} is larger than {LARGEST_FILE} bytes"))
        return path.read_bytes().decode("utf-8-sig", errors="replace")

    def _set_aside(self, name: str) -> None:
        self.times_set_aside += 1
        places = (self._path(f"{name}{ASIDE}{number}") for number in count(1))
        try:
            self._path(name).rename(next(place for place in places if not place.exists()))
        except OSError:
            self.report(Trouble.UNWRITABLE)


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file of the player's choosing. On OSError, what was there before is intact."""
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".quintet-{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
