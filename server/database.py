"""Transactions that behave alike on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from py_scripts.core.text import InputError

from . import sqlite_file
from .limits import unknown_player
from .sqlite_file import SqliteFile, UnavailableError
from .tables import metadata, players

MIGRATION_LOCK = 0x5155494E
# With these, a request that finds the database locked has its 503 within 5 seconds.
WAIT_SECONDS = 2  # for a lock in the database
POOL_SECONDS = 1  # for a free connection
TURN_SECONDS = 4  # behind this server's other writers to SQLite
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = create_engine(
            url,
            connect_args={"timeout": WAIT_SECONDS} if self.is_sqlite else {"connect_timeout": 4},
            pool_size=8,
            max_overflow=8,
            pool_timeout=POOL_SECONDS,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,
        )
        self._one_writer = threading.Lock()  # quicker than SQLite's own wait, which sleeps
        self._file = SqliteFile(self.engine, WAIT_SECONDS) if self.is_sqlite else None
        event.listen(self.engine, "connect", prepare_sqlite if self.is_sqlite else prepare_postgres)

    @staticmethod
    def open(address: str, folder: Path) -> "Database":
        """PostgreSQL if there is an address, else SQLite in the folder."""
        database = Database(postgres_url(address) if address else sqlite_url(folder))
        try:
            database.migrate()
        except DBAPIError as error:
            raise InputError(f"can't open the database: {error.orig}") from error
        except UnavailableError as error:
            raise InputError(f"can't open the database: {error}") from error
        except CommandError as error:
            raise InputError(f"the database is from a newer Quintet: {error}") from error
        return database

    def migrate(self, revision: str = "head") -> None:
        config = Config()
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        with self.writing() as db:
            if not self.is_sqlite:  # replicas may start together
                db.exec_driver_sql("SET LOCAL lock_timeout = 0")
                db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = db
            command.upgrade(config, revision)
        if self._file:
            self._file.remember()

    def check_health(self) -> None:
        """Raises unless a write could begin and every table can be read. It changes nothing."""
        with self.writing() as db:
            db.execute(select(*(select(table).exists() for table in metadata.tables.values())))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Sees the database as it was at one moment."""
        if self._file:
            self._file.check_in_place()
        with self.engine.connect() as db:
            if self.is_sqlite:
                db.exec_driver_sql("BEGIN")
            else:
                db.execution_options(isolation_level="REPEATABLE READ")
            yield db
            db.commit()  # a rollback would make psycopg forget its prepared statements

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """What was written is on disk when the block ends."""
        if self._file is None:
            with self.engine.begin() as db:
                yield db
            return
        if not self._one_writer.acquire(timeout=TURN_SECONDS):
            raise UnavailableError(f"a write waited {TURN_SECONDS} seconds for its turn")
        try:
            self._file.check_in_place()
            with self.engine.begin() as db:
                self._file.begin_writing(db)
                yield db
            self._file.check_in_place()
        finally:
            self._one_writer.release()

    @contextmanager
    def changing(self, player: int) -> Iterator[Connection]:
        """One player's changes take turns, on all replicas."""
        with self.writing() as db:
            if not lock_player(db, player):
                raise unknown_player()
            yield db


def lock_player(db: Connection, player: int) -> bool:
    locking = select(players.c.id).where(players.c.id == player).with_for_update()
    return db.scalar(locking) is not None


def upsert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def put(db: Connection, table: Table, **row: object) -> None:
    """Inserts the row, or replaces the one with its key."""
    rest = {name: value for name, value in row.items() if not table.c[name].primary_key}
    inserting = upsert(db, table).values(row)
    db.execute(inserting.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest))


def now() -> int:
    return int(time.time())


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def prepare_postgres(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.commit()


def sqlite_url(folder: Path) -> URL:
    sqlite_file.check_version()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't keep data in {folder}: {error.strerror}") from error
    return URL.create("sqlite", database=str(folder / sqlite_file.NAME))


def postgres_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise InputError("DATABASE_URL must be like postgresql://user:password@host/database")
    return url.set(drivername="postgresql+psycopg")
