"""Which boards there are, and each player's best entry on them."""

import re
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from py_scripts.core.daily import parse_day
from py_scripts.core.text import InputError
from py_scripts.games import NAMES
from py_scripts.online.catalogue import modes_of as modes_of
from py_scripts.online.catalogue import ranked_modes
from py_scripts.online.catalogue import values_of as values_of
from py_scripts.online.terms import UNRANKED, board_of

from . import ranks
from .database import put, upsert
from .models import BoardPage, Entry
from .tables import members, players, scores
from .views import board_in, is_challenge, views_for

RANKED = [name for name in NAMES if name not in UNRANKED]
DATED_BOARD = re.compile(r"([a-z]+)-((?:daily|challenge)-(.{10}))(?:-v[0-9]{1,6})?")

OWNED = select(scores.c.board, scores.c.score, scores.c.assisted, scores.c.posted_ms).where(
    scores.c.player == bindparam("player")
)
OWNED_ON_BOARD = OWNED.where(scores.c.board == bindparam("board"))
OWNED_IN_VIEWS = OWNED.where(scores.c.board.in_(bindparam("views", expanding=True)))
NAME = select(players.c.name).where(players.c.id == bindparam("player"))
# The index alone finds a page, so the rows that it skips are never fetched.
PLACES = (
    select(scores.c.score, scores.c.posted_ms, scores.c.player)
    .where(scores.c.board == bindparam("board"))
    .order_by(scores.c.score.desc(), scores.c.posted_ms, scores.c.player)
    .offset(bindparam("offset"))
    .limit(bindparam("limit"))
    .subquery()
)
PAGE = select(
    PLACES,
    select(players.c.name).where(players.c.id == PLACES.c.player).scalar_subquery(),
    select(scores.c.assisted)
    .where(scores.c.player == PLACES.c.player, scores.c.board == bindparam("board"))
    .scalar_subquery(),
).order_by(PLACES.c.score.desc(), PLACES.c.posted_ms, PLACES.c.player)


class Score(NamedTuple):
    board: str
    score: int
    assisted: bool
    posted_ms: int

    def beats(self, other: "Score") -> bool:
        return (self.score, not self.assisted) > (other.score, not other.assisted)


@cache
def standing_boards() -> list[str]:
    """All but the dated ones."""
    return [f"{name}-{mode}" for name in NAMES for mode in ranked_modes(name)]


def is_board(name: str) -> bool:
    if not (dated := DATED_BOARD.fullmatch(name)):
        return name in standing_boards()
    game, mode, day = dated.groups()
    try:
        return bool(game in NAMES and board_of(game, mode) and parse_day(day))
    except InputError:
        return False


def scores_of(db: Connection, player: int, board: str | None = None) -> list[Score]:
    rows = db.execute(OWNED_ON_BOARD if board else OWNED, {"player": player, "board": board})
    return [Score(*row) for row in rows]


def enter(db: Connection, player: int, score: Score, is_clean: bool = False) -> int:
    """Keeps the score in each view where it is the player's best, and gives the board's best.

    A challenge keeps the first score: after it the player may watch the best round.
    """
    views = views_for(score.board, is_clean)
    rows = db.execute(OWNED_IN_VIEWS, {"player": player, "views": views})
    before = {row.board: Score(*row) for row in rows}
    best = before.get(score.board)
    if best and is_challenge(score.board):
        return best.score
    better = [view for view in views if view not in before or score.beats(before[view])]
    if better:
        inserting = upsert(db, scores)
        newer = {name: inserting.excluded[name] for name in Score._fields[1:]}
        db.execute(
            inserting.on_conflict_do_update(index_elements=list(scores.primary_key), set_=newer),
            [{**score._asdict(), "player": player, "board": view} for view in better],
        )
    replaced = [(view, before[view].score, -1) for view in better if view in before]
    ranks.recount(db, [*replaced, *((view, score.score, 1) for view in better)])
    return max(score.score, best.score if best else 0)


def withdraw(db: Connection, player: int, heir: int | None = None) -> None:
    """Takes a player off every board. An heir gets the entries that beat their own."""
    owned = scores_of(db, player)
    db.execute(delete(scores).where(scores.c.player == player))
    changes = [(score.board, score.score, -1) for score in owned]
    if heir is not None:
        changes += [change for score in owned for change in keep_if_best(db, heir, score)]
    ranks.recount(db, changes)


def keep_if_best(db: Connection, player: int, score: Score) -> list[tuple[str, int, int]]:
    """Gives the changes for `ranks.recount`."""
    before = scores_of(db, player, score.board)
    if before and not score.beats(before[0]):
        return []
    put(db, scores, player=player, **score._asdict())
    return [(score.board, score.score, 1), *((old.board, old.score, -1) for old in before)]


def page_of(db: Connection, board: str, offset: int, limit: int, player: int | None) -> BoardPage:
    total = ranks.entries_on(db, board)
    entries = entries_from(db, board, offset, limit, player) if offset < total else []
    following = offset + limit if offset + limit < total else None
    me = None if player is None else own_entry(db, board, player)
    name = board_in(board)
    return BoardPage(board=name, total=total, entries=entries, next_offset=following, me=me)


def group_page_of(
    db: Connection, board: str, offset: int, limit: int, player: int, group: int
) -> BoardPage:
    """A group is small, so all of it is read and ranked among itself."""
    in_group = select(members.c.player).where(members.c.group_id == group)
    rows = db.execute(
        select(scores, players.c.name)
        .join(players)
        .where(scores.c.board == board, scores.c.player.in_(in_group))
    ).all()
    entries = []
    for row in sorted(rows, key=lambda row: (-row.score, row.posted_ms, row.player)):
        rank = 1 + sum(other.score > row.score for other in rows)
        best = Score(board, row.score, row.assisted, row.posted_ms)
        entries.append(entry_of(best, rank, row.name, row.player == player))
    return BoardPage(
        board=board_in(board),
        total=len(entries),
        entries=entries[offset : offset + limit],
        next_offset=offset + limit if offset + limit < len(entries) else None,
        me=next((entry for entry in entries if entry.is_me), None),
    )


def entries_from(
    db: Connection, board: str, offset: int, limit: int, player: int | None
) -> list[Entry]:
    rows = db.execute(PAGE, {"board": board, "offset": offset, "limit": limit}).all()
    entries: list[Entry] = []
    for place, (score, posted_ms, owner, shown_name, is_assisted) in enumerate(rows, offset + 1):
        if entries:
            rank = entries[-1].rank if score == entries[-1].score else place
        else:
            rank = ranks.rank_of(db, board, score) if offset else 1
        best = Score(board, score, is_assisted, posted_ms)
        entries.append(entry_of(best, rank, shown_name, owner == player))
    return entries


def own_entry(db: Connection, board: str, player: int) -> Entry | None:
    for best in scores_of(db, player, board):
        name = db.execute(NAME, {"player": player}).scalar_one()
        return entry_of(best, ranks.rank_of(db, board, best.score), name, is_me=True)
    return None


def entry_of(best: Score, rank: int, name: str, is_me: bool) -> Entry:
    score, assisted, posted = best.score, best.assisted, best.posted_ms // 1000
    return Entry(rank=rank, name=name, score=score, assisted=assisted, posted=posted, is_me=is_me)
