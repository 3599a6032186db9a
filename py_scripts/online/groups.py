"""Requests about groups, such as a family or a class."""

import re
from typing import NamedTuple

from py_scripts.online.account import code_body, name_body, read_code
from py_scripts.online.connection import NO_SUCH_ROUTE, Connection, Failure, refusals_mean
from py_scripts.online.replies import Reply, flag_in, number_in, read_done, read_name, rows_in

CODE_AT_THE_END = re.compile(r"\b\w{4}-\w{4}\s*$")


class Member(NamedTuple):
    id: int
    name: str
    is_me: bool


class Group(NamedTuple):
    id: int
    name: str
    code: str
    members: list[Member]  # as they joined; the first can remove the others


async def list_groups(connection: Connection) -> list[Group]:
    with refusals_mean(NO_SUCH_ROUTE):
        return await connection.call("GET", "/groups", read_groups)


async def create_group(connection: Connection, name: str) -> Group:
    with refusals_mean(NO_SUCH_ROUTE | {403: Failure.BARRED_NAME, 409: Failure.GROUP_FULL}):
        return await connection.call("POST", "/groups", read_group, name_body(name))


async def join_group(connection: Connection, text: str) -> Group:
    """Takes the code, or a whole invitation that was pasted."""
    code = found[0] if (found := CODE_AT_THE_END.search(text)) else text
    with refusals_mean({404: Failure.BAD_CODE, 409: Failure.GROUP_FULL}):
        return await connection.call("POST", "/groups/join", read_group, code_body(code))


async def remove_member(connection: Connection, group: Group, member: Member) -> None:
    await connection.call("DELETE", f"/groups/{group.id}/members/{member.id}", read_done)


def read_groups(reply: Reply) -> list[Group]:
    return list(map(read_group, rows_in(reply, "groups")))


def read_group(reply: Reply) -> Group:
    rows = rows_in(reply, "members")
    members = [Member(number_in(row, "id"), read_name(row), flag_in(row, "is_me")) for row in rows]
    return Group(number_in(reply, "id"), read_name(reply), read_code(reply), members)
