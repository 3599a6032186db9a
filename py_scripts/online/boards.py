"""Requests for the views of a board, a day's standings and the best round of a challenge."""

import re
from typing import NamedTuple

from py_scripts.core.daily import challenge_mode
from py_scripts.core.document import of_type
from py_scripts.core.round import AnyRound
from py_scripts.core.save import Save, parse_save
from py_scripts.core.text import InputError
from py_scripts.online.arrival import rebuilt
from py_scripts.online.connection import (
    NO_SUCH_ROUTE,
    Connection,
    Failure,
    OnlineError,
    refusals_mean,
)
from py_scripts.online.replies import (
    Board,
    Entry,
    Reply,
    flag_in,
    number_in,
    read_board,
    read_entry,
    read_name,
    rows_in,
    text_in,
)
from py_scripts.online.terms import WORD, board_of


class View(NamedTuple):
    is_clean: bool = False
    is_week: bool = False
    group: int = 0  # 0 for everyone


class Ranking(NamedTuple):
    board: Board
    is_as_asked: bool  # the first release's server has no views, and gives the whole board


class Shown(NamedTuple):
    name: str
    score: int
    is_me: bool


class Standing(NamedTuple):
    """In one challenge."""

    total: int
    me: Entry | None
    beaten: int
    best: Shown | None  # of the rounds that their players show

    @property
    def percent(self) -> int | None:
        """Of the other players, those with a lower score. None if there is nobody to compare."""
        return 100 * self.beaten // (self.total - 1) if self.me and self.total > 1 else None

    @property
    def would_be_shown(self) -> bool:
        return self.me is not None and (self.best is None or self.me.score > self.best.score)


async def fetch_ranking(
    connection: Connection, game: str, mode: str, view: View, offset: int, limit: int
) -> Ranking:
    name = board_of(game, mode)
    if name is None or not re.fullmatch(WORD, name):
        raise OnlineError(Failure.REFUSED, f"{game} has no board for {mode}")
    path = f"/boards/{name}?offset={offset}&limit={limit}"
    path += "&clean=true" * view.is_clean + "&week=true" * view.is_week
    path += f"&group={view.group}" * bool(view.group)

    def read(reply: Reply) -> Ranking:
        return Ranking(read_board(reply), "view" in reply or not any(view))

    with refusals_mean({} if view.group else NO_SUCH_ROUTE):
        return await connection.call("GET", path, read)


async def fetch_standings(connection: Connection, day: str) -> dict[str, Standing]:
    """By game."""
    with refusals_mean(NO_SUCH_ROUTE):
        return await connection.call("GET", f"/challenges/{day}", read_standings)


async def fetch_best_round(connection: Connection, game: str, day: str) -> AnyRound:
    """It is played under the rules before it is given."""
    with refusals_mean({404: Failure.NOT_SHOWN}):
        save = await connection.call("GET", f"/challenges/{day}/{game}/best", read_save)
    try:
        played = await rebuilt(game, save, None, connection)
    except InputError as error:
        raise OnlineError(Failure.BROKEN, str(error)) from error
    if played.mode != challenge_mode(day):
        raise OnlineError(Failure.BROKEN, "the round is not that challenge")
    return played


def read_save(reply: Reply) -> Save:
    return parse_save(of_type(reply.get("save"), str, "save"))


def read_standings(reply: Reply) -> dict[str, Standing]:
    return {text_in(row, "game", WORD): read_standing(row) for row in rows_in(reply, "challenges")}


def read_standing(row: Reply) -> Standing:
    me, best = (row.get(key) and of_type(row[key], dict, key) for key in ("me", "best"))
    return Standing(
        number_in(row, "total"),
        read_entry(me) if me else None,
        number_in(row, "beaten"),
        Shown(read_name(best), number_in(best, "score"), flag_in(best, "is_me")) if best else None,
    )
