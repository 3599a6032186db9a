from typing import Annotated

from fastapi import APIRouter, Path

from py_scripts.core.daily import parse_day
from py_scripts.core.text import quoted
from py_scripts.games import puzzle_games

from .. import challenges
from ..limits import RefusalError
from ..models import BestRound, Showing, Standings
from .context import Player, Server, Writer

router = APIRouter(tags=["challenges"])

Day = Annotated[str, Path(examples=["2026-12-25"])]


@router.get("/challenges/{day}")
def read_standings(day: Day, server: Server, player: Player) -> Standings:
    """Where the player stands in each of a day's challenges."""
    parse_day(day, "the day")
    with server.database.reading() as db:
        each = [challenges.standing_in(db, game, day, player) for game in puzzle_games()]
    return Standings(challenges=each)


@router.get("/challenges/{day}/{game}/best")
def read_best_round(
    day: Day, game: Annotated[str, Path(examples=["dots"])], server: Server, player: Writer
) -> BestRound:
    """The best round that its player shows. Only for those who have had their own try."""
    parse_day(day, "the day")
    if game not in puzzle_games():
        raise RefusalError(404, f"{quoted(game)} has no challenges")
    with server.database.reading() as db:
        return challenges.round_to_watch(db, game, day, player)


@router.put("/me/showing")
def set_showing(body: Showing, server: Server, player: Writer) -> Showing:
    """From now on, the challenges that the player posts may be watched. False deletes them."""
    with server.database.changing(player) as db:
        challenges.set_showing(db, player, body.shows_rounds)
    return body
