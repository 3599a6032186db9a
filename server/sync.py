"""A player's progress and rounds in progress. Both only ever merge or grow."""

import json

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from py_scripts.core.progress import Progress
from py_scripts.core.save import Save, parse_save
from py_scripts.online.terms import LONGEST_PROGRESS, continues, mark_of, without_checkpoints

from . import limits
from .database import now_ms, put
from .limits import RefusalError
from .models import ListedRound, SavedRound, StoredRound
from .tables import progress, rounds

LISTED = (rounds.c.id, rounds.c.game, rounds.c.slot, rounds.c.mark)


def progress_of(db: Connection, player: int) -> Progress:
    text = db.scalar(select(progress.c.document).where(progress.c.player == player))
    return Progress() if text is None else Progress.from_json(json.loads(text))


def merge_progress(db: Connection, player: int, news: Progress) -> str:
    """Gives the merged progress, as JSON."""
    merged = progress_of(db, player)
    merged.merge(news)
    text = json.dumps(merged.to_json(), separators=(",", ":"))
    if len(text) > LONGEST_PROGRESS:
        raise RefusalError(413, f"a player's progress has at most {LONGEST_PROGRESS} characters")
    put(db, progress, player=player, document=text)
    return text


def is_open_for(player: int) -> ColumnElement[bool]:
    return (rounds.c.player == player) & (rounds.c.size > 0)


def open_rounds(db: Connection, player: int) -> list[ListedRound]:
    """The latest first, since a device may have room for only one."""
    latest = select(*LISTED).where(is_open_for(player)).order_by(rounds.c.changed_ms.desc())
    rows = db.execute(latest.limit(limits.OPEN_ROUNDS)).mappings()
    return [ListedRound.model_validate(row) for row in rows]


def saved_rounds(db: Connection, player: int, round_id: str | None = None) -> list[SavedRound]:
    owned = select(*LISTED, rounds.c.save).where(is_open_for(player))
    rows = db.execute(owned if round_id is None else owned.where(rounds.c.id == round_id))
    return [SavedRound.model_validate(row) for row in rows.mappings()]


def store_round(db: Connection, player: int, round_id: str, slot: str, save: Save) -> StoredRound:
    """A round's log can only grow. A new id joins a round of which it is another stage."""
    owned = select(rounds).where(rounds.c.player == player)
    known = db.execute(owned.where(rounds.c.id == round_id)).first()
    if known and not known.size:
        return StoredRound(outcome="closed", id=round_id, mark=known.mark)
    mark, opening = mark_of(save), mark_of(save, 0)
    alike = owned.where(is_open_for(player), rounds.c.opening == opening, rounds.c.slot == slot)
    for row in [known] if known else db.execute(alike).all():
        if continues(save, row.mark):
            return write_round(db, player, row.id, row.slot, save)
        if continues(parse_save(row.save), mark):
            return StoredRound(outcome="behind", id=row.id, mark=row.mark)
    if known:
        return StoredRound(outcome="diverged", id=round_id, mark=known.mark)
    return write_round(db, player, round_id, slot, save)


def write_round(db: Connection, player: int, round_id: str, slot: str, save: Save) -> StoredRound:
    text, mark = without_checkpoints(save), mark_of(save)
    sizes = select(func.count(), func.coalesce(func.sum(rounds.c.size), 0))
    others, size = db.execute(sizes.where(is_open_for(player), rounds.c.id != round_id)).one()
    if others >= limits.OPEN_ROUNDS or size + len(text) > limits.OPEN_ROUND_CHARACTERS:
        most = f"{limits.OPEN_ROUNDS} rounds in progress, of {limits.OPEN_ROUND_CHARACTERS}"
        raise RefusalError(413, f"a player has at most {most} characters in all")
    row = {"game": save.game, "slot": slot, "opening": mark_of(save, 0), "mark": mark}
    put(
        db,
        rounds,
        player=player,
        id=round_id,
        changed_ms=now_ms(),
        size=len(text),
        save=text,
        **row,
    )
    return StoredRound(outcome="stored", id=round_id, mark=mark)


def close_round(db: Connection, player: int, round_id: str, mark: str) -> bool:
    """Only at the mark that the device saw. Its row stays, to tell the other devices."""
    owned = rounds.c.player == player
    closing = update(rounds).where(owned, rounds.c.id == round_id, rounds.c.mark == mark)
    is_closed = db.execute(closing.values(size=0, save="", changed_ms=now_ms())).rowcount > 0
    closed = select(rounds.c.id).where(owned, rounds.c.size == 0)
    oldest = closed.order_by(rounds.c.changed_ms.desc()).offset(limits.CLOSED_ROUNDS)
    db.execute(delete(rounds).where(owned, rounds.c.id.in_(oldest)))
    return is_closed


def hand_over(db: Connection, player: int, heir: int) -> None:
    merge_progress(db, heir, progress_of(db, player))
    taken = select(rounds.c.id).where(rounds.c.player == heir).correlate(None)
    moving = update(rounds).where(rounds.c.player == player, rounds.c.id.not_in(taken))
    db.execute(moving.values(player=heir))
