"""What can go wrong with SQLite's files while the server has them open."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import OperationalError

from py_scripts.core.text import InputError

NAME = "quintet.sqlite"
OLDEST_VERSION = (3, 35)  # the first with RETURNING
DAMAGED = "SQLite's file is damaged; restore a backup and start the server again"


class UnavailableError(Exception):
    """The text is for the server's log. Callers get a plain 503."""


class SqliteFile:
    def __init__(self, engine: Engine, wait_seconds: float) -> None:
        self._file, self._wait_ms = Path(str(engine.url.database)), round(wait_seconds * 1000)
        self._opened: dict[Path, int] = {}  # each file's inode
        self._is_damaged = self._was_locked = False
        event.listen(engine, "handle_error", self._note_damage)
        event.listen(engine, "engine_disposed", lambda _: self._opened.clear())

    def remember(self) -> None:
        """Notes which files are open. The pool's connections keep the write-ahead log in place."""
        files = self._file, self._file.with_name(f"{self._file.name}-wal")
        self._opened = {file: file.stat().st_ino for file in files if file.exists()}

    def check_in_place(self) -> None:
        """SQLite goes on writing to a deleted file, and all of that is lost when it closes."""
        for file, inode in self._opened.items():
            try:
                is_same = file.stat().st_ino == inode
            except OSError:
                is_same = False
            if not is_same:
                raise UnavailableError(f"{file} was deleted or replaced; start the server again")

    def begin_writing(self, db: Connection) -> None:
        """Only the first writer waits for another program's lock, or the waits would add up."""
        if self._is_damaged:
            raise UnavailableError(DAMAGED)
        was_locked = self._was_locked
        if was_locked:
            db.exec_driver_sql("PRAGMA busy_timeout=0")
        try:
            db.exec_driver_sql("BEGIN IMMEDIATE")
            self._was_locked = False
        except OperationalError:
            self._was_locked = True
            raise
        finally:
            if was_locked:
                db.exec_driver_sql(f"PRAGMA busy_timeout={self._wait_ms}")

    def _note_damage(self, context: ExceptionContext) -> None:
        code = getattr(context.original_exception, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self._is_damaged = True
            raise UnavailableError(f"{DAMAGED} ({context.original_exception})")


def check_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        found, needed = sqlite3.sqlite_version, ".".join(map(str, OLDEST_VERSION))
        raise InputError(
            f"this Python has SQLite {found}, and the server needs {needed} or newer."
            " Use a newer Python build, or set DATABASE_URL for PostgreSQL"
        )
