"""Which boards there are, and each player's best entry on them."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from py_scripts.core.daily import journey_mode, parse_day
from py_scripts.core.game import AnyGame
from py_scripts.core.options import JOURNEY_LENGTH, Choice, Option, Options, Value
from py_scripts.core.text import InputError
from py_scripts.core.versions import versioned, versions_of
from py_scripts.games import NAMES, find_game
from py_scripts.online.terms import UNRANKED, board_of

from . import ranks
from .database import put
from .models import BoardPage, Entry
from .tables import players, scores

RANKED = [name for name in NAMES if name not in UNRANKED]
MOST_LEVELS = 500
DATED_BOARD = re.compile(r"([a-z]+)-(?:daily|challenge)-(.{10})(?:-v[0-9]{1,6})?")

OWNED = select(scores.c.board, scores.c.score, scores.c.assisted, scores.c.posted_ms).where(
    scores.c.player == bindparam("player")
)
OWNED_ON_BOARD = OWNED.where(scores.c.board == bindparam("board"))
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
    every = (rules for name in RANKED for rules in versions_of(find_game(name)).values())
    boards = (board_of(rules.name, mode) for rules in every for mode in modes_of(rules))
    return list(dict.fromkeys(filter(None, boards)))


def modes_of(game: AnyGame) -> list[str]:
    declared = game.options_class.declared
    kinds = {key: it.kind for key, it in declared.items() if key not in Options.declared}
    kinds |= game.options
    every = product(*map(values_of, kinds.values()))
    modes = [game.mode(game.options_class(dict(zip(kinds, row, strict=True)))) for row in every]
    if game.puzzles():
        modes += map(journey_mode, range(1, JOURNEY_LENGTH + 1))
    return [versioned(mode, game.version) for mode in modes]


def values_of(option: Option) -> Sequence[Value]:
    if isinstance(option, Choice):
        return option.choices
    is_amount = option.high - option.low > MOST_LEVELS  # too many values to name a mode each
    return (option.default, option.high) if is_amount else range(option.low, option.high + 1)


def is_board(name: str) -> bool:
    dated = DATED_BOARD.fullmatch(name)
    try:
        return (
            bool(dated and dated[1] in RANKED and parse_day(dated[2])) or name in standing_boards()
        )
    except InputError:
        return False


def scores_of(db: Connection, player: int, board: str | None = None) -> list[Score]:
    rows = db.execute(OWNED_ON_BOARD if board else OWNED, {"player": player, "board": board})
    return [Score(*row) for row in rows]


def enter(db: Connection, player: int, score: Score) -> int:
    """Keeps the score if it is the player's best there, and gives the best."""
    changes = keep_if_best(db, player, score)
    ranks.recount(db, changes)
    return scores_of(db, player, score.board)[0].score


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
    return BoardPage(board=board, total=total, entries=entries, next_offset=following, me=me)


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
