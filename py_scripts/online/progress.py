"""Bests, stars and statistics, both ways, a little at a time."""

import json
from collections.abc import Iterator
from itertools import islice

from py_scripts.core.document import of_type
from py_scripts.core.library import Library
from py_scripts.core.progress import RESULTS_KEPT, Progress
from py_scripts.core.text import InputError
from py_scripts.online.connection import Connection, Failure, OnlineError
from py_scripts.online.replies import Reply
from py_scripts.online.terms import LONGEST_PROGRESS, parse_progress

PARTS = ("records", "tallies", "results")
ROWS_A_STEP = 100


async def sync_progress(library: Library, connection: Connection) -> bool:
    """True if another device had something new."""
    sent = library.profile.progress.to_json()
    await connection.breathe()
    reply = await connection.call("POST", "/progress", lambda reply: reply, sent)
    await connection.breathe()
    if reply == sent:
        return False
    news = Progress()
    try:
        for piece in news_in(reply, sent):
            await connection.breathe()
            news.merge(parse_progress(piece))
    except InputError as error:
        raise OnlineError(Failure.BROKEN, str(error)) from error
    await connection.breathe()
    # A profile past its own limit would never open again.
    if len(json.dumps([sent, news.to_json()], separators=(",", ":"))) > LONGEST_PROGRESS * 3 // 2:
        raise OnlineError(Failure.BROKEN, "the progress is too large")
    await connection.breathe()
    library.profile.progress.merge(news)
    await connection.breathe()
    library.save_profile()
    return True


def news_in(reply: Reply, sent: Reply) -> Iterator[Reply]:
    """The rows that differ from those sent, as small progress documents."""
    for part in PARTS:
        rows = of_type(reply.get(part), dict, part).items()
        changed = iter([(key, row) for key, row in rows if row != sent[part].get(key)])
        while piece := dict(islice(changed, 1 if part == "results" else ROWS_A_STEP)):
            if any(len(of_type(row, list, part)) > RESULTS_KEPT for row in piece.values()):
                raise InputError(f"a game has at most {RESULTS_KEPT} results")
            yield {name: piece if name == part else {} for name in PARTS}
