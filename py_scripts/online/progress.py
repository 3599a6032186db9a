"""Bests, stars and statistics, both ways, a little at a time."""

import json
from collections.abc import Iterator
from itertools import islice

from py_scripts.core.document import of_type
from py_scripts.core.library import Library
from py_scripts.core.progress import PARTS, RESULTS_KEPT, Progress
from py_scripts.core.text import InputError
from py_scripts.online.connection import Connection, Failure, OnlineError
from py_scripts.online.digests import BUCKETS, ROWS_A_STEP, SUMS, Digests
from py_scripts.online.replies import Reply, text_in
from py_scripts.online.terms import LONGEST_PROGRESS, parse_progress

BUCKETS_A_REQUEST = 64
NO_SUCH_ROUTE = (404, 405)


async def sync_progress(
    library: Library, connection: Connection, digests: Digests | None = None
) -> bool:
    """True if another device had something new. Kept `digests` spare the next sync most work."""
    digests = digests or Digests()
    for _ in digests.follow(library.profile.progress):
        await connection.breathe()
    try:
        sums = await connection.call(
            "POST", "/progress/compare", read_sums, {"digest": digests.digest}
        )
    except OnlineError as error:
        if error.status not in NO_SUCH_ROUTE:
            raise
        return await exchange_all(library, connection, digests)
    differing, has_news = digests.differing(sums) if sums else [], False
    for first in range(0, len(differing), BUCKETS_A_REQUEST):
        buckets = differing[first : first + BUCKETS_A_REQUEST]
        body = {"buckets": buckets, "progress": (sent := digests.document(buckets))}
        reply = await connection.call("POST", "/progress/exchange", lambda reply: reply, body)
        has_news |= await take_news(library, connection, reply, sent, digests.size)
    return has_news


async def exchange_all(library: Library, connection: Connection, digests: Digests) -> bool:
    """The first release's server can only take all of the progress, and give all of it back."""
    sent = digests.document(range(BUCKETS))
    await connection.breathe()
    reply = await connection.call("POST", "/progress", lambda reply: reply, sent)
    return await take_news(library, connection, reply, sent, digests.size)


async def take_news(
    library: Library, connection: Connection, reply: Reply, sent: Reply, size: int
) -> bool:
    news = Progress()
    try:
        for piece in news_in(reply, sent):
            await connection.breathe()
            news.merge(parse_progress(piece))
    except InputError as error:
        raise OnlineError(Failure.BROKEN, str(error)) from error
    await connection.breathe()
    # A profile past its own limit would never open again.
    if size + len(json.dumps(news.to_json(), separators=(",", ":"))) > LONGEST_PROGRESS * 3 // 2:
        raise OnlineError(Failure.BROKEN, "the progress is too large")
    await connection.breathe()
    return library.add_progress(news)


def read_sums(reply: Reply) -> str:
    return text_in(reply, "sums", SUMS)


def news_in(reply: Reply, sent: Reply) -> Iterator[Reply]:
    """The rows that differ from those sent, as small progress documents."""
    nothing: Reply = {part: {} for part in PARTS}
    for part in PARTS:
        rows = of_type(reply.get(part), dict, part).items()
        changed = iter([(key, row) for key, row in rows if row != sent[part].get(key)])
        while piece := dict(islice(changed, 1 if part == "results" else ROWS_A_STEP)):
            if any(len(of_type(row, list, part)) > RESULTS_KEPT for row in piece.values()):
                raise InputError(f"a game has at most {RESULTS_KEPT} results")
            yield nothing | {part: piece}
    for name, section in reply.items():
        if name not in PARTS and section != sent.get(name):
            yield nothing | {name: section}
