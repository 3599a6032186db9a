import re
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from py_scripts.core.save import checksum
from py_scripts.core.text import InputError, quoted
from py_scripts.online.terms import DIGEST, MARK, ROUND_ID, WORD, parse_progress

from .. import sync
from ..limits import RefusalError
from ..models import (
    Done,
    ProgressDigest,
    ProgressDocument,
    ProgressExchange,
    ProgressSums,
    RoundList,
    RoundUpload,
    SavedRound,
    StoredRound,
)
from ..replay import read_save
from .context import Player, Server, Writer

router = APIRouter(tags=["sync"])

RoundId = Annotated[str, Path(pattern=ROUND_ID, description="Chosen at random by the device.")]
KNOWN = (
    "The last list's digest, or 0. Without it, only rounds of the first release's kinds are listed."
)
Known = Annotated[str | None, Query(pattern=DIGEST, description=KNOWN)]


@router.post("/progress", response_model=ProgressDocument)
def merge_progress(body: ProgressDocument, server: Server, player: Writer) -> Response:
    """Merges a device's progress with the server's, and gives the result."""
    news = parse_progress(dict(body))
    with server.database.changing(player) as db:
        return Response(sync.merge_progress(db, player, news), media_type="application/json")


@router.post("/progress/compare")
def compare_progress(body: ProgressDigest, server: Server, player: Player) -> ProgressSums:
    """Tells a device which buckets of its progress differ from the server's."""
    with server.database.reading() as db:
        sums = sync.sums_of(db, player)
    return ProgressSums(sums="" if checksum(sums) == body.digest else sums)


@router.post("/progress/exchange", response_model=ProgressDocument)
def exchange_progress(body: ProgressExchange, server: Server, player: Writer) -> Response:
    """Merges a device's rows, and gives the rows of those buckets that the device lacks."""
    news = parse_progress(dict(body.progress))
    with server.database.changing(player) as db:
        lacking = sync.exchange_progress(db, player, news, body.buckets)
    return Response(lacking, media_type="application/json")


@router.get("/rounds", response_model_exclude_none=True)
def list_rounds(server: Server, player: Player, known: Known = None) -> RoundList:
    """The rounds in progress, the latest first."""
    with server.database.reading() as db:
        if known is None:
            return RoundList(rounds=sync.first_release_rounds(db, player))
        listed = sync.open_rounds(db, player)
    digest = checksum(" ".join(f"{each.id} {each.mark}" for each in listed))
    return RoundList(rounds=[] if digest == known else listed, digest=digest)


@router.get("/rounds/{round_id}")
def read_round(round_id: RoundId, server: Server, player: Player) -> SavedRound:
    with server.database.reading() as db:
        for saved in sync.saved_rounds(db, player, round_id):
            return saved
    raise RefusalError(404, "there is no such round in progress")


@router.put("/rounds/{round_id}")
def store_round(
    round_id: RoundId, body: RoundUpload, server: Server, player: Writer
) -> StoredRound:
    """Stores a round, or a later stage of it. It is the receiving device that replays it."""
    text = body.save.strip()
    if not (text.isascii() and text.isprintable()):
        raise InputError("a save is one line of ASCII")
    save = read_save(text)
    if not re.fullmatch(WORD, save.game):
        raise InputError(f"{quoted(save.game)} can't name a game")
    with server.database.changing(player) as db:
        return sync.store_round(db, player, round_id, body.slot, save)


@router.delete("/rounds/{round_id}")
def close_round(
    round_id: RoundId, mark: Annotated[str, Query(pattern=MARK)], server: Server, player: Writer
) -> Done:
    """Closes a finished or abandoned round. Not done if a device has played on past `mark`."""
    with server.database.changing(player) as db:
        return Done(done=sync.close_round(db, player, round_id, mark))
