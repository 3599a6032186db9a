from typing import Annotated

from fastapi import APIRouter, Path

from py_scripts.online.terms import parse_name

from .. import groups
from ..limits import GROUP_GUESSES, LARGEST_ID
from ..models import Code, Done, Group, GroupList, Named
from .context import Caller, Player, Server, Writer

router = APIRouter(tags=["groups"])

Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]


@router.get("/groups")
def list_groups(server: Server, player: Player) -> GroupList:
    with server.database.reading() as db:
        return GroupList(groups=groups.groups_of(db, player))


@router.post("/groups")
def create_group(body: Named, server: Server, player: Writer) -> Group:
    """Makes a group with the player in it. Its code lets others join."""
    name = parse_name(body.name)
    with server.database.changing(player) as db:
        return groups.create(db, player, name)


@router.post("/groups/join")
def join_group(body: Code, server: Server, caller: Caller, player: Writer) -> Group:
    server.rates.spend(GROUP_GUESSES, caller)
    with server.database.changing(player) as db:
        group = groups.join(db, player, body.code)
    server.rates.refund(GROUP_GUESSES, caller)
    return group


@router.delete("/groups/{group}/members/{member}")
def remove_member(group: Id, member: Id, server: Server, player: Writer) -> Done:
    """Leaves the group. Its earliest member may also remove another, which changes the code."""
    with server.database.changing(player) as db:
        groups.remove_member(db, player, group, member)
    return Done(done=True)
