from fastapi import APIRouter

from py_scripts.online.terms import parse_name

from .. import accounts
from ..limits import DOWNLOADS, GUESSES, NEW_PLAYERS
from ..models import Account, Code, Done, LinkCode, Named, PlayerData
from .context import TOKEN_IS_OPTIONAL, Bearer, Caller, Player, Server, Visitor, Writer

router = APIRouter(tags=["players"])


@router.post("/players")
def create_player(body: Named, server: Server, caller: Caller) -> Account:
    """Makes an anonymous player. Names need not be unique."""
    name = parse_name(body.name)
    server.rates.spend(NEW_PLAYERS, caller)
    with server.database.writing() as db:
        return accounts.create(db, name)


@router.post("/link-codes")
def make_link_code(server: Server, player: Writer) -> LinkCode:
    """Makes a code for another device to redeem. Any earlier code stops working."""
    with server.database.changing(player) as db:
        return accounts.make_code(db, player)


@router.post("/devices", openapi_extra=TOKEN_IS_OPTIONAL)
def link_device(
    body: Code, server: Server, caller: Caller, former: Visitor, bearer: Bearer = None
) -> Account:
    """Redeems a code for a token. A bearer keeps its token, and is merged into that player."""
    server.rates.spend(GUESSES, caller)
    with server.database.writing() as db:
        account = accounts.redeem(db, body.code, former, bearer.credentials if bearer else "")
    server.rates.refund(GUESSES, caller)
    return account


@router.delete("/devices")
def unlink_devices(server: Server, player: Writer, bearer: Bearer) -> Done:
    """Ends every token of the player except the bearer's, and the recovery code."""
    with server.database.changing(player) as db:
        accounts.unlink_others(db, player, bearer.credentials if bearer else "")
    return Done(done=True)


@router.get("/me")
def read_name(server: Server, player: Player) -> Named:
    with server.database.reading() as db:
        return Named(name=accounts.name_of(db, player))


@router.patch("/me")
def rename(body: Named, server: Server, player: Writer) -> Named:
    name = parse_name(body.name)
    with server.database.changing(player) as db:
        accounts.rename(db, player, name)
    return Named(name=name)


@router.delete("/me")
def delete_player(server: Server, player: Player) -> Done:
    """Deletes the player, with every token, score and synced round."""
    with server.database.changing(player) as db:
        accounts.remove(db, player)
    return Done(done=True)


@router.get("/me/data", response_model_exclude_defaults=True)
def download_data(server: Server, player: Player) -> PlayerData:
    """All that the server holds on the player."""
    server.rates.spend(DOWNLOADS, player)
    with server.database.reading() as db:
        return accounts.data_of(db, player)
