"""Puts the server together, and turns every failure into `{"error": "the cause"}`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from sqlalchemy import exc
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from py_scripts.core.text import InputError

from . import views
from .database import Database
from .guard import Guard, response_to
from .limits import RefusalError
from .models import Error
from .rates import SharedRates
from .referee import Referee
from .routes import boards, challenges, devices, groups, matches, players, sync
from .routes.context import Services
from .sqlite_file import UnavailableError
from .web import WebBuild

DESCRIPTION = "Leaderboards whose scores are proved by replay, and sync between a player's devices."
SWEEP_SECONDS = 300
DATABASE_TROUBLE = (exc.OperationalError, exc.TimeoutError, UnavailableError)


def make_app(database: Database, web: WebBuild, workers: int, rate_scale: int) -> FastAPI:
    services = Services(database, SharedRates(database, rate_scale), Referee(workers))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(keep_sweeping(services.rates, database))
        web.compress_ahead()
        yield
        sweeper.cancel()
        services.referee.close()
        database.engine.dispose()

    app = FastAPI(
        title="Quintet",
        version="1",
        description=DESCRIPTION,
        lifespan=lifespan,
        redoc_url=None,
        redirect_slashes=False,
        responses={
            "4XX": {"model": Error, "description": "Refused. A 429 has Retry-After."},
            503: {"model": Error, "description": "Try again."},
        },
    )
    app.state.services = services
    for routes in (players, devices, boards, challenges, groups, matches, sync):
        app.include_router(routes.router, prefix="/v1")
    app.router.default = web
    for kind in (RefusalError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, explain)
    for trouble in DATABASE_TROUBLE:
        app.add_exception_handler(trouble, explain)
    app.add_exception_handler(Exception, apologise)
    app.add_middleware(Guard, rate_scale=rate_scale)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
        max_age=86_400,
    )
    return app


async def keep_sweeping(rates: SharedRates, database: Database | None = None) -> None:
    while True:
        with suppress(*DATABASE_TROUBLE):
            await asyncio.to_thread(rates.sweep)
            if database:
                await asyncio.to_thread(views.sweep, database)
        await asyncio.sleep(SWEEP_SECONDS)


async def explain(request: Request, error: Exception) -> Response:
    response = response_to(refusal_for(error))
    if response.status_code == 405:
        response.headers["Allow"] = allowed_methods(request)
    return response


async def apologise(_: Request, error: Exception) -> Response:
    """Starlette logs the error after this reply."""
    return response_to(RefusalError(500, "the server failed; its log has the cause"))


def allowed_methods(request: Request) -> str:
    """The router would name only those of the path's first route."""
    for path, operations in request.app.openapi()["paths"].items():
        if compile_path(path)[0].match(request.scope["path"]):
            return ", ".join(operations).upper()
    return "GET, HEAD"


def refusal_for(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case InputError():
            return RefusalError(422, str(error))
        case HTTPException():
            return RefusalError(error.status_code, error.detail)
        case RequestValidationError():
            first = error.errors()[0]
            return RefusalError(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
    logging.getLogger("uvicorn.error").warning("the database is unavailable: %s", error)
    return RefusalError(503, "the database is unavailable", 5)
