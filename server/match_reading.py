"""Matches as each of their players sees them."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    func,
    or_,
    select,
)

from py_scripts.core.save import checksum

from . import limits
from .codes import in_fours
from .database import now_ms
from .limits import RefusalError
from .match_models import Match, MatchList, Tally
from .tables import match_tallies, matches, players

Stored = Row[Any]  # of the table `matches`

DAY_MS = 86_400_000
PLAYER = bindparam("player", type_=BigInteger)
FIRST, SECOND = players.alias("first"), players.alias("second")


def is_player_in(player: object) -> ColumnElement[bool]:
    return or_(matches.c.player_0 == player, matches.c.player_1 == player)


def is_expired() -> ColumnElement[bool]:
    return matches.c.changed_ms <= now_ms() - limits.MATCH_DAYS * DAY_MS


def seats_of(match: Stored) -> tuple[int | None, int | None]:
    return match.player_0, match.player_1


def is_open(match: Stored) -> bool:
    return match.player_1 is None and not match.is_over


def winner_of(match: Stored) -> int | None:
    if match.resigned is not None:
        return 1 - int(match.resigned)
    is_decided = match.is_over and match.boxes_0 != match.boxes_1
    return int(match.boxes_1 > match.boxes_0) if is_decided else None


def no_such_match() -> RefusalError:
    """A stranger can't tell another's match from none."""
    return RefusalError(404, "you have no such match")


def find(db: Connection, player: int, match_id: str, is_locked: bool = False) -> Stored:
    wanted = select(matches).where(matches.c.id == match_id, is_player_in(player), ~is_expired())
    match = db.execute(wanted.with_for_update() if is_locked else wanted).first()
    if match is None:
        raise no_such_match()
    return match


def with_names_and_tallies() -> Select[Any]:
    tallies = match_tallies.c
    is_pairs = (tallies.player == PLAYER) & is_player_in(tallies.friend)
    counts = (func.coalesce(tallies[name], 0).label(name) for name in Tally.model_fields)
    return (
        select(matches, FIRST.c.name.label("name_0"), SECOND.c.name.label("name_1"), *counts)
        .outerjoin(FIRST, FIRST.c.id == matches.c.player_0)
        .outerjoin(SECOND, SECOND.c.id == matches.c.player_1)
        .outerjoin(match_tallies, is_pairs)
        .where(is_player_in(PLAYER), matches.c.changed_ms > bindparam("oldest"))
        .order_by(matches.c.changed_ms.desc(), matches.c.id)
    )


EVERY = with_names_and_tallies()
ONE = EVERY.where(matches.c.id == bindparam("id"))
IN_PLAY = EVERY.where(~matches.c.is_over)
LATEST_FINISHED = EVERY.where(matches.c.is_over).limit(limits.LISTED_FINISHED_MATCHES)


def read(db: Connection, player: int, match_id: str) -> Match:
    for match in described(db, player, ONE, id=match_id):
        return match
    raise no_such_match()


def listed(db: Connection, player: int) -> MatchList:
    found = described(db, player, IN_PLAY) + described(db, player, LATEST_FINISHED)
    digest = checksum(MatchList(matches=found, digest="").model_dump_json())
    return MatchList(matches=found, digest=digest)


def matches_of(db: Connection, player: int) -> list[Match]:
    return described(db, player, EVERY)


def described(db: Connection, player: int, query: Select[Any], **values: str) -> list[Match]:
    life_ms = limits.MATCH_DAYS * DAY_MS
    return [
        Match(
            id=match.id,
            code=in_fours(match.code),
            rows=match.rows,
            cols=match.cols,
            status="over" if match.is_over else "open" if is_open(match) else "playing",
            you=seats_of(match).index(player),
            names=[match.name_0, match.name_1],
            moves=match.moves.split(),
            turn=match.turn,
            boxes=[match.boxes_0, match.boxes_1],
            winner=winner_of(match),
            resigned=match.resigned,
            rematch=match.rematch,
            tally=Tally(won=match.won, lost=match.lost, drawn=match.drawn),
            version=match.version,
            expires=(match.changed_ms + life_ms) // 1000,
        )
        for match in db.execute(query, {"player": player, "oldest": now_ms() - life_ms, **values})
    ]
