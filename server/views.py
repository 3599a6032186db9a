"""The views of a board: its clean rounds, this week's, and this week's clean ones.

Each view keeps every player's best under a name of its own, such as `week02973/clean/tentrix-fair`,
so it is ranked as quickly as the board itself.
"""

from sqlalchemy import Table, delete, select, tuple_

from .database import Database, now
from .tables import score_counts, scores

WEEK_SECONDS, FIRST_MONDAY = 7 * 86_400, 4 * 86_400
ROWS_A_SWEEP = 2_000  # in one transaction, so that no post waits long


def this_week() -> str:
    """Weeks begin on Monday in UTC. Their names sort in order."""
    return f"week{(now() - FIRST_MONDAY) // WEEK_SECONDS:05}"


def view_of(board: str, is_clean: bool = False, is_week: bool = False) -> str:
    """A board of one date has no weeks."""
    is_dated = "-daily-" in board or is_challenge(board)
    return f"{this_week()}/" * (is_week and not is_dated) + "clean/" * is_clean + board


def views_for(board: str, is_clean: bool) -> list[str]:
    """All that a round counts in, the board itself first."""
    every = (view_of(board, clean, week) for clean in (False, is_clean) for week in (False, True))
    return list(dict.fromkeys(every))


def is_challenge(board: str) -> bool:
    return "-challenge-" in board


def is_view(name: str) -> bool:
    return "/" in name


def board_in(view: str) -> str:
    return view.rpartition("/")[2]


def sweep(database: Database) -> None:
    """Drops the weeks that are over."""
    for table in (scores, score_counts):
        while drop_some(database, table):
            pass


def drop_some(database: Database, table: Table) -> bool:
    key = list(table.primary_key)
    past = select(*key).where(table.c.board > "week00000", table.c.board < this_week())
    with database.writing() as db:
        some = past.limit(ROWS_A_SWEEP).with_for_update(skip_locked=True)
        return db.execute(delete(table).where(tuple_(*key).in_(some))).rowcount > 0
