"""Where a player stands in a day's challenges, and the best rounds that are shown."""

from sqlalchemy import Connection, delete, select, update

from py_scripts.core.daily import challenge_mode, parse_day
from py_scripts.core.medals import outcome_of

from . import boards, limits, ranks, sync
from .database import now_ms, put
from .limits import RefusalError
from .models import BestRound, ShownRound, Standing
from .tables import players, shown_rounds

BEST_FIRST = shown_rounds.c.score.desc(), shown_rounds.c.posted_ms, shown_rounds.c.player


def board_for(game: str, day: str) -> str:
    return f"{game}-{challenge_mode(day)}"


def standing_in(db: Connection, game: str, day: str, player: int) -> Standing:
    board = board_for(game, day)
    total, me = ranks.entries_on(db, board), boards.own_entry(db, board, player)
    # Those who would rank above one point less are the player, the equals and the betters.
    beaten = total + 1 - ranks.rank_of(db, board, me.score - 1) if me and me.score else 0
    best = best_on(db, board, player)
    shown = best and ShownRound(name=best.name, score=best.score, is_me=best.is_me)
    return Standing(game=game, total=total, me=me, beaten=beaten, best=shown)


def round_to_watch(db: Connection, game: str, day: str, player: int) -> BestRound:
    """Only for a player whose own try that counts is over, even if it was given up."""
    board = board_for(game, day)
    if not (
        boards.scores_of(db, player, board)
        or outcome_of(sync.progress_of(db, player), game, parse_day(day)).is_tried
    ):
        raise RefusalError(403, "finish the challenge before you watch its best round")
    if (best := best_on(db, board, player)) is None:
        raise RefusalError(404, "nobody shows a round of this challenge yet")
    return best


def best_on(db: Connection, board: str, player: int) -> BestRound | None:
    shown = select(shown_rounds, players.c.name).join(players).where(shown_rounds.c.board == board)
    if (row := db.execute(shown.order_by(*BEST_FIRST).limit(1)).first()) is None:
        return None
    return BestRound(name=row.name, score=row.score, is_me=row.player == player, save=row.save)


def shows_rounds(db: Connection, player: int) -> bool | None:
    answer: bool | None = db.scalar(select(players.c.shows_rounds).where(players.c.id == player))
    return answer


def set_showing(db: Connection, player: int, is_on: bool) -> None:
    db.execute(update(players).where(players.c.id == player).values(shows_rounds=is_on))
    if not is_on:
        db.execute(delete(shown_rounds).where(shown_rounds.c.player == player))


def offer(db: Connection, player: int, board: str, score: int, save: str) -> None:
    """Keeps the round if its player has agreed, and it is among the board's best."""
    on_board = select(shown_rounds.c.player).where(shown_rounds.c.board == board)
    if not shows_rounds(db, player) or player in db.scalars(on_board).all():
        return
    put(db, shown_rounds, player=player, board=board, score=score, posted_ms=now_ms(), save=save)
    rest = db.scalars(on_board.order_by(*BEST_FIRST).offset(limits.SHOWN_ROUNDS)).all()
    # A row that another request holds is left for the next post, as waiting could deadlock.
    free = on_board.where(shown_rounds.c.player.in_(rest)).with_for_update(skip_locked=True)
    is_surplus = shown_rounds.c.board == board, shown_rounds.c.player.in_(db.scalars(free).all())
    db.execute(delete(shown_rounds).where(*is_surplus))


def rounds_shown_by(db: Connection, player: int) -> list[str]:
    return list(db.scalars(select(shown_rounds.c.save).where(shown_rounds.c.player == player)))
