"""Anonymous players, their devices' tokens, and the codes that link devices."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from . import boards, limits, sync
from .database import lock_player, now, put
from .limits import RefusalError
from .models import Account, LinkCode, PlayerData, ScoreData
from .tables import devices, link_codes, players
from .views import is_view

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


def check_room(db: Connection, player: int, more_devices: int) -> None:
    owned = db.scalar(select(func.count()).where(devices.c.player == player)) or 0
    if owned + more_devices > limits.DEVICES:
        cause = f"a player has at most {limits.DEVICES} devices; unlink the others first"
        raise RefusalError(409, cause)


def add_device(db: Connection, player: int) -> Account:
    check_room(db, player, 1)
    token = secrets.token_urlsafe(32)
    db.execute(insert(devices).values(token_hash=hashed(token), player=player, created=now()))
    return Account(token=token, name=name_of(db, player))


def unlink_others(db: Connection, player: int, token: str) -> None:
    """Leaves the player only this token, and no link code that could make another."""
    if player_with(db, token) != player:  # another device has just unlinked this one
        raise limits.unknown_player()
    others = devices.c.player == player, devices.c.token_hash != hashed(token)
    db.execute(delete(devices).where(*others))
    db.execute(delete(link_codes).where(link_codes.c.player == player))


def make_code(db: Connection, player: int) -> LinkCode:
    """The player's earlier code stops working."""
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
    seconds = limits.LINK_CODE_SECONDS
    put(db, link_codes, player=player, code_hash=hashed(code), expires=now() + seconds)
    return LinkCode(code=f"{code[:4]}-{code[4:]}", seconds=seconds)


def redeem(db: Connection, code: str, former: int | None, token: str = "") -> Account:
    """Links a device to the code's player.

    If the device already has a `token`, its player `former` is merged in and it keeps that token.
    """
    signs = "".join(filter(str.isalnum, code.upper()))
    # The upper bound keeps a clock that was set back from giving a code a longer life.
    latest = now() + limits.LINK_CODE_SECONDS + limits.CLOCK_SKEW_SECONDS
    is_valid = (
        link_codes.c.code_hash == hashed(signs),
        link_codes.c.expires.between(now() + 1, latest),
    )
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
    if token and player_with(db, token) == player:
        check_room(db, player, 0)
        return Account(token=token, name=name_of(db, player))
    return add_device(db, player)


def remove(db: Connection, player: int, heir: int | None = None) -> None:
    boards.withdraw(db, player, heir)
    db.execute(delete(players).where(players.c.id == player))


def data_of(db: Connection, player: int) -> PlayerData:
    linked = select(devices.c.created).where(devices.c.player == player).order_by("created")
    owned = boards.scores_of(db, player)
    return PlayerData(
        name=name_of(db, player),
        created=db.execute(select(players.c.created).where(players.c.id == player)).scalar_one(),
        devices_linked=list(db.scalars(linked)),
        scores=[ScoreData(**it._asdict()) for it in owned if not is_view(it.board)],
        progress=sync.progress_of(db, player).to_json(),
        rounds=sync.saved_rounds(db, player),
    )
