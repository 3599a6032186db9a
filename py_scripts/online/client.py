"""Leaderboards and sync for one device. Whatever fails raises OnlineError, except `sync`."""

import json
from collections.abc import Awaitable, Callable
from functools import partial

from py_scripts.core.document import parse_document
from py_scripts.core.library import SERVER, Library
from py_scripts.core.rng import seed_from
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError
from py_scripts.online import boards, levels, replies
from py_scripts.online.account import LONGEST_CODE as LONGEST_CODE
from py_scripts.online.account import (
    Profile,
    check_in,
    code_body,
    list_devices,
    name_body,
    owner_of,
    remove_device,
)
from py_scripts.online.address import is_usable, parse_address
from py_scripts.online.connection import (
    NO_SUCH_ROUTE,
    Connection,
    Failure,
    OnlineError,
    Pause,
    Send,
    refusals_mean,
)
from py_scripts.online.digests import Digests
from py_scripts.online.ledger import Ledger, Place
from py_scripts.online.listing import Listing
from py_scripts.online.match_book import MatchBook
from py_scripts.online.progress import sync_progress
from py_scripts.online.replies import Account, Board, LinkCode, Posted
from py_scripts.online.results import ResultQueue
from py_scripts.online.rounds import RoundSync
from py_scripts.online.terms import is_ranked

