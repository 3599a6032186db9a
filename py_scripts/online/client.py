"""Leaderboards and sync for one device. Whatever fails raises OnlineError, except `sync`."""

import json
import re
from collections.abc import Awaitable, Callable

from py_scripts.core.document import parse_document
from py_scripts.core.library import SERVER, Library
from py_scripts.core.rng import seed_from
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError
from py_scripts.online import replies
from py_scripts.online.address import parse_address
from py_scripts.online.connection import Connection, Failure, OnlineError, Pause, Send
from py_scripts.online.ledger import Ledger, Place
from py_scripts.online.progress import sync_progress
from py_scripts.online.replies import Account, Board, LinkCode, Posted
from py_scripts.online.results import ResultQueue
from py_scripts.online.rounds import RoundSync
from py_scripts.online.terms import WORD, board_of, parse_name

LONGEST_ACCOUNT = 10_000
LONGEST_CODE = 40


class SyncReport:
    def __init__(self) -> None:
        self.posted: list[Posted] = []
        self.changed: list[Place] = []  # the slots that were filled, replaced or emptied
        self.has_new_progress = False
        self.errors: list[OnlineError] = []

    def note(self, outcome: Posted | OnlineError) -> None:
        if isinstance(outcome, Posted):
            self.posted.append(outcome)
        else:
            self.errors.append(outcome)


class OnlineClient:
    """`home` is the server that served a web build. It stands until the player sets another."""

    def __init__(self, library: Library, send: Send, pause: Pause, home: str = "") -> None:
        self._library, self._send, self._pause = library, send, pause
        self.on_screen: tuple[str, str] | None = None
        """The game and slot being played, which a sync leaves alone."""
        self._is_syncing = self._is_sync_due = False
        try:
            self._use(parse_address(library.profile.preference(SERVER, home)))
        except InputError:
            self._use("")

    @property
    def address(self) -> str:
        return self._connection.address

    @property
    def is_joined(self) -> bool:
        return bool(self._connection.token)

    @property
    def waiting(self) -> int:
        """How many results the server has yet to take."""
        return len(self._queue)

    def set_address(self, text: str) -> None:
        """Blank is none. Each server has its own player and queue, kept for a return to it."""
        try:
            address = parse_address(text)
        except InputError as error:
            raise OnlineError(Failure.BAD_ADDRESS, str(error)) from error
        self._library.prefer(SERVER, address)
        if address != self.address:
            self._connection.is_open = False
            self._use(address)

    async def join(self, name: str) -> None:
        """Opts in as a new player, or renames the present one."""
        try:
            body = {"name": parse_name(name)}
        except InputError as error:
            raise OnlineError(Failure.BAD_NAME, str(error)) from error
        connection = self._server()
        try:
            if self.is_joined:
                name = await connection.call("PATCH", "/me", replies.read_name, body)
                self._keep(Account(connection.token, name))
                return
        except OnlineError as error:
            if error.failure is not Failure.UNKNOWN_PLAYER:
                raise
        await self._become(await connection.call("POST", "/players", replies.read_account, body))

    async def make_link_code(self) -> LinkCode:
        return await self._player().call("POST", "/link-codes", replies.read_link_code)

    async def link(self, code: str) -> None:
        """Becomes the player who made the code. The present player's scores come along."""
        body = {"code": code.strip()[:LONGEST_CODE]}
        try:
            account = await self._server().call("POST", "/devices", replies.read_account, body)
        except OnlineError as error:
            if error.failure is Failure.REFUSED:
                raise OnlineError(Failure.BAD_CODE, error.cause, error.status) from error
            raise
        await self._become(account)

    def queue_result(self, played: AnyRound) -> bool:
        """Keeps a finished round for the next sync. False if it is not one for a board."""
        has_board = played.is_dealt and played.is_over and board_of(played.game.name, played.mode)
        return self.is_joined and bool(has_board) and self._queue.add(played.save())

    async def sync(self) -> SyncReport:
        """Progress, rounds and results. A call during a sync only makes that one go round again."""
        report, self._is_sync_due = SyncReport(), True
        if self._is_syncing:
            return report
        self._is_syncing = True
        try:
            while self._is_sync_due and self.is_joined:
                self._is_sync_due = False
                await self._sync_once(report)
        finally:
            self._is_syncing = False
        return report

    async def board(self, game: str, mode: str, offset: int = 0, limit: int = 50) -> Board:
        """`mode` is a `Round.mode`. Reading needs no player."""
        name = board_of(game, mode)
        if name is None or not re.fullmatch(WORD, name):
            raise OnlineError(Failure.REFUSED, f"{game} has no board for {mode}")
        path = f"/boards/{name}?offset={offset}&limit={limit}"
        return await self._server().call("GET", path, replies.read_board)

    async def download_data(self) -> str:
        """All that the server holds on the player, as JSON."""
        return await self._player().call("GET", "/me/data", json.dumps)

    async def delete_data(self) -> None:
        """Deletes the player from the server. The games on this device stay."""
        try:
            await self._player().call("DELETE", "/me", replies.read_done)
        except OnlineError as error:
            if error.failure is not Failure.UNKNOWN_PLAYER:
                raise
        self.leave()

    def leave(self) -> None:
        """Forgets the player on this device alone, and sends nothing."""
        self._connection.is_open = False
        self._library.store.remove(self._account_file)
        self._queue.clear()
        Ledger(self._library.store, self._folder).clear()
        self._use(self.address)

    async def _sync_once(self, report: SyncReport) -> None:
        library, connection, queue = self._library, self._connection, self._queue
        ledger = Ledger(library.store, self._folder)
        rounds = RoundSync(library, connection, ledger, lambda place: place == self.on_screen)

        async def merge_progress() -> None:
            report.has_new_progress |= await sync_progress(library, connection)

        # Results last: a marathon's replay may take a while.
        steps: list[Callable[[], Awaitable[None]]]
        steps = [merge_progress, rounds.run, lambda: queue.send(connection, report.note)]
        for step in steps:
            try:
                await step()
            except OnlineError as error:
                report.note(error)
                if error.stops_everything:
                    break
        report.changed += rounds.changed
        report.errors += rounds.errors

    def _use(self, address: str) -> None:
        self._folder = f"online/{seed_from(address):016x}"
        self._account_file = f"{self._folder}/account.json"
        self._queue = ResultQueue(self._library, self._folder)
        account = self._library.store.read(self._account_file, lambda t: parse_account(t, address))
        token, self.name = account or ("", "")
        self._connection = Connection(address, token, self._send, self._pause)

    def _keep(self, account: Account) -> None:
        text = json.dumps({"server": self.address, **account._asdict()})
        if not self._library.store.write(self._account_file, text):
            raise OnlineError(Failure.UNWRITABLE)
        self._connection.token, self.name = account

    async def _become(self, account: Account) -> None:
        self._keep(account)
        await self._queue.add_earlier_bests(self._connection)

    def _server(self) -> Connection:
        if not self.address:
            raise OnlineError(Failure.NO_SERVER)
        return self._connection

    def _player(self) -> Connection:
        if not self._server().token:
            raise OnlineError(Failure.NOT_JOINED)
        return self._connection


def parse_account(text: str, address: str) -> Account:
    document = parse_document(text, "the account", LONGEST_ACCOUNT)
    if not address or document.get("server") != address:
        raise InputError("the account is for another server")
    return replies.read_account(document)
