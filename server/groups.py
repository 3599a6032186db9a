"""Groups of players, joined by a code. A group lasts as long as it has a member."""

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from . import limits, names
from .codes import in_fours, new_code, signs_in
from .limits import RefusalError
from .models import Group, Member
from .tables import groups, members, players


def groups_of(db: Connection, player: int) -> list[Group]:
    return [describe(db, group, player) for group in ids_of(db, player)]


def ids_of(db: Connection, player: int) -> list[int]:
    joined = select(members.c.group_id).where(members.c.player == player)
    return list(db.scalars(joined.order_by(members.c.group_id)))


def describe(db: Connection, group: int, player: int) -> Group:
    name, code = db.execute(select(groups.c.name, groups.c.code).where(groups.c.id == group)).one()
    named = select(members, players.c.name).join(players).where(members.c.group_id == group)
    rows = db.execute(named.order_by(members.c.id))
    everyone = [Member(id=row.id, name=row.name, is_me=row.player == player) for row in rows]
    return Group(id=group, name=name, code=in_fours(code), members=everyone)


def check_member(db: Connection, group: int, player: int) -> None:
    if group not in ids_of(db, player):
        raise RefusalError(404, "the player is in no such group")


def create(db: Connection, player: int, name: str) -> Group:
    names.check_allowed(db, name)
    creating = insert(groups).values(name=name, code=new_code()).returning(groups.c.id)
    return admit(db, db.execute(creating).scalar_one(), player)


def join(db: Connection, player: int, code: str) -> Group:
    """Joining again changes nothing."""
    found = lock(db, groups.c.code == signs_in(code))
    if not found:
        raise RefusalError(404, "no group has this code")
    return admit(db, found[0], player)


def admit(db: Connection, group: int, player: int) -> Group:
    if group not in (own := ids_of(db, player)):
        if len(own) >= limits.GROUPS:
            raise RefusalError(409, f"a player is in at most {limits.GROUPS} groups")
        if (
            db.scalar(select(func.count()).where(members.c.group_id == group)) or 0
        ) >= limits.MEMBERS:
            raise RefusalError(409, f"a group has at most {limits.MEMBERS} members")
        db.execute(insert(members).values(group_id=group, player=player))
    return describe(db, group, player)


def remove_member(db: Connection, player: int, group: int, member: int) -> None:
    """Anyone may leave. The earliest member may remove another, which also changes the code."""
    lock(db, groups.c.id == group)
    check_member(db, group, player)
    everyone = describe(db, group, player).members
    leaving = next((each for each in everyone if each.id == member), None)
    if leaving is None:
        raise RefusalError(404, "the group has no such member")
    if not leaving.is_me:
        if not everyone[0].is_me:
            raise RefusalError(403, "only the group's earliest member can remove another")
        db.execute(update(groups).where(groups.c.id == group).values(code=new_code()))
    db.execute(delete(members).where(members.c.id == member))
    drop_empty(db, [group])


def withdraw(db: Connection, player: int, heir: int | None = None) -> None:
    """Takes a player out of every group. An heir takes the places, as far as there is room."""
    own, theirs = lock(db, groups.c.id.in_(ids_of(db, player))), ids_of(db, heir) if heir else []
    places = members.c.player == player
    if heir is not None:
        taken = [group for group in own if group not in theirs][: limits.GROUPS - len(theirs)]
        db.execute(update(members).where(places, members.c.group_id.in_(taken)).values(player=heir))
    db.execute(delete(members).where(places))
    drop_empty(db, own)


def lock(db: Connection, which: ColumnElement[bool]) -> list[int]:
    """A group's changes take turns. Groups are locked after players, and in order."""
    found = select(groups.c.id).where(which).order_by(groups.c.id)
    return list(db.scalars(found.with_for_update()))


def drop_empty(db: Connection, among: list[int]) -> None:
    has_members = select(members).where(members.c.group_id == groups.c.id).exists()
    db.execute(delete(groups).where(groups.c.id.in_(among), ~has_members))