LONGEST_ACCOUNT = 10_000
NOTHING: dict[str, object] = {}  # a POST with no body has no Content-Length, which proxies refuse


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
        self.profile: Profile | None = None  # as of the last check-in
        self.is_unknown = False  # the player was deleted, or this device was removed
        self.is_server_old = False  # it is the first release's
        self.device_kind = ""  # how the player's list of devices names this one
        self.on_screen: tuple[str, str] | None = None
        """The game and slot being played, which a sync leaves alone."""
        self._is_syncing = self._is_sync_due = self._is_all_due = self._is_joining = False
        self._digests = Digests()
        try:
            self.home = parse_address(home)
        except InputError:
            self.home = ""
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

    def as_visitor(self) -> Connection:
        """For a request that needs no player."""
        if not self.address:
            raise OnlineError(Failure.NO_SERVER)
        return self._connection

    def as_player(self) -> Connection:
        if not self.as_visitor().token:
            raise OnlineError(Failure.NOT_JOINED)
        return self._connection

    def set_address(self, text: str) -> None:
        """Blank is none. Each server has its own player and queue, kept for a return to it."""
        try:
            address = parse_address(text)
        except InputError as error:
            raise OnlineError(Failure.BAD_ADDRESS, str(error)) from error
        if address and not is_usable(address):
            raise OnlineError(Failure.UNUSABLE_HOST)
        self._library.prefer(SERVER, address)
        if address != self.address:
            self._connection.is_open = False
            self._use(address)

    async def join(self, name: str) -> None:
        """Opts in as a new player, or renames the present one.

        A player whom the server has lost is replaced only once `is_unknown` has shown that.
        """
        body = name_body(name)
        while self._is_joining:  # a second tap must not make a second player
            await self._pause()
        connection, self._is_joining = self.as_visitor(), True
        try:
            self._reclaim_account()
            with refusals_mean({403: Failure.BARRED_NAME, 422: Failure.BAD_NAME}):
                if not (self.is_joined and await self._rename(body)):
                    made = await connection.call("POST", "/players", replies.read_account, body)
                    await self._become(made)
        finally:
            self._is_joining = False

    async def check_in(self) -> None:
        """Learns of a rename, a deletion or a setting from the player's other devices."""
        connection = self.as_player()
        try:
            try:
                self.profile = await check_in(connection, self.device_kind)
                name, self.is_server_old = self.profile.name, False
            except OnlineError as error:
                if error.failure is not Failure.OLD_SERVER:
                    raise
                name = await connection.call("GET", "/me", replies.read_name)
                self.is_server_old = True
        except OnlineError as error:
            self.is_unknown |= error.failure is Failure.UNKNOWN_PLAYER
            raise
        self.is_unknown = False
        if name != self.name:
            self._keep(Account(connection.token, name))

    async def make_link_code(self) -> LinkCode:
        return await self.as_player().call("POST", "/link-codes", replies.read_link_code, NOTHING)

    async def link(self, code: str) -> None:
        """Becomes the player who made the code. The present player's scores come along."""
        body = code_body(code)
        try:
            linked = await self.as_visitor().call("POST", "/devices", replies.read_account, body)
        except OnlineError as error:
            if error.failure is Failure.REFUSED:
                failure = Failure.TOO_MANY_DEVICES if error.status == 409 else Failure.BAD_CODE
                raise OnlineError(failure, error.cause, error.status) from error
            raise
        await self._become(linked)

    async def merges_into(self, code: str) -> str | None:
        """The name of the other player that `link` would merge this one into, or None.

        It is empty if the server is too old to say.
        """
        if not self.is_joined or self.is_unknown:
            return None
        await self.check_in()
        if self.is_server_old:
            return ""
        owner = await owner_of(self.as_player(), code)
        return None if owner.is_me else owner.name

    async def sign_out(self) -> None:
        """Ends this device's token. The player stays on the server, and the games stay here."""
        connection = self.as_player()
        try:
            for device in await list_devices(connection):
                if device.is_this:
                    await remove_device(connection, device)
        except OnlineError as error:
            if error.failure not in (Failure.OLD_SERVER, Failure.UNKNOWN_PLAYER):
                raise
        self.leave()

    async def show_rounds(self, is_on: bool, day: str) -> None:
        """Lets others watch the player's challenges, from that day's on, or takes them all back."""
        with refusals_mean(NO_SUCH_ROUTE):
            await self.as_player().call("PUT", "/me/showing", dict, {"shows_rounds": is_on})
        self.profile = self.profile and self.profile._replace(shows_rounds=is_on)
        if is_on:
            self._queue.add_challenges_of(day)

    async def unlink_others(self) -> None:
        """Ends the tokens of the player's other devices. Their games stay on them."""
        with refusals_mean(NO_SUCH_ROUTE):
            await self.as_player().call("DELETE", "/devices", replies.read_done)

    def queue_result(self, played: AnyRound) -> bool:
        """Keeps a finished round for the next sync. False if it is not one for a board."""
        return self.is_joined and is_ranked(played) and self._queue.add(played.save())

    async def sync(self, only_rounds: bool = False) -> SyncReport:
        """Progress, rounds and results. A call during a sync only makes that one go round again."""
        report, self._is_sync_due = SyncReport(), True
        self._is_all_due |= not only_rounds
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
        view = boards.View()
        return (
            await boards.fetch_ranking(self.as_visitor(), game, mode, view, offset, limit)
        ).board

    async def download_data(self) -> str:
        """All that the server holds on the player, as JSON."""
        return await self.as_player().call("GET", "/me/data", json.dumps)

    async def delete_data(self) -> None:
        """Deletes the player from the server. The games on this device stay.

        After UNKNOWN_PLAYER the account stays too: a redirect may have dropped the token.
        """
        await self.as_player().call("DELETE", "/me", replies.read_done)
        self.leave()

    def leave(self) -> None:
        """Forgets the player on this device alone, and sends nothing."""
        self._connection.is_open = False
        self._library.store.erase(self._account_file)
        self._queue.clear()
        self.matches.erase()
        Ledger(self._library.store, self._folder).clear()
        self._use(self.address)

    async def _sync_once(self, report: SyncReport) -> None:
        library, connection, queue = self._library, self._connection, self._queue
        ledger = Ledger(library.store, self._folder)
        is_all_due, self._is_all_due = self._is_all_due, False
        rounds = RoundSync(
            library, connection, ledger, lambda place: place == self.on_screen, self._listing
        )

        async def merge_progress() -> None:
            before = library.profile.progress.records.copy()
            try:
                report.has_new_progress |= await sync_progress(library, connection, self._digests)
            finally:  # some may have arrived before a failure
                if before != library.profile.progress.records:
                    levels.catch_up(library, before, lambda place: place == self.on_screen)

        async def send_results() -> None:
            await queue.send(connection, report.note)

        # Results last: a marathon's replay may take a while.
        steps: list[Callable[[], Awaitable[None]]]
        steps = [
            self.check_in,
            self._merge_former_players,
            merge_progress,
            rounds.run,
            send_results,
        ]
        for step in steps if is_all_due else [rounds.run]:
            try:
                await step()
            except OnlineError as error:
                report.note(error)
                if error.failure in (Failure.UNKNOWN_PLAYER, Failure.CANCELLED):
                    break
        report.changed += rounds.changed
        report.errors += rounds.errors

    def _use(self, address: str) -> None:
        self._folder = f"online/{seed_from(address):016x}"
        self._account_file = f"{self._folder}/account.json"
        self._queue, self._listing = ResultQueue(self._library, self._folder), Listing()
        kept = self._library.store.read(self._account_file, lambda t: parse_account(t, address))
        token, self.name = kept or ("", "")
        self.profile, self.is_unknown, self.is_server_old = None, False, False
        self.standings: dict[str, dict[str, boards.Standing]] = {}  # the last seen, by day and game
        self._connection = Connection(address, token, self._send, self._pause)
        self.matches = MatchBook(self._library.store, self._folder, self._connection)
        self._reclaim_account()

    def _offer_accounts_set_aside(self, take: Callable[[Account], bool]) -> None:
        parse = partial(parse_account, address=self.address)
        self._library.store.reclaim(self._account_file, parse, take)

    def _reclaim_account(self) -> None:
        """A file that could not be read once is set aside, but its token is still good."""

        def take(account: Account) -> bool:
            if not self.is_joined:
                self._connection.token, self.name = account
            return account.token == self._connection.token and self._write(account)

        self._offer_accounts_set_aside(take)

    async def _merge_former_players(self) -> None:
        """One who joined again while the account was unreadable becomes one player again."""
        connection, found = self._connection, list[Account]()

        def note(account: Account) -> bool:
            found.append(account)
            return False

        self._offer_accounts_set_aside(note)
        for former in (account for account in found if account.token != connection.token):
            body = {"code": (await self.make_link_code()).code}
            await connection.as_player(former.token).call("POST", "/devices", dict, body)
            self._offer_accounts_set_aside(former.__eq__)

    def _write(self, account: Account) -> bool:
        text = json.dumps({"server": self.address, **account._asdict()})
        return self._library.store.write(self._account_file, text)

    def _keep(self, account: Account) -> None:
        if not self._write(account):
            raise OnlineError(Failure.UNWRITABLE)
        self._connection.token, self.name = account

    async def _rename(self, body: dict[str, str]) -> bool:
        """False if the server doesn't know the player, as the player has seen before."""
        connection = self._connection
        try:
            name = await connection.call("PATCH", "/me", replies.read_name, body)
        except OnlineError as error:
            if error.failure is Failure.UNKNOWN_PLAYER:
                if self.is_unknown:
                    return False
                self.is_unknown = True
            raise
        self._keep(Account(connection.token, name))
        return True

    async def _become(self, account: Account) -> None:
        self._keep(account)
        self.profile, self.is_unknown, self.standings = None, False, {}
        await self._queue.add_earlier_bests(self._connection)


def parse_account(text: str, address: str) -> Account:
    document = parse_document(text, "the account", LONGEST_ACCOUNT)
    if not address or document.get("server") != address:
        raise InputError("the account is for another server")
    return replies.read_account(document)
