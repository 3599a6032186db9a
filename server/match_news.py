"""Wakes the requests that wait for a player's matches to change, on every replica.

A waiting request holds an `asyncio.Event`, and no thread or connection to the database. On
PostgreSQL the news travels by NOTIFY, to one listening connection for each replica.
"""

import asyncio
import socket
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import psycopg
import uvicorn
from fastapi import FastAPI
from sqlalchemy import Connection, event, func, select
from sqlalchemy.pool import ConnectionPoolEntry

from . import limits
from .database import Database
from .limits import RefusalError

CHANNEL = "quintet_matches"
QUIET_SECONDS = 10  # after which the listening connection is tested
RETRY_SECONDS = 1
BUSY_SECONDS = 5


def announce(db: Connection, players: Iterable[int | None]) -> None:
    """These players' requests wake once the transaction is committed."""
    seated = set(filter(None, players))
    if db.dialect.name == "sqlite":
        db.info.setdefault(CHANNEL, set()).update(seated)
    else:
        db.execute(select(func.pg_notify(CHANNEL, " ".join(map(str, seated)))))


class News:
    def __init__(self, database: Database) -> None:
        self.is_closed = False
        self._loop, self._engine = asyncio.get_running_loop(), database.engine
        self._waiting: dict[int, set[asyncio.Event]] = {}
        self._count, self._most = 0, min(limits.WAITING, allow_open_files() * 3 // 4)
        if database.is_sqlite:
            event.listen(self._engine, "checkin", self._hear_sqlite)
        else:
            threading.Thread(target=self._keep_listening, daemon=True).start()

    @contextmanager
    def awaited_by(self, player: int) -> Iterator[asyncio.Event]:
        """The event is set when the player's matches may have changed."""
        if len(self._waiting.get(player, ())) >= limits.WAITING_A_PLAYER:
            cause = f"a player has at most {limits.WAITING_A_PLAYER} requests waiting"
            raise RefusalError(429, cause, BUSY_SECONDS)
        if self._count >= self._most:
            raise RefusalError(429, f"{self._most} requests are waiting already", BUSY_SECONDS)
        bell, bells = asyncio.Event(), self._waiting.setdefault(player, set())
        bells.add(bell)
        self._count += 1
        try:
            yield bell
        finally:
            self._count -= 1
            bells.remove(bell)
            if not bells:
                del self._waiting[player]

    def close(self) -> None:
        """Answers all who wait, so that the server can stop."""
        self.is_closed = True
        self._wake(self._waiting)

    def _wake(self, players: Iterable[int]) -> None:
        for player in players:
            for bell in self._waiting.get(player, ()):
                bell.set()

    def _wake_soon(self, players: Iterable[int]) -> None:
        """For other threads."""
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._wake, players)

    def _hear_sqlite(self, _: object, returned: ConnectionPoolEntry) -> None:
        """A connection goes back to the pool after its commit."""
        if players := returned.info.pop(CHANNEL, None):
            self._wake_soon(players)

    def _keep_listening(self) -> None:
        while not self.is_closed:
            with suppress(psycopg.Error):  # requests report a database that is down
                self._listen()
            time.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        url = self._engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        with psycopg.connect(url, autocommit=True, connect_timeout=4) as listener:
            listener.execute(f"LISTEN {CHANNEL}")
            self._wake_soon(self._waiting)  # what came while nobody listened is lost
            while not self.is_closed:
                for note in listener.notifies(timeout=QUIET_SECONDS):
                    self._wake_soon([int(word) for word in note.payload.split() if word.isdigit()])
                listener.execute("SELECT 1")


class Hosting(uvicorn.Server):
    """uvicorn tells the app of a stop only after every request has ended."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        assert isinstance(self.config.app, FastAPI)
        self.config.app.state.news.close()
        await super().shutdown(sockets)


def allow_open_files() -> int:
    """Each waiting request is an open file, and many systems start a process with 1,024 or less."""
    wanted = 2 * limits.WAITING
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            raised = min(wanted, hard) if hard > 0 else wanted
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            return raised
    return soft if soft > 0 else wanted
