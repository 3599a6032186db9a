"""Anonymous players, their devices' tokens, and the codes that link devices."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from . import boards, limits, sync
from .database import lock_player, now, put
from .limits import RefusalError
from .models import Account, LinkCode, PlayerData, ScoreData
from .tables import devices, link_codes, players

CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L
CODE_LENGTH = 8
HOLDER = select(devices.c.player).where(devices.c.token_hash == bindparam("token_hash"))


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def player_with(db: Connection, token: str) -> int | None:
    player = db.scalar(HOLDER, {"token_hash": hashed(token)})
    return None if player is None else int(player)


def name_of(db: Connection, player: int) -> str:
    name: str | None = db.scalar(boards.NAME, {"player": player})
    if name is None:
        raise limits.unknown_player()
    return name


def create(db: Connection, name: str) -> Account:
    creating = insert(players).values(name=name, created=now()).returning(players.c.id)
    return add_device(db, db.execute(creating).scalar_one())


def rename(db: Connection, player: int, name: str) -> None:
    db.execute(update(players).where(players.c.id == player).values(name=name))


def add_device(db: Connection, player: int) -> Account:
    owned = db.scalar(select(func.count()).where(devices.c.player == player)) or 0
    if owned >= limits.DEVICES:
        raise RefusalError(409, f"a player has at most {limits.DEVICES} devices")
    token = secrets.token_urlsafe(32)
    db.execute(insert(devices).values(token_hash=hashed(token), player=player, created=now()))
    return Account(token=token, name=name_of(db, player))


def make_code(db: Connection, player: int) -> LinkCode:
    """It replaces the player's last one."""
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
    seconds = limits.LINK_CODE_SECONDS
    put(db, link_codes, player=player, code_hash=hashed(code), expires=now() + seconds)
    return LinkCode(code=f"{code[:4]}-{code[4:]}", seconds=seconds)


def redeem(db: Connection, code: str, former: int | None) -> Account:
    """`former` is who the device has been until now. That player is merged into the code's."""
    signs = "".join(filter(str.isalnum, code.upper()))
    is_valid = (link_codes.c.code_hash == hashed(signs), link_codes.c.expires > now())
    player = db.scalar(select(link_codes.c.player).where(*is_valid))
    # Players are locked before anything else, and in order, or two links could deadlock.
    found = [one for one in sorted(filter(None, {player, former})) if lock_player(db, one)]
    using_up = delete(link_codes).where(*is_valid)
    if player is None or player not in found or not db.execute(using_up).rowcount:
        raise RefusalError(404, "the code is wrong, used or expired")
    if former is not None and former in found and former != player:
        db.execute(update(devices).where(devices.c.player == former).values(player=player))
        sync.hand_over(db, former, player)
        remove(db, former, heir=player)
    return add_device(db, player)


def remove(db: Connection, player: int, heir: int | None = None) -> None:
    boards.withdraw(db, player, heir)
    db.execute(delete(players).where(players.c.id == player))


def data_of(db: Connection, player: int) -> PlayerData:
    linked = select(devices.c.created).where(devices.c.player == player).order_by("created")
    return PlayerData(
        name=name_of(db, player),
        created=db.execute(select(players.c.created).where(players.c.id == player)).scalar_one(),
        devices_linked=list(db.scalars(linked)),
        scores=[ScoreData(**score._asdict()) for score in boards.scores_of(db, player)],
        progress=sync.progress_of(db, player).to_json(),
        rounds=sync.saved_rounds(db, player),
    )
