"""A player's progress and rounds in progress. Both only ever merge or grow."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from py_scripts.core.progress import PARTS, Progress
from py_scripts.core.save import FIELD, Save, parse_save
from py_scripts.games import NAMES, find_game
from py_scripts.online.digests import UNKNOWN, bucket_of, digests_of
from py_scripts.online.terms import (
    LONGEST_PROGRESS,
    SLOT,
    continues,
    is_numbered,
    mark_of,
    without_checkpoints,
)

from . import limits
from .database import now_ms, put
from .limits import RefusalError
from .models import ListedRound, SavedRound, StoredRound
from .tables import progress, rounds

LISTED = (rounds.c.id, rounds.c.game, rounds.c.slot, rounds.c.mark)
SUMS_KEPT = 10_000
LONGEST_HEAD = 400  # of a save, up to the end of its options

_sums: dict[bytes, str] = {}  # by the hash of a progress document, so an idle sync parses nothing


def document_of(db: Connection, player: int) -> str:
    text = db.scalar(select(progress.c.document).where(progress.c.player == player))
    return text or as_text(Progress().to_json())


def progress_of(db: Connection, player: int) -> Progress:
    return Progress.from_json(json.loads(document_of(db, player)))


def sums_of(db: Connection, player: int) -> str:
    text = document_of(db, player)
    key = sha256(text.encode()).digest()
    if (sums := _sums.get(key)) is None:
        if len(_sums) >= SUMS_KEPT:
            _sums.clear()
        sums = _sums[key] = digests_of(Progress.from_json(json.loads(text))).sums
    return sums


def merge_progress(db: Connection, player: int, news: Progress) -> str:
    """Gives the merged progress, as JSON."""
    merged = progress_of(db, player)
    merged.merge(news)
    return write_progress(db, player, merged)


def exchange_progress(db: Connection, player: int, news: Progress, buckets: Sequence[int]) -> str:
    """Gives the merged rows of these buckets that differ from the device's, as JSON."""
    merged, wanted, lacking = progress_of(db, player), set(buckets), Progress()
    if not merged.take_news(news).is_empty:
        write_progress(db, player, merged)
    for part in (*PARTS, UNKNOWN):
        ours, theirs, rest = (getattr(each, part or "unknown") for each in (merged, news, lacking))
        for key, row in ours.items():
            if bucket_of(part, key) in wanted and row != theirs.get(key):
                rest[key] = row
    return as_text(lacking.to_json())


def write_progress(db: Connection, player: int, merged: Progress) -> str:
    text = as_text(merged.to_json())
    if len(text) > LONGEST_PROGRESS:
        raise RefusalError(413, f"a player's progress has at most {LONGEST_PROGRESS} characters")
    put(db, progress, player=player, document=text)
    return text


def as_text(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def is_open_for(player: int) -> ColumnElement[bool]:
    return (rounds.c.player == player) & (rounds.c.size > 0)


def open_rounds(db: Connection, player: int) -> list[ListedRound]:
    """The latest first, since a device may have room for only one."""
    latest = select(*LISTED).where(is_open_for(player)).order_by(rounds.c.changed_ms.desc())
    rows = db.execute(latest.limit(limits.OPEN_ROUNDS)).mappings()
    return [ListedRound.model_validate(row) for row in rows]


def first_release_rounds(db: Connection, player: int) -> list[ListedRound]:
    """That game refuses a list with a later kind of slot, and a round with a later option."""
    heads = select(rounds.c.id, func.substr(rounds.c.save, 1, LONGEST_HEAD))
    found = db.execute(heads.where(is_open_for(player)))
    later = {round_id for round_id, head in found if has_later_option(head)}
    listed = open_rounds(db, player)
    return [each for each in listed if re.fullmatch(SLOT, each.slot) and each.id not in later]


def has_later_option(head: str) -> bool:
    _, title, options, *_ = *head.split(FIELD), "", ""
    name, _, version = title.partition(" ")
    if name not in NAMES or version != "1":
        return False  # the game skips it, or asks for an update
    known = {"seed", "daily", *find_game(name).options}
    return any(pair.partition("=")[0] not in known for pair in options.split())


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
    if not make_room(db, player, round_id, len(text)):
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


def make_room(db: Connection, player: int, round_id: str, size: int) -> bool:
    """Forgets the dailies and levels that were played longest ago. Their devices keep them.

    They are not closed, which would make the devices drop them.
    """
    columns = select(rounds.c.id, rounds.c.slot, rounds.c.size).where(is_open_for(player))
    rows = db.execute(columns.order_by(rounds.c.changed_ms, rounds.c.slot)).all()
    others = [row for row in rows if row.id != round_id]
    excess = len(others) + 1 - limits.OPEN_ROUNDS
    excess_size = sum(row.size for row in others) + size - limits.OPEN_ROUND_CHARACTERS
    dropped = []
    for row in others:
        if (excess > 0 or excess_size > 0) and is_numbered(row.slot):
            dropped.append(row.id)
            excess, excess_size = excess - 1, excess_size - row.size
    is_open_already = len(others) < len(rows)
    if excess_size > 0 or (excess > 0 and not is_open_already):
        return False
    if dropped:
        db.execute(delete(rounds).where(rounds.c.player == player, rounds.c.id.in_(dropped)))
    return True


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
