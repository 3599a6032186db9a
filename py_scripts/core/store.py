"""Text files that survive a kill at any moment, and are never overwritten when they look wrong."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path
from typing import TypeVar

from py_scripts.core.save import NewerVersionError
from py_scripts.core.text import InputError

T = TypeVar("T")

LARGEST_FILE = 16_000_000
NEXT, PREVIOUS, ASIDE, TAKEN = ".next", ".previous", ".aside-", ".taken"


class Trouble(Enum):
    RECOVERED = auto()  # a damaged file was set aside, and the copy before it opened
    DAMAGED = auto()  # set aside, with no good copy left
    NEWER = auto()  # set aside, since a later release wrote it
    UNWRITABLE = auto()


class Store:
    """Writes NAME.next, renames NAME to NAME.previous, and then NAME.next to NAME."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.folder, self._report = folder, report
        self._path = lru_cache(64)(folder.joinpath)  # making paths is much of a save's cost

    def has(self, name: str) -> bool:
        return self._path(name).is_file() or self._path(name + PREVIOUS).is_file()

    def names_in(self, folder: str) -> list[str]:
        """Each name that `has` a copy."""
        try:
            files = sorted(
                {path.name.removesuffix(PREVIOUS) for path in self._path(folder).iterdir()}
            )
        except OSError:
            return []
        return [f"{folder}/{name}" for name in files if name.count(".") == 1]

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
            self._report(Trouble.UNWRITABLE)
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
            self._report(Trouble.RECOVERED if is_recovered else trouble)
        return found

    def reclaim(self, name: str, parse: Callable[[str], T], take: Callable[[T], bool]) -> None:
        """Offers each copy that was set aside and opens now, after an update say, until taken."""
        for copy in takewhile(self.has, (f"{name}{ASIDE}{number}" for number in count(1))):
            with suppress(InputError, OSError):
                if not self.has(copy + TAKEN) and take(parse(self._text(copy))):
                    self.write(copy + TAKEN, "")

    def stamp(self, name: str) -> tuple[int, int] | None:
        """Changes when the file is written."""
        try:
            status = self._path(name).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def remove(self, name: str) -> None:
        try:
            # The old copies first, or a kill would bring one back.
            for copy in (name + PREVIOUS, name + NEXT, name):
                self._path(copy).unlink(missing_ok=True)
        except OSError:
            self._report(Trouble.UNWRITABLE)

    def _text(self, name: str) -> str:
        path = self._path(name)
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"{name} is larger than {LARGEST_FILE} bytes")
        return path.read_bytes().decode("utf-8-sig", errors="replace")

    def _set_aside(self, name: str) -> None:
        places = (self._path(f"{name}{ASIDE}{number}") for number in count(1))
        try:
            self._path(name).rename(next(place for place in places if not place.exists()))
        except OSError:
            self._report(Trouble.UNWRITABLE)
