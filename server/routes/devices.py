from typing import Annotated

from fastapi import APIRouter, Path

from py_scripts.online.terms import DEVICE_ID

from .. import accounts, device_list
from ..limits import CHANGES, GUESSES
from ..models import CheckIn, Code, CodeOwner, DeviceList, Done, Profile, RecoveryCode
from .context import TOKEN_IS_OPTIONAL, Caller, Player, Server, Token, Visitor, Writer

router = APIRouter(tags=["players"])


@router.post("/me/check-in")
def check_in(body: CheckIn, server: Server, player: Player, token: Token) -> Profile:
    """Notes that this device is in use, and gives what the player's others may have changed."""
    with server.database.reading() as db:
        profile = accounts.profile_of(db, player)
        is_noted = device_list.is_up_to_date(db, token, body.kind)
    if not is_noted:
        server.rates.spend(CHANGES, player)
        with server.database.changing(player) as db:
            device_list.note_seen(db, token, body.kind)
    return profile


@router.get("/devices")
def list_devices(server: Server, player: Player, token: Token) -> DeviceList:
    with server.database.reading() as db:
        return DeviceList(devices=device_list.devices_of(db, player, token))


@router.delete("/devices/{device}")
def remove_device(
    device: Annotated[str, Path(pattern=DEVICE_ID)], server: Server, player: Writer
) -> Done:
    """Ends one device's token. For the bearer's own, this is signing out."""
    with server.database.changing(player) as db:
        device_list.remove(db, player, device)
    return Done(done=True)


@router.post("/link-codes/owner", openapi_extra=TOKEN_IS_OPTIONAL)
def read_owner(body: Code, server: Server, caller: Caller, visitor: Visitor) -> CodeOwner:
    """Whose link code or recovery code this is. It does not use the code up."""
    server.rates.spend(GUESSES, caller)
    with server.database.reading() as db:
        owner = accounts.owner_of(db, body.code)
        name = accounts.name_of(db, owner)
    server.rates.refund(GUESSES, caller)
    return CodeOwner(name=name, is_me=owner == visitor)


@router.post("/recovery-codes")
def make_recovery_code(server: Server, player: Writer) -> RecoveryCode:
    """Makes a code to write down, for `POST /devices`. Any earlier one stops working."""
    with server.database.changing(player) as db:
        return accounts.make_recovery_code(db, player)
