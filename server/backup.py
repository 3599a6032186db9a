"""Backup and restore. A backup is a SQLite file, whichever database it came from or goes to."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.util import CommandError
from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from py_scripts.core.text import InputError

from .database import Database
from .sqlite_file import UnavailableError
from .tables import metadata, players

ROWS_AT_ONCE = 500


def back_up(database: Database, file: Path) -> str:
    """Copies one moment of a database that may be in use. An older one is not migrated."""
    if file.exists():
        raise InputError(f"{file} exists already; a backup never replaces a file")
    if not file.parent.is_dir():
        raise InputError(f"there is no folder {file.parent}")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        unfinished = Path(folder, file.name)
        with database.reading() as source, sqlite_at(unfinished) as copy:
            if (revision := revision_of(source)) is None:
                raise InputError("the database is not Quintet's, or no server has run on it")
            copy.migrate(revision)
            with copy.writing() as target:
                schema = MetaData()
                schema.reflect(target, only=lambda name, _: name != "alembic_version")
                copy_rows(source, target, schema.sorted_tables)
                count = players_in(target)
        unfinished.chmod(0o600)
        unfinished.rename(file)
    return f"Wrote {file}. Players: {count}."


def restore(database: Database, file: Path, may_replace: bool) -> str:
    """All or nothing. The file is left as it is; a copy of it is migrated."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(file, place := Path(folder, "backup.sqlite"))
        with sqlite_at(place) as backup:
            check_whole(backup, file)
            with backup.reading() as source, database.writing() as target:
                replace_all(source, target, may_replace)
                return f"Restored {file}. Players: {players_in(target)}."


def check_whole(backup: Database, file: Path) -> None:
    try:
        with backup.reading() as db:
            is_ours = revision_of(db) is not None
            is_whole = db.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        if is_ours and is_whole:
            return backup.migrate()
    except CommandError:
        raise InputError(f"{file} is from a newer Quintet") from None
    except (DBAPIError, UnavailableError):
        pass
    raise InputError(f"{file} is damaged, or is not a backup of Quintet's server")


def replace_all(source: Connection, target: Connection, may_replace: bool) -> None:
    tables, is_postgres = metadata.sorted_tables, target.dialect.name != "sqlite"
    if is_postgres:  # running replicas answer 503 meanwhile
        target.exec_driver_sql(f"LOCK TABLE {', '.join(table.name for table in tables)}")
    if (count := players_in(target)) and not may_replace:
        raise InputError(f"the database is in use (players: {count}); add --replace to lose them")
    for table in reversed(tables):
        target.execute(delete(table))
    copy_rows(source, target, tables)
    for table in tables if is_postgres else ():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            highest = func.greatest(
                func.nextval(sequence), select(func.max(column)).scalar_subquery()
            )
            target.execute(select(func.setval(sequence, highest)))


def copy_rows(source: Connection, target: Connection, tables: list[Table]) -> None:
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).mappings()
        for some in rows.partitions():
            target.execute(insert(table), [dict(row) for row in some])


def revision_of(db: Connection) -> str | None:
    return MigrationContext.configure(db).get_current_revision()


def players_in(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(players)).scalar_one()


@contextmanager
def sqlite_at(file: Path) -> Iterator[Database]:
    """Closing it folds its write-ahead log into the file."""
    database = Database(URL.create("sqlite", database=str(file)))
    try:
        yield database
    finally:
        database.engine.dispose()
