"""The host's commands for names and players. Each gives the line to print."""

from datetime import UTC, datetime

from sqlalchemy import Connection, Table, delete, select, update

from py_scripts.core.text import InputError, quoted

from . import accounts
from .database import Database, upsert
from .names import key_of
from .tables import barred_names, groups, players

MOST_LISTED = 20


def remove_name(database: Database, name: str) -> str:
    """Renames all who have it, and bars it."""
    with database.writing() as db:
        db.execute(upsert(db, barred_names).values(name=key_of(name)).on_conflict_do_nothing())
    counts = []
    for table, word in ((players, "Player"), (groups, "Group")):
        with database.reading() as db:
            found = named(db, table, name)
        for number, old_name in found.items():
            with database.writing() as db:
                row = update(table).where(table.c.id == number, table.c.name == old_name)
                db.execute(row.values(name=f"{word} {number}"))
        counts.append(f"{word.lower()}s renamed: {len(found)}")
    return f"Barred {quoted(name)}; {', '.join(counts)}."


def allow_name(database: Database, name: str) -> str:
    with database.writing() as db:
        if not db.execute(delete(barred_names).where(barred_names.c.name == key_of(name))).rowcount:
            raise InputError(f"{quoted(name)} is not barred")
    return f"{quoted(name)} can be taken again."


def remove_player(database: Database, name: str, number: int | None = None) -> str:
    """Names are not unique, so one that several have needs the player's number too."""
    with database.reading() as db:
        found = [each for each in named(db, players, name) if number in (None, each)]
        if not found:
            raise InputError(f"no player{f' {number}' * bool(number)} is named {quoted(name)}")
        if len(found) > 1:
            lines = "".join(f"\n  {summary_of(db, each)}" for each in found[:MOST_LISTED])
            raise InputError(f"{len(found)} players are named {quoted(name)}; add one of:{lines}")
    with database.changing(found[0]) as db:
        accounts.remove(db, found[0])
    return f"Removed player {found[0]}, {quoted(name)}, with all of their data."


def named(db: Connection, table: Table, name: str) -> dict[int, str]:
    key, rows = key_of(name), db.execute(select(table.c.id, table.c.name).order_by(table.c.id))
    return {row.id: row.name for row in rows if key_of(row.name) == key}


def summary_of(db: Connection, player: int) -> str:
    data = accounts.data_of(db, player)
    latest = sorted(data.scores, key=lambda score: -score.posted_ms)[:3]
    scores = ", ".join(f"{score.score} on {score.board}" for score in latest)
    joined = datetime.fromtimestamp(data.created, UTC).date()
    return f"--id {player}  joined {joined}; {scores or 'no scores'}"
