"""Changing a match of Dots & Boxes: seats, moves, resigning and the rematch."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import grid_of
from py_scripts.dots.rules.options import DotsOptions

from . import limits, match_tallies
from .codes import new_code, signs_in
from .database import Database, lock_player, now_ms
from .limits import RefusalError
from .match_news import announce
from .match_reading import Stored, find, is_expired, is_open, is_player_in, seats_of, winner_of
from .tables import matches


def create(db: Connection, rows: int, cols: int, first: int, second: int | None = None) -> str:
    """Gives the new match's id."""
    match_id = secrets.token_hex(8)
    start = {"moves": "", "turn": 0, "boxes_0": 0, "boxes_1": 0, "is_over": False, "version": 0}
    own = {"rows": rows, "cols": cols, "player_0": first, "player_1": second}
    adding = insert(matches).values(id=match_id, code=new_code(), changed_ms=now_ms())
    db.execute(adding.values(**start, **own))
    announce(db, (first, second))
    return match_id


def check_room(db: Connection, player: int, who: str = "a player") -> None:
    unfinished = select(func.count()).where(is_player_in(player), ~matches.c.is_over, ~is_expired())
    if (db.scalar(unfinished) or 0) >= limits.OPEN_MATCHES:
        cause = f"{who} has at most {limits.OPEN_MATCHES} matches in play; finish or resign one"
        raise RefusalError(403, cause)


def join(db: Connection, player: int, code: str) -> str:
    """Gives the match's id. Joining again changes nothing."""
    with_code = select(matches).where(matches.c.code == signs_in(code), ~is_expired())
    match = db.execute(with_code.with_for_update()).first()
    if match is None:
        raise RefusalError(404, "the code is wrong or expired")
    if is_open(match):
        if match.player_0 == player:
            raise RefusalError(409, "this is your own match; send its code to a friend")
        check_room(db, player)
        change(db, match, player_1=player)
        announce(db, [player])
    elif player not in seats_of(match):
        raise RefusalError(409, "the match already has two players")
    return str(match.id)


@contextmanager
def changing(database: Database, player: int, match_id: str) -> Iterator[tuple[Connection, Stored]]:
    """Locks the players in order and then the match, as deleting or merging a player does."""
    with database.writing() as db:
        for seated in sorted(filter(None, seats_of(find(db, player, match_id)))):
            lock_player(db, seated)
        yield db, find(db, player, match_id, is_locked=True)


def move(db: Connection, match: Stored, player: int, text: str, after: int) -> None:
    line, seat = GAME.parse_move(text), seats_of(match).index(player)
    lines = [int(each) for each in match.moves.split()]
    board = board_after(match, lines[:after])
    if after < len(lines) and (lines[after], board.turn) == (line, seat):
        return  # it was sent again
    if match.is_over:
        raise RefusalError(409, "the match is over")
    if after != len(lines):
        raise RefusalError(409, f"the match has {len(lines)} moves, not {after}")
    if board.turn != seat:
        raise RefusalError(409, "it is not your turn")
    board, _ = GAME.play(board, line)
    change(
        db,
        match,
        moves=" ".join(map(str, (*lines, line))),
        turn=board.turn,
        boxes_0=board.scores[0],
        boxes_1=board.scores[1],
        is_over=board.status != "playing",
    )


def resign(db: Connection, match: Stored, player: int) -> None:
    """An invitation that nobody took is withdrawn. A finished match stays as it is."""
    if is_open(match):
        discard(db, match)
    elif not match.is_over:
        change(db, match, is_over=True, resigned=seats_of(match).index(player))


def rematch(db: Connection, match: Stored, player: int) -> str:
    """Gives the next match's id, whichever of the two asks and however often."""
    first, second = seats_of(match)
    if not match.is_over:
        raise RefusalError(409, "the match is not over")
    if first is None or second is None:
        raise RefusalError(409, "the other player has left")
    if db.scalar(select(matches.c.id).where(matches.c.id == match.rematch, ~is_expired())):
        return str(match.rematch)
    for each in (first, second):
        check_room(db, each, "a player" if each == player else "the other player")
    following = create(db, match.rows, match.cols, second, first)
    change(db, match, rematch=following, changed_ms=match.changed_ms)
    return following


def withdraw(db: Connection, player: int, heir: int | None) -> None:
    """The seats go to the heir. With none they are emptied, which resigns a match in play."""
    owned = select(matches).where(is_player_in(player)).order_by(matches.c.id)
    for match in db.execute(owned.with_for_update()).all():
        seat = seats_of(match).index(player)
        if seats_of(match)[1 - seat] == heir:  # nobody is left, or one player has both seats
            discard(db, match)
            continue
        resigning = {} if heir or match.is_over else {"is_over": True, "resigned": seat}
        kept = {f"player_{seat}": heir, "changed_ms": match.changed_ms}
        change(db, match, **kept, **resigning)
    if heir:
        match_tallies.hand_over(db, player, heir)
    announce(db, (player, heir))


def sweep(database: Database) -> None:
    with database.writing() as db:
        old = select(matches.c.id).where(is_expired()).with_for_update(skip_locked=True)
        db.execute(delete(matches).where(matches.c.id.in_(old)))


def board_after(match: Stored, lines: list[int]) -> Board:
    board = Board(DotsOptions({"players": 2}), grid_of(match.rows, match.cols))
    for line in lines:
        board, _ = GAME.play(board, line)
    return board


def change(db: Connection, match: Stored, **values: Any) -> None:
    """Every change goes through here, so both players hear of it and an end is counted once."""
    values = {"version": match.version + 1, "changed_ms": now_ms()} | values
    updating = update(matches).where(matches.c.id == match.id).values(values)
    changed = db.execute(updating.returning(matches)).one()
    first, second = seats_of(changed)
    if changed.is_over and not match.is_over and first and second:
        match_tallies.count(db, (first, second), winner_of(changed))
    announce(db, seats_of(match))


def discard(db: Connection, match: Stored) -> None:
    db.execute(delete(matches).where(matches.c.id == match.id))
    announce(db, seats_of(match))
