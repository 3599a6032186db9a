"""Ranks without counting a board's rows.

Each board counts its entries by `score >> shift`, for each shift. The entries above a score are
then the higher buckets within each of its parent buckets: a few hundred rows for any board.
"""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, func, select, tuple_, union_all

from py_scripts.core.document import LARGEST_NUMBER

from .database import upsert
from .tables import score_counts as counts

STEP = 7
SHIFTS = (0, STEP, 2 * STEP, 3 * STEP)
SIBLINGS = (1 << STEP) - 1
ROWS_A_STATEMENT = 1_000

Bucket = tuple[str, int, int]

HIGHER = union_all(
    *(
        select(counts.c.entries).where(
            counts.c.board == bindparam("board"),
            counts.c.shift == shift,
            counts.c.bucket > bindparam(f"after_{shift}"),
            counts.c.bucket <= bindparam(f"last_{shift}"),
        )
        for shift in SHIFTS
    )
).subquery()
SUM_OF_HIGHER = select(func.sum(HIGHER.c.entries))
TOTAL = select(func.sum(counts.c.entries)).where(
    counts.c.board == bindparam("board"), counts.c.shift == SHIFTS[-1]
)


def rank_of(db: Connection, board: str, score: int) -> int:
    """Equal scores share a rank."""
    bounds: dict[str, object] = {"board": board}
    for shift in SHIFTS:
        bucket = bounds[f"after_{shift}"] = score >> shift
        bounds[f"last_{shift}"] = LARGEST_NUMBER if shift == SHIFTS[-1] else bucket | SIBLINGS
    return 1 + int(db.scalar(SUM_OF_HIGHER, bounds) or 0)


def entries_on(db: Connection, board: str) -> int:
    return int(db.scalar(TOTAL, {"board": board}) or 0)


def recount(db: Connection, changes: Iterable[tuple[str, int, int]]) -> None:
    """Takes (board, score, entries gained). Once a transaction: its order prevents deadlocks."""
    gains: Counter[Bucket] = Counter()
    for board, score, gain in changes:
        for shift in SHIFTS:
            gains[board, shift, score >> shift] += gain
    names, key = counts.c.keys(), list(counts.primary_key)
    changed = ((*bucket, gain) for bucket, gain in sorted(gains.items()) if gain)
    rows = [dict(zip(names, row, strict=True)) for row in changed]
    inserting = upsert(db, counts)
    total = {"entries": counts.c.entries + inserting.excluded.entries}
    adding = inserting.on_conflict_do_update(index_elements=key, set_=total).returning(*counts.c)
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        # As parameters: a statement with the rows in it would be compiled anew each time.
        after = db.execute(adding, rows[start : start + ROWS_A_STATEMENT])
        if empty := [row[:3] for row in after if row.entries == 0]:
            boards = counts.c.board.in_({board for board, _, _ in empty})
            db.execute(delete(counts).where(boards, tuple_(*key).in_(empty)))
