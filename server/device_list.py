"""A player's devices, as the player sees them. A device's id is the start of its token's hash."""

from sqlalchemy import Connection, delete, func, select, update

from .codes import hashed
from .database import now
from .limits import RefusalError
from .models import Device
from .tables import devices

ID_LENGTH = 16
HOUR = 3_600
LAST_SEEN = func.coalesce(devices.c.seen, devices.c.created)


def devices_of(db: Connection, player: int, token: str = "") -> list[Device]:
    owned = select(devices).where(devices.c.player == player)
    return [
        Device(
            id=row.token_hash[:ID_LENGTH],
            kind=row.kind or "",
            linked=row.created,
            seen=row.seen or row.created,
            is_this=row.token_hash == hashed(token),
        )
        for row in db.execute(owned.order_by(devices.c.created, devices.c.token_hash))
    ]


def is_up_to_date(db: Connection, token: str, kind: str) -> bool:
    """So that most check-ins write nothing."""
    is_recent = devices.c.seen.between(now() - HOUR, now())
    same = devices.c.token_hash == hashed(token), devices.c.kind == kind, is_recent
    return db.scalar(select(devices.c.player).where(*same)) is not None


def note_seen(db: Connection, token: str, kind: str) -> None:
    this = update(devices).where(devices.c.token_hash == hashed(token))
    db.execute(this.values(kind=kind, seen=now()))


def remove(db: Connection, player: int, device: str) -> None:
    named = devices.c.player == player, func.substr(devices.c.token_hash, 1, ID_LENGTH) == device
    if not db.execute(delete(devices).where(*named)).rowcount:
        raise RefusalError(404, "the player has no such device")


def keep_latest(db: Connection, player: int, count: int) -> None:
    owned = select(devices.c.token_hash).where(devices.c.player == player)
    oldest = owned.order_by(LAST_SEEN.desc()).offset(count)
    db.execute(delete(devices).where(devices.c.token_hash.in_(oldest)))
