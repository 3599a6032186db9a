"""The server's replies as values. Each reader raises InputError for anything unexpected."""

import re
from typing import Any, NamedTuple, get_args

from py_scripts.core.document import of_type
from py_scripts.core.text import InputError, quoted
from py_scripts.online.terms import ANY_SLOT, LONGEST_NAME, MARK, ROUND_ID, WORD, Outcome, printable

Reply = dict[str, Any]

TOKEN = r"[A-Za-z0-9_-]{20,200}"
CODE = r"[A-Z0-9-]{4,40}"
MOST_ROWS = 200


class Account(NamedTuple):
    token: str
    name: str


class LinkCode(NamedTuple):
    code: str  # like 7KQ2-M9XD
    seconds: int


class Posted(NamedTuple):
    board: str
    score: int
    best: int
    rank: int  # of the player's best
    clean_rank: int | None = None  # in the clean view, if this round is clean


class Entry(NamedTuple):
    rank: int
    name: str  # typed by a stranger: show it as plain text, untranslated
    score: int
    is_assisted: bool
    is_me: bool


class Board(NamedTuple):
    entries: list[Entry]
    total: int
    me: Entry | None


class Listed(NamedTuple):
    id: str
    game: str
    slot: str
    mark: str


class Stored(NamedTuple):
    outcome: Outcome
    id: str
    mark: str


def read_account(reply: Reply) -> Account:
    return Account(text_in(reply, "token", TOKEN), read_name(reply))


def read_name(reply: Reply) -> str:
    return printable(of_type(reply.get("name"), str, "name")[:LONGEST_NAME])


def read_link_code(reply: Reply) -> LinkCode:
    return LinkCode(text_in(reply, "code", CODE), number_in(reply, "seconds"))


def read_posted(reply: Reply) -> Posted:
    score, best, rank = (number_in(reply, key) for key in ("score", "best", "rank"))
    clean_rank = None if reply.get("clean_rank") is None else number_in(reply, "clean_rank")
    return Posted(text_in(reply, "board", WORD), score, best, rank, clean_rank)


def read_board(reply: Reply) -> Board:
    me = None if reply.get("me") is None else read_entry(of_type(reply["me"], dict, "me"))
    return Board(list(map(read_entry, rows_in(reply, "entries"))), number_in(reply, "total"), me)


def read_entry(row: Reply) -> Entry:
    flags = (of_type(row.get(key), bool, key) for key in ("assisted", "is_me"))
    return Entry(number_in(row, "rank"), read_name(row), number_in(row, "score"), *flags)


def read_listing(reply: Reply) -> dict[str, Listed]:
    forms = {"id": ROUND_ID, "game": WORD, "slot": ANY_SLOT, "mark": MARK}
    rows = rows_in(reply, "rounds")
    listing = (Listed(*(text_in(row, key, form) for key, form in forms.items())) for row in rows)
    return {listed.id: listed for listed in listing}


def read_stored(reply: Reply) -> Stored:
    outcome: Any = text_in(reply, "outcome", "|".join(get_args(Outcome)))
    return Stored(outcome, text_in(reply, "id", ROUND_ID), text_in(reply, "mark", MARK))


def read_done(reply: Reply) -> bool:
    return of_type(reply.get("done"), bool, "done")


def text_in(reply: Reply, key: str, form: str) -> str:
    text = of_type(reply.get(key), str, key)
    if not re.fullmatch(form, text):
        raise InputError(f"{key} can't be {quoted(text)}")
    return text


def number_in(reply: Reply, key: str) -> int:
    return of_type(reply.get(key), int, key)


def flag_in(reply: Reply, key: str) -> bool:
    return of_type(reply.get(key), bool, key)


def rows_in(reply: Reply, key: str) -> list[Reply]:
    rows = of_type(reply.get(key), list, key)
    if len(rows) > MOST_ROWS:
        raise InputError(f"{key} has more than {MOST_ROWS} items")
    return [of_type(row, dict, f"an item of {key}") for row in rows]
