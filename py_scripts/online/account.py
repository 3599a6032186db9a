"""Requests about the player's devices and recovery code. The first release's server has none."""

from typing import NamedTuple

from py_scripts.core.text import InputError
from py_scripts.online.connection import (
    NO_SUCH_ROUTE,
    Connection,
    Failure,
    OnlineError,
    refusals_mean,
)
from py_scripts.online.replies import (
    CODE,
    Reply,
    flag_in,
    number_in,
    read_done,
    read_name,
    rows_in,
    text_in,
)
from py_scripts.online.terms import DEVICE_ID, DEVICE_KIND, parse_name

LONGEST_CODE = 40


class Profile(NamedTuple):
    name: str
    shows_rounds: bool | None  # None until the player has been asked
    has_recovery_code: bool


class Device(NamedTuple):
    id: str
    kind: str  # such as Android; empty if its release doesn't say
    seen: int  # seconds since 1970
    is_this: bool


class CodeOwner(NamedTuple):
    name: str
    is_me: bool


def code_body(code: str) -> dict[str, str]:
    return {"code": code.strip()[:LONGEST_CODE]}


def name_body(name: str) -> dict[str, str]:
    try:
        return {"name": parse_name(name)}
    except InputError as error:
        raise OnlineError(Failure.BAD_NAME, str(error)) from error


async def check_in(connection: Connection, kind: str) -> Profile:
    with refusals_mean(NO_SUCH_ROUTE):
        return await connection.call("POST", "/me/check-in", read_profile, {"kind": kind})


async def list_devices(connection: Connection) -> list[Device]:
    with refusals_mean(NO_SUCH_ROUTE):
        return await connection.call("GET", "/devices", read_devices)


async def remove_device(connection: Connection, device: Device) -> None:
    await connection.call("DELETE", f"/devices/{device.id}", read_done)


async def owner_of(connection: Connection, code: str) -> CodeOwner:
    with refusals_mean({404: Failure.BAD_CODE}):
        return await connection.call("POST", "/link-codes/owner", read_owner, code_body(code))


async def make_recovery_code(connection: Connection) -> str:
    with refusals_mean(NO_SUCH_ROUTE):
        return await connection.call("POST", "/recovery-codes", read_code, {})


def read_profile(reply: Reply) -> Profile:
    shows = None if reply.get("shows_rounds") is None else flag_in(reply, "shows_rounds")
    return Profile(read_name(reply), shows, flag_in(reply, "has_recovery_code"))


def read_devices(reply: Reply) -> list[Device]:
    return [
        Device(
            text_in(row, "id", DEVICE_ID),
            text_in(row, "kind", DEVICE_KIND),
            number_in(row, "seen"),
            flag_in(row, "is_this"),
        )
        for row in rows_in(reply, "devices")
    ]


def read_owner(reply: Reply) -> CodeOwner:
    return CodeOwner(read_name(reply), flag_in(reply, "is_me"))


def read_code(reply: Reply) -> str:
    return text_in(reply, "code", CODE)
