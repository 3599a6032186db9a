import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.concurrency import run_in_threadpool
from sqlalchemy.exc import SQLAlchemyError

from py_scripts.online.terms import DIGEST

from .. import match_reading, matches
from ..database import Database
from ..limits import LONGEST_WAIT_SECONDS, MATCH_GUESSES, NEW_MATCHES
from ..match_models import Match, MatchList, MatchMove, NewMatch
from ..match_news import News
from ..models import Code, Done
from ..sqlite_file import UnavailableError
from .context import Caller, Player, Server, Writer

SWEEP_SECONDS = 3_600
READERS = 4  # many who wake at once leave the other connections to other routes

Known = Annotated[str | None, Query(pattern=DIGEST, description="The last list's digest.")]
Wait = Annotated[int, Query(ge=0, le=LONGEST_WAIT_SECONDS, description="In seconds.")]


async def well_formed(match_id: str) -> str:
    if not re.fullmatch("[0-9a-f]{16}", match_id):
        raise match_reading.no_such_match()
    return match_id


MatchId = Annotated[str, Depends(well_formed)]


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.news = News(app.state.services.database)
    app.state.match_readers = asyncio.Semaphore(READERS)
    sweeper = asyncio.create_task(keep_sweeping(app.state.services.database))
    yield
    sweeper.cancel()
    app.state.news.close()


async def keep_sweeping(database: Database) -> None:
    """No route shows an expired match, so there is no hurry."""
    while True:
        with suppress(SQLAlchemyError, UnavailableError):
            await asyncio.to_thread(matches.sweep, database)
        await asyncio.sleep(SWEEP_SECONDS)


router = APIRouter(prefix="/matches", tags=["matches"], lifespan=lifespan)


@router.post("")
def create_match(body: NewMatch, server: Server, player: Player) -> Match:
    """Its maker is player 0, and may draw the first line before anyone joins."""
    server.rates.spend(NEW_MATCHES, player)
    with server.database.changing(player) as db:
        matches.check_room(db, player)
        return match_reading.read(db, player, matches.create(db, body.rows, body.cols, player))


@router.get("")
async def list_matches(
    request: Request, server: Server, player: Player, known: Known = None, wait: Wait = 0
) -> MatchList:
    """Those in play, then the latest finished. It waits up to `wait` for a list that is new."""
    news: News = request.app.state.news

    def read() -> MatchList:
        with server.database.reading() as db:
            return match_reading.listed(db, player)

    async def look() -> MatchList:
        async with request.app.state.match_readers:
            found = await run_in_threadpool(read)
        return MatchList(matches=[], digest=found.digest) if found.digest == known else found

    if not (known and wait):
        return await look()
    deadline = asyncio.get_running_loop().time() + wait
    with news.awaited_by(player) as bell:
        hanging_up = asyncio.create_task(request_ends(request))
        hanging_up.add_done_callback(lambda _: bell.set())
        try:
            while (found := await look()).digest == known and not news.is_closed:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await bell.wait()
                if hanging_up.done() or news.is_closed or not bell.is_set():
                    break
                bell.clear()
            return found
        finally:
            hanging_up.cancel()


async def request_ends(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


@router.post("/join")
def join_match(body: Code, server: Server, player: Player, caller: Caller) -> Match:
    """Seats the second player. A third gets 409."""
    server.rates.spend(MATCH_GUESSES, caller)
    with server.database.changing(player) as db:
        joined = match_reading.read(db, player, matches.join(db, player, body.code))
    server.rates.refund(MATCH_GUESSES, caller)
    return joined


@router.get("/{match_id}")
def read_match(match_id: MatchId, server: Server, player: Player) -> Match:
    """Only for its players."""
    with server.database.reading() as db:
        return match_reading.read(db, player, match_id)


@router.post("/{match_id}/moves")
def make_move(match_id: MatchId, body: MatchMove, server: Server, player: Writer) -> Match:
    """Sending it again changes nothing. A stale move, or one out of turn, gets 409."""
    with matches.changing(server.database, player, match_id) as (db, match):
        matches.move(db, match, player, body.move, body.after)
        return match_reading.read(db, player, match_id)


@router.post("/{match_id}/resign")
def resign_match(match_id: MatchId, server: Server, player: Writer) -> Done:
    """The other player wins. A match that nobody joined is deleted."""
    with matches.changing(server.database, player, match_id) as (db, match):
        matches.resign(db, match, player)
    return Done(done=True)


@router.post("/{match_id}/rematch")
def start_rematch(match_id: MatchId, server: Server, player: Player) -> Match:
    """The same two on the same board, with the seats swapped. Both get the same match."""
    server.rates.spend(NEW_MATCHES, player)
    with matches.changing(server.database, player, match_id) as (db, match):
        return match_reading.read(db, player, matches.rematch(db, match, player))
