"""The names that the host has removed, which no player or group can take again."""

from unicodedata import normalize

from sqlalchemy import Connection, select

from py_scripts.online.terms import BLANKS, JOINERS, is_blank

from .limits import RefusalError
from .tables import barred_names

UNSEEN = f" {JOINERS}{BLANKS}\u034f\ufe0e\ufe0f"


def key_of(name: str) -> str:
    """The same for names that differ only in case, width, spaces or signs that don't show."""
    signs = (sign for sign in normalize("NFKC", name).casefold() if sign not in UNSEEN)
    return "" if is_blank(name) else "".join(signs)


def check_allowed(db: Connection, name: str) -> None:
    if db.scalar(select(barred_names).where(barred_names.c.name == key_of(name))) is not None:
        raise RefusalError(403, "the server's host has removed this name; choose another")
