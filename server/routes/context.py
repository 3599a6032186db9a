"""What a route can ask for: the services, the caller's address, and who the player is."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .. import accounts
from ..database import Database
from ..limits import CHANGES, unknown_player
from ..rates import SharedRates, caller_of
from ..referee import Referee


class Services(NamedTuple):
    database: Database
    rates: SharedRates
    referee: Referee


async def services(request: Request) -> Services:
    found: Services = request.app.state.services
    return found


async def caller(request: Request) -> str:
    return caller_of(request.client)


Server = Annotated[Services, Depends(services)]
Caller = Annotated[str, Depends(caller)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
TOKEN_IS_OPTIONAL: dict[str, object] = {"security": [{}]}


async def token(bearer: Bearer) -> str:
    return bearer.credentials if bearer else ""


Token = Annotated[str, Depends(token)]


def visitor(server: Server, bearer: Bearer) -> int | None:
    if bearer is None:
        return None
    with server.database.reading() as db:
        return accounts.player_with(db, bearer.credentials)


Visitor = Annotated[int | None, Depends(visitor)]


async def player(found: Visitor) -> int:
    if found is None:
        raise unknown_player()
    return found


Player = Annotated[int, Depends(player)]


def writer(server: Server, found: Player) -> int:
    server.rates.spend(CHANGES, found)
    return found


Writer = Annotated[int, Depends(writer)]
