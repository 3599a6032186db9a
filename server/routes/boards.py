from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.concurrency import run_in_threadpool

from py_scripts.core.text import quoted

from .. import accounts, boards, ranks
from ..database import now_ms
from ..limits import PAGE, SCORES, RefusalError
from ..models import BoardList, BoardPage, Done, Posted, Submission
from ..replay import Verdict
from .context import TOKEN_IS_OPTIONAL, Bearer, Player, Server

router = APIRouter(tags=["boards"])


@router.post("/scores")
async def post_score(body: Submission, server: Server, player: Player) -> Posted:
    """Replays a finished round from its seed, and keeps the score if it is the player's best."""
    await run_in_threadpool(server.rates.spend, SCORES, player)
    verdict = await server.referee.verify(player, body.save)
    return await run_in_threadpool(keep_score, server, player, verdict)


def keep_score(server: Server, player: int, verdict: Verdict) -> Posted:
    with server.database.changing(player) as db:
        best = boards.enter(db, player, boards.Score(*verdict, now_ms()))
        return Posted(**verdict._asdict(), best=best, rank=ranks.rank_of(db, verdict.board, best))


@router.get("/boards")
def list_boards() -> BoardList:
    return BoardList(boards=boards.standing_boards())


@router.get("/boards/{board}", openapi_extra=TOKEN_IS_OPTIONAL)
def read_board(
    board: Annotated[str, Path(examples=["tentrix-fair"])],
    server: Server,
    bearer: Bearer,
    offset: Annotated[int, Query(ge=0, le=1_000_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=PAGE)] = 50,
) -> BoardPage:
    """A page of the best scores. With a bearer, also that player's own entry and rank."""
    if not boards.is_board(board):
        raise RefusalError(404, f"there is no board {quoted(board)}; /v1/boards lists them")
    with server.database.reading() as db:
        player = accounts.player_with(db, bearer.credentials) if bearer else None
        return boards.page_of(db, board, offset, limit, player)


@router.get("/health", tags=["operation"])
def check_health(server: Server) -> Done:
    """200 while the database can be read and written."""
    server.database.check_health()
    return Done(done=True)
