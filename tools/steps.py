"""Work that is done once. A step is stamped only when it ends, so an interrupted one runs again."""

import hashlib
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tools.paths import TOOLCHAIN
from tools.shell import say

STATE = TOOLCHAIN / "steps"


def step(
    name: str,
    message: str,
    work: Callable[[], object],
    *,
    key: str,
    makes: Iterable[Path] = (),
    folder: Path | None = None,
) -> None:
    """Does the work unless it was done with this key, and what it makes is still there.

    The stamp goes in `folder`, or else with the toolchain.
    """
    stamp, outputs = (folder or STATE) / f"{name}.done", list(makes)
    key = f"{TOOLCHAIN}\n{key}"  # installed programs hold absolute paths, so a move redoes them

    def is_done() -> bool:
        return _read(stamp) == key and all(output.exists() for output in outputs)

    if is_done():
        return
    with locked(name, folder):
        if not is_done():
            say(f"{message}...")
            stamp.unlink(missing_ok=True)
            work()
            stamp.write_text(key, encoding="utf-8")


def _read(stamp: Path) -> str | None:
    try:
        return stamp.read_text(encoding="utf-8")
    except FileNotFoundError:
        return None


@contextmanager
def locked(name: str, folder: Path | None = None) -> Iterator[None]:
    """Keeps other processes out. The system drops the lock of a process that is killed."""
    folder = folder or STATE
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{name}.lock").open("w") as file:
        if not _try_lock(file):
            say(f"Waiting for another run.py ({name})...")
            while not _try_lock(file):
                time.sleep(0.1)
        yield


def _try_lock(file: IO[str]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def fingerprint(files: Iterable[Path]) -> str:
    """Changes when one of the files is added, removed or written."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, files)):
        status = file.stat()
        digest.update(f"{file} {status.st_size} {status.st_mtime_ns}\n".encode())
    return digest.hexdigest()


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
