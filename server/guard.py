"""Refuses a request that is too frequent, large, slow or deep, before a route sees it."""

import asyncio

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from py_scripts.core.document import parse_document
from py_scripts.core.text import InputError
from py_scripts.online.terms import LONGEST_PROGRESS

from . import limits
from .limits import RefusalError
from .rates import RequestRate, caller_of

# A route's most bytes, and its most brackets and quotes, which are what makes JSON slow to check.
BODIES = {
    "scores": (limits.SAVE_BODY, limits.SMALL_BODY),
    "rounds": (limits.SAVE_BODY, limits.SMALL_BODY),
    "progress": (LONGEST_PROGRESS, 200_000),
}
JSON_TYPE = (b"content-type", b"application/json")


class Guard:
    def __init__(self, app: ASGIApp, rate_scale: int) -> None:
        self._app, self._rate = app, RequestRate(rate_scale)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/v1/"):
            return await self._app(scope, receive, send)
        try:
            self._rate.spend(caller_of(scope.get("client")))
            body = await checked_body(Request(scope, receive), scope["path"].split("/")[2])
        except RefusalError as refusal:
            return await response_to(refusal)(scope, receive, send)
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        # Every body is JSON, whatever `curl -d` calls it. No route trusts a cookie.
        headers = [header for header in scope["headers"] if header[0] != JSON_TYPE[0]]
        return await self._app({**scope, "headers": [*headers, JSON_TYPE]}, receive_again, send)


async def checked_body(request: Request, route: str) -> bytes:
    most_bytes, most_signs = BODIES.get(route, (limits.SMALL_BODY, limits.SMALL_BODY))
    body = await read_body(request, most_bytes)
    if sum(map(body.count, (b"[", b"]", b"{", b"}", b'"'))) > most_signs:
        cause = f"the body is nested too deep or has too many parts: over {most_signs} brackets"
        raise RefusalError(413, f"{cause} and quotes")
    try:
        if body:
            parse_document(body.decode(), "the body", most_bytes)
    except UnicodeDecodeError:
        raise RefusalError(400, "the body is not UTF-8") from None
    except InputError as error:
        raise RefusalError(400, str(error)) from None
    return body


async def read_body(request: Request, most: int) -> bytes:
    too_large = RefusalError(413, f"the body is too large: this route takes {most} bytes")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise RefusalError(408, f"the body took over {limits.BODY_SECONDS} seconds") from None
    return bytes(body)


def response_to(refusal: RefusalError) -> JSONResponse:
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    cause = refusal.cause.encode(errors="replace").decode()  # it may quote half a surrogate pair
    return JSONResponse({"error": cause}, refusal.status, headers)
