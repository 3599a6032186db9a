"""Requests to one server, and all the ways that they fail."""

import json
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from py_scripts.core.document import parse_document
from py_scripts.core.text import Cause, InputError, phrase
from py_scripts.online.refusals import reason_for
from py_scripts.online.terms import printable

T = TypeVar("T")

LARGEST_REPLY = 32_000_000
LONGEST_CAUSE = 200
SLICE_SECONDS = 0.001
FAILURES_IN_A_ROW = 3


class Response(NamedTuple):
    status: int  # 0 when no reply came
    body: bytes = b""


Send = Callable[[str, str, Mapping[str, str], bytes], Awaitable[Response]]
"""Takes the method, URL, headers and body. It must time out, and must not follow redirects."""
Pause = Callable[[], Awaitable[object]]
"""Comes back on the next frame."""


class Failure(Enum):
    NO_SERVER = phrase("No server is set.")
    NOT_JOINED = phrase("Choose a name or link this device first.")
    BAD_ADDRESS = phrase("That is not a server's address.")
    UNUSABLE_HOST = phrase("That host can't be used here. Give its full name or its IPv4 address.")
    BAD_NAME = phrase("A name has 1 to 32 visible characters.")
    BAD_CODE = phrase("That code is wrong, used or expired.")
    TOO_MANY_DEVICES = phrase("This player has too many devices. Unlink the others first.")
    BARRED_NAME = phrase("This server doesn't allow that name.")
    GROUP_FULL = phrase("That group is full, or you are in too many.")
    NOT_SHOWN = phrase("Nobody shows their round yet.")
    MATCH_FULL = phrase("This match already has two players.")
    TOO_MANY_MATCHES = phrase("Too many matches are in play. Finish one first.")
    OLD_SERVER = phrase("This server needs an update for that.")
    UNREACHABLE = phrase("The server can't be reached.")
    BUSY = phrase("The server is busy. Try again later.")
    UNKNOWN_PLAYER = phrase("The server doesn't know this player any more.")
    REFUSED = phrase("The server refused that.")
    BROKEN = phrase("The server's reply makes no sense.")
    NEWER = phrase("A round from a newer Quintet is waiting. Update to play it.")
    UNWRITABLE = phrase("The storage is full or read-only.")
    CANCELLED = phrase("The online settings changed.")


NO_SUCH_ROUTE = dict.fromkeys((404, 405), Failure.OLD_SERVER)


class OnlineError(Exception):
    """`reason` is for the player; `cause` is a detail, in English, or empty."""

    def __init__(self, failure: Failure, cause: str = "", status: int = 0) -> None:
        self.failure, self.cause, self.status = failure, printable(cause[:LONGEST_CAUSE]), status
        super().__init__(f"{failure.value} {self.cause}".strip())

    @property
    def reason(self) -> Cause:
        known = reason_for(self.cause) if self.failure is Failure.REFUSED else None
        return known or Cause(self.failure.value)

    @property
    def stops_everything(self) -> bool:
        return self.failure in (Failure.UNREACHABLE, Failure.UNKNOWN_PLAYER, Failure.CANCELLED)


@contextmanager
def refusals_mean(meanings: Mapping[int, Failure]) -> Iterator[None]:
    """Gives the server's refusals of one request, by status, the words that fit that request."""
    try:
        yield
    except OnlineError as error:
        if error.failure is Failure.REFUSED and error.status in meanings:
            raise OnlineError(meanings[error.status], error.cause, error.status) from error
        raise


class Patience:
    """Lets a sync go on past a request that fails, until the server itself seems to be down."""

    def __init__(self) -> None:
        self._failures = 0

    def bear(self, error: OnlineError) -> None:
        """Raises the error if there is no point in going on."""
        self._failures += error.failure is not Failure.REFUSED and error.status != 500
        is_final = error.failure in (Failure.UNKNOWN_PLAYER, Failure.CANCELLED, Failure.UNWRITABLE)
        if is_final or error.status == 429 or self._failures >= FAILURES_IN_A_ROW:
            raise error

    def renew(self) -> None:
        self._failures = 0


class Connection:
    """An address and its token stay together, so the token can go nowhere else."""

    def __init__(self, address: str, token: str, send: Send, pause: Pause) -> None:
        self.address, self.token, self._send, self._pause = address, token, send, pause
        self.is_open = True
        self._resumed = perf_counter()

    async def call(
        self, method: str, path: str, read: Callable[[dict[str, Any]], T], body: object = None
    ) -> T:
        """`read` turns the reply into a value, or raises InputError."""
        response = await self._exchange(method, path, body)
        if not 200 <= response.status < 300:
            raise error_of(response)
        try:
            return read(document_of(response))
        except InputError as error:
            raise OnlineError(Failure.BROKEN, str(error)) from error

    def as_player(self, token: str) -> "Connection":
        """For another token that this same server gave."""
        return Connection(self.address, token, self._send, self._pause)

    async def breathe(self) -> None:
        """Lets a frame be drawn, if this one has had its share of work."""
        if perf_counter() - self._resumed > SLICE_SECONDS:
            await self._pause()
            self._resume()

    async def _exchange(self, method: str, path: str, body: object) -> Response:
        self._resume()
        headers = {} if body is None else {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = b"" if body is None else json.dumps(body, separators=(",", ":")).encode()
        try:
            response = await self._send(method, f"{self.address}/v1{path}", headers, data)
        except OSError:
            response = Response(0)
        self._resume()
        return response

    def _resume(self) -> None:
        if not self.is_open:
            raise OnlineError(Failure.CANCELLED)
        self._resumed = perf_counter()


def document_of(response: Response) -> dict[str, Any]:
    return parse_document(response.body.decode(errors="replace"), "the reply", LARGEST_REPLY)


def error_of(response: Response) -> OnlineError:
    status = response.status
    try:
        cause = document_of(response).get("error")
    except InputError:
        cause = None
    if status == 0:
        return OnlineError(Failure.UNREACHABLE)
    if status in (408, 429) or status >= 500:
        failure = Failure.BUSY
    elif status < 400 or not isinstance(cause, str):
        failure = Failure.BROKEN  # a proxy or a captive portal answered
    else:
        failure = Failure.UNKNOWN_PLAYER if status == 401 else Failure.REFUSED
    return OnlineError(failure, cause if isinstance(cause, str) else f"HTTP {status}", status)
