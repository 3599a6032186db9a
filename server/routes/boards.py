from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.concurrency import run_in_threadpool

from py_scripts.core.text import quoted

from .. import accounts, boards, challenges, groups, ranks
from ..database import now_ms
from ..limits import LARGEST_ID, PAGE, SCORES, RefusalError, unknown_player
from ..models import BoardList, BoardPage, Done, Posted, Submission
from ..replay import Verdict
from ..views import view_of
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
        board, score, assisted, is_clean, save = verdict
        best = boards.enter(db, player, boards.Score(board, score, assisted, now_ms()), is_clean)
        if save and score == best:
            challenges.offer(db, player, board, score, save)
        clean = boards.own_entry(db, view_of(board, is_clean=True), player) if is_clean else None
        return Posted(
            board=board,
            score=score,
            rank=ranks.rank_of(db, board, best),
            best=best,
            assisted=assisted,
            clean_rank=clean.rank if clean else None,
        )


@router.get("/boards")
def list_boards() -> BoardList:
    return BoardList(boards=boards.standing_boards())


@router.get("/boards/{board}", openapi_extra=TOKEN_IS_OPTIONAL, response_model_exclude_unset=True)
def read_board(
    board: Annotated[str, Path(examples=["tentrix-fair"])],
    server: Server,
    bearer: Bearer,
    offset: Annotated[int, Query(ge=0, le=1_000_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=PAGE)] = 50,
    clean: Annotated[bool, Query(description="Only rounds without help, at a human pace.")] = False,
    week: Annotated[bool, Query(description="Only rounds posted since Monday, in UTC.")] = False,
    group: Annotated[int, Query(ge=0, le=LARGEST_ID, description="One of the bearer's.")] = 0,
) -> BoardPage:
    """A page of the best scores. With a bearer, also that player's own entry and rank."""
    if not boards.is_board(board):
        raise RefusalError(404, f"there is no board {quoted(board)}; /v1/boards lists them")
    with server.database.reading() as db:
        player = accounts.player_with(db, bearer.credentials) if bearer else None
        view = view_of(board, clean, week)
        if not group:
            page = boards.page_of(db, view, offset, limit, player)
        elif player is None:
            raise unknown_player()
        else:
            groups.check_member(db, group, player)
            page = boards.group_page_of(db, view, offset, limit, player, group)
    filters = {"clean": clean, "week": week, "group": group}
    asked = [name for name, is_on in filters.items() if is_on]
    return page.model_copy(update={"view": asked}) if asked else page


@router.get("/health", tags=["operation"])
def check_health(server: Server) -> Done:
    """200 while the database can be read and written."""
    server.database.check_health()
    return Done(done=True)
