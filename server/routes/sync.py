import re
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from py_scripts.core.text import InputError, quoted
from py_scripts.online.terms import MARK, ROUND_ID, WORD, parse_progress

from .. import sync
from ..limits import RefusalError
from ..models import Done, ProgressDocument, RoundList, RoundUpload, SavedRound, StoredRound
from ..replay import read_save
from .context import Player, Server, Writer

router = APIRouter(tags=["sync"])

RoundId = Annotated[str, Path(pattern=ROUND_ID, description="Chosen at random by the device.")]


@router.post("/progress", response_model=ProgressDocument)
def merge_progress(body: ProgressDocument, server: Server, player: Writer) -> Response:
    """Merges a device's progress with the server's, and gives the result."""
    news = parse_progress(dict(body))
    with server.database.changing(player) as db:
        return Response(sync.merge_progress(db, player, news), media_type="application/json")


@router.get("/rounds")
def list_rounds(server: Server, player: Player) -> RoundList:
    """The rounds in progress, the latest first."""
    with server.database.reading() as db:
        return RoundList(rounds=sync.open_rounds(db, player))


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
