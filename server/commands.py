"""Runs one of the host's commands on the database, whether or not a server is using it."""

import argparse
import os

from alembic.util import CommandError
from sqlalchemy import exc

from py_scripts.core.text import InputError, whole_number

from . import backup, moderation, sqlite_file
from .database import Database, postgres_url, sqlite_url
from .limits import LARGEST_ID, RefusalError


def run(flags: argparse.Namespace) -> str:
    address, file = os.environ.get("DATABASE_URL", ""), flags.data / sqlite_file.NAME
    if not (address or file.exists() or flags.command == "restore"):
        raise InputError(f"there is no database at {file}; give --data, or set DATABASE_URL")
    if flags.command == "backup":
        database = Database(postgres_url(address) if address else sqlite_url(flags.data))
    else:
        database = Database.open(address, flags.data)
    try:
        return carry_out(flags, database)
    except exc.DBAPIError as error:
        raise InputError(f"the database failed: {error.orig}") from error
    except sqlite_file.UnavailableError as error:
        raise InputError(f"the database failed: {error}") from error
    except CommandError as error:
        raise InputError(f"the database is from a newer Quintet: {error}") from error
    except RefusalError as error:
        raise InputError("the player has just been deleted") from error
    finally:
        database.engine.dispose()


def carry_out(flags: argparse.Namespace, database: Database) -> str:
    match flags.command:
        case "backup":
            return backup.back_up(database, flags.file)
        case "restore":
            return backup.restore(database, flags.file, flags.replace)
        case "remove-name":
            return moderation.remove_name(database, flags.name)
        case "allow-name":
            return moderation.allow_name(database, flags.name)
    number = None if flags.id is None else whole_number(flags.id, "--id", 1, LARGEST_ID)
    return moderation.remove_player(database, flags.name, number)
