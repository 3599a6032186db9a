"""Each pair's wins, losses and draws. They outlive the matches, with a row for each of the two."""

from sqlalchemy import Connection, select

from .database import upsert
from .match_models import FriendTally
from .tables import match_tallies, players


def count(db: Connection, pair: tuple[int, int], winner: int | None) -> None:
    add(db, *pair, won=int(winner == 0), lost=int(winner == 1), drawn=int(winner is None))


def add(db: Connection, player: int, friend: int, won: int, lost: int, drawn: int) -> None:
    for row in sorted([(player, friend, won, lost, drawn), (friend, player, lost, won, drawn)]):
        adding = upsert(db, match_tallies).values(row)
        sums = {n: match_tallies.c[n] + adding.excluded[n] for n in ("won", "lost", "drawn")}
        db.execute(adding.on_conflict_do_update(index_elements=["player", "friend"], set_=sums))


def hand_over(db: Connection, player: int, heir: int) -> None:
    """The player's own rows go when the player does."""
    owned = select(match_tallies).where(match_tallies.c.player == player)
    for row in db.execute(owned.where(match_tallies.c.friend != heir)).all():
        add(db, heir, row.friend, row.won, row.lost, row.drawn)


def tallies_of(db: Connection, player: int) -> list[FriendTally]:
    named = select(match_tallies, players.c.name).join(
        players, players.c.id == match_tallies.c.friend
    )
    return [
        FriendTally(friend=row.name, won=row.won, lost=row.lost, drawn=row.drawn)
        for row in db.execute(named.where(match_tallies.c.player == player).order_by("friend"))
    ]
