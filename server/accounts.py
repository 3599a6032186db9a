"""Anonymous players, their devices' tokens, and the codes that link devices."""

import secrets

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from . import (
    boards,
    challenges,
    device_list,
    groups,
    limits,
    match_reading,
    match_tallies,
    matches,
    names,
    sync,
)
from .codes import CODE_LENGTH as CODE_LENGTH
from .codes import CODE_SIGNS as CODE_SIGNS
from .codes import hashed as hashed
from .codes import in_fours
from .codes import new_code as new_code
from .codes import signs_in as signs_in
from .database import lock_player, now, put
from .limits import RefusalError
from .models import Account, LinkCode, PlayerData, Profile, RecoveryCode, ScoreData
from .tables import devices, link_codes, players, recovery_codes
from .views import board_in, is_view

RECOVERY_LENGTH = 20
HOLDER = select(devices.c.player).where(devices.c.token_hash == bindparam("token_hash"))


def player_with(db: Connection, token: str) -> int | None:
    player = db.scalar(HOLDER, {"token_hash": hashed(token)})
    return None if player is None else int(player)


def name_of(db: Connection, player: int) -> str:
    name: str | None = db.scalar(boards.NAME, {"player": player})
    if name is None:
        raise limits.unknown_player()
    return name


def create(db: Connection, name: str) -> Account:
    names.check_allowed(db, name)
    creating = insert(players).values(name=name, created=now()).returning(players.c.id)
    return add_device(db, db.execute(creating).scalar_one())


def rename(db: Connection, player: int, name: str) -> None:
    names.check_allowed(db, name)
    db.execute(update(players).where(players.c.id == player).values(name=name))


def profile_of(db: Connection, player: int) -> Profile:
    has_code = select(recovery_codes).where(recovery_codes.c.player == player).exists()
    return Profile(
        name=name_of(db, player),
        shows_rounds=challenges.shows_rounds(db, player),
        has_recovery_code=bool(db.scalar(select(has_code))),
    )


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
    """Leaves the player only this token, and no code that could make another."""
    if player_with(db, token) != player:  # another device has just unlinked this one
        raise limits.unknown_player()
    others = devices.c.player == player, devices.c.token_hash != hashed(token)
    db.execute(delete(devices).where(*others))
    for codes in (link_codes, recovery_codes):
        db.execute(delete(codes).where(codes.c.player == player))


def make_code(db: Connection, player: int) -> LinkCode:
    """The player's earlier code stops working."""
    code, seconds = new_code(), limits.LINK_CODE_SECONDS
    put(db, link_codes, player=player, code_hash=hashed(code), expires=now() + seconds)
    return LinkCode(code=in_fours(code), seconds=seconds)


def make_recovery_code(db: Connection, player: int) -> RecoveryCode:
    """The player's earlier one stops working."""
    code = new_code(RECOVERY_LENGTH)
    put(db, recovery_codes, player=player, code_hash=hashed(code))
    return RecoveryCode(code=in_fours(code))


def owner_of(db: Connection, code: str) -> int:
    """The player whose link code or recovery code it is."""
    is_recovery = recovery_codes.c.code_hash == hashed(signs_in(code))
    player = db.scalar(select(link_codes.c.player).where(is_link_code(code))) or db.scalar(
        select(recovery_codes.c.player).where(is_recovery)
    )
    if player is None:
        raise wrong_code()
    return int(player)


def is_link_code(code: str) -> ColumnElement[bool]:
    # The upper bound keeps a clock that was set back from giving a code a longer life.
    latest = now() + limits.LINK_CODE_SECONDS + limits.CLOCK_SKEW_SECONDS
    is_current = link_codes.c.expires.between(now() + 1, latest)
    return (link_codes.c.code_hash == hashed(signs_in(code))) & is_current


def wrong_code() -> RefusalError:
    return RefusalError(404, "the code is wrong, used or expired")


def redeem(db: Connection, code: str, former: int | None, token: str = "") -> Account:
    """Links a device to the code's player.

    If the device already has a `token`, its player `former` is merged in and it keeps that token.
    """
    player = owner_of(db, code)
    # Players are locked before anything else, and in order, or two links could deadlock.
    found = [one for one in sorted(filter(None, {player, former})) if lock_player(db, one)]
    if player not in found or owner_of(db, code) != player:  # another device was first
        raise wrong_code()
    is_recovery = not db.execute(delete(link_codes).where(is_link_code(code))).rowcount
    if is_recovery and former is None:  # the player may have no device left to make room with
        device_list.keep_latest(db, player, limits.DEVICES - 1)
    if former is not None and former in found and former != player:
        db.execute(update(devices).where(devices.c.player == former).values(player=player))
        sync.hand_over(db, former, player)
        if not profile_of(db, player).has_recovery_code:
            written_down = update(recovery_codes).where(recovery_codes.c.player == former)
            db.execute(written_down.values(player=player))
        remove(db, former, heir=player)
    if token and player_with(db, token) == player:
        check_room(db, player, 0)
        return Account(token=token, name=name_of(db, player))
    return add_device(db, player)


def remove(db: Connection, player: int, heir: int | None = None) -> None:
    groups.withdraw(db, player, heir)
    boards.withdraw(db, player, heir)
    matches.withdraw(db, player, heir)
    db.execute(delete(players).where(players.c.id == player))


def data_of(db: Connection, player: int) -> PlayerData:
    linked = select(devices.c.created).where(devices.c.player == player).order_by("created")
    owned = boards.scores_of(db, player)
    bests = {it for it in owned if not is_view(it.board)}
    others = [it for it in owned if it._replace(board=board_in(it.board)) not in bests]
    return PlayerData(
        **dict(profile_of(db, player)),
        created=db.execute(select(players.c.created).where(players.c.id == player)).scalar_one(),
        devices_linked=list(db.scalars(linked)),
        scores=[ScoreData(**it._asdict()) for it in owned if it in bests],
        progress=sync.progress_of(db, player).to_json(),
        rounds=sync.saved_rounds(db, player),
        other_bests=[ScoreData(**it._asdict()) for it in others],
        devices=[it for it in device_list.devices_of(db, player) if it.kind],
        shown_rounds=challenges.rounds_shown_by(db, player),
        groups=groups.groups_of(db, player),
        matches=match_reading.matches_of(db, player),
        match_tallies=match_tallies.tallies_of(db, player),
    )
