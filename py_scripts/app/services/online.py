"""Talks to the player's server, if there is one, without ever holding up a frame."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from time import monotonic
from typing import TYPE_CHECKING

from godot import OS, HTTPClient, HTTPRequest, Node, Timer, onready, signal, start

from py_scripts.app import browser, settings
from py_scripts.app.services.device import Device
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.services.storage import Storage
from py_scripts.app.words import explain, tr
from py_scripts.core.library import SYNCED, Library
from py_scripts.core.progress import PUZZLES
from py_scripts.core.round import AnyRound

if TYPE_CHECKING:
    from py_scripts.app.services.match_watch import MatchWatch
    from py_scripts.online.client import OnlineClient, SyncReport
    from py_scripts.online.connection import Response
    from py_scripts.online.match import Match

TIMEOUT_SECONDS, RETRY_SECONDS = 60, 90
REST_SECONDS, LONGEST_UNSENT_SECONDS = 3.0, 30.0


class Online(Node):
    synced = signal()
    matches_changed = signal()

    storage = onready(Storage, "/root/Storage")
    device = onready(Device, "/root/Device")
    overlay = onready(Overlay, "/root/Overlay")

    def __init__(self) -> None:
        self.problem = ""  # why the last sync failed, as a phrase
        self._client: tuple[Library, OnlineClient] | None = None
        self._watch: MatchWatch | None = None
        self._on_screen: tuple[str, str] | None = None
        self._is_retry_due = self._is_awaiting_rest = False
        self._last_move = 0.0

    def _ready(self) -> None:
        # On a phone, launching and leaving are most often a switch of apps.
        self.device.presence_changed.connect(lambda _: self.sync())
        self.storage.round_saved.connect(self._note_move)

    @property
    def client(self) -> OnlineClient:
        library = self.storage.library
        if self._client is None or self._client[0] is not library:
            from py_scripts.online.client import OnlineClient  # most launches never need it

            client = OnlineClient(library, self._send, self._next_frame, browser.home_server())
            client.device_kind = OS.get_name()
            client.on_screen, self._client = self._on_screen, (library, client)
        return self._client[1]

    @property
    def has_server(self) -> bool:
        may_have = self.storage.setting(settings.SERVER) or browser.home_server()
        # The client comes with the games. Only a new player's visit starts without them.
        return bool(may_have and browser.is_fetched(browser.GAMES) and self.client.address)

    @property
    def is_joined(self) -> bool:
        return self.has_server and self.client.is_joined

    @property
    def matches(self) -> list[Match]:
        return list(self.client.matches.matches.values()) if self.is_joined else []

    @property
    def match_watch(self) -> MatchWatch:
        if self._watch is None or self._watch.book is not self.client.matches:
            from py_scripts.app.services.match_watch import MatchWatch

            if self._watch:
                self._watch.close()
            self._watch = MatchWatch(self, self.client.matches, self.matches_changed)
        return self._watch

    def note_playing(self, place: tuple[str, str] | None) -> None:
        """A sync leaves the game and slot on screen alone."""
        self._on_screen = place
        if self._client:
            self._client[1].on_screen = place

    def post(self, played: AnyRound) -> None:
        if self.is_joined:
            self.client.queue_result(played)
            self.sync()

    def sync(self) -> None:
        if self.is_joined:
            start(self._sync(), self)
            self.match_watch.wake()

    def forget_player(self) -> None:
        self.client.leave()
        self.problem = ""
        self.synced.emit()

    def request(self, ask: Callable[[], Awaitable[object]]) -> None:
        """Sees it through even if the player leaves the screen, and tells them if it fails."""
        start(self._see_through(ask), self)

    async def _see_through(self, ask: Callable[[], Awaitable[object]]) -> None:
        from py_scripts.online.connection import OnlineError

        try:
            await ask()
        except OnlineError as error:
            self.overlay.notify(explain(error.reason))
        self.synced.emit()
        self.sync()

    async def _sync(self) -> None:
        await self._next_frame()
        was_unknown = self.client.is_unknown
        self._take(await self.client.sync())
        if self.client.is_unknown and not was_unknown and self.problem:
            self.overlay.notify(tr(self.problem))

    def _note_move(self) -> None:
        self._last_move = monotonic()
        if not self._is_awaiting_rest and self.is_joined:
            self._is_awaiting_rest = True
            start(self._send_rounds_at_rest(), self)

    async def _send_rounds_at_rest(self) -> None:
        """A locked phone or a hidden tab gets no frames, so a sync on leaving comes too late."""
        latest = monotonic() + LONGEST_UNSENT_SECONDS
        while (wait := min(self._last_move + REST_SECONDS, latest) - monotonic()) > 0:
            await self.get_tree().create_timer(wait).timeout
        self._is_awaiting_rest = False
        report = await self.client.sync(only_rounds=True)
        if report.changed or report.posted or report.errors or report.has_new_progress:
            self._take(report)

    def _take(self, report: SyncReport) -> None:
        self.problem = report.errors[0].reason if report.errors else ""
        # A puzzle's result card has more to say than a rank, or nothing to add to its stars.
        ranked = [it for it in report.posted if not it.board.partition("-")[2].startswith(PUZZLES)]
        if ranked:
            rank = ranked[-1].clean_rank or ranked[-1].rank
            self.overlay.notify(tr("Your rank on this leaderboard: {rank}", rank=rank))
        if any(place.slot == SYNCED for place in report.changed):
            self.overlay.notify(tr("A round from another device is waiting under Share."))
        if self.problem and self.client.waiting and not self._is_retry_due:
            start(self._retry())
        self.synced.emit()

    async def _retry(self) -> None:
        self._is_retry_due = True
        await self.get_tree().create_timer(RETRY_SECONDS).timeout
        self._is_retry_due = False
        self.sync()

    async def _next_frame(self) -> None:
        await self.get_tree().process_frame

    async def _send(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes
    ) -> Response:
        from py_scripts.online.connection import LARGEST_REPLY, Response

        request = HTTPRequest()
        request.max_redirects = 0
        request.body_size_limit, request.accept_gzip = LARGEST_REPLY, False
        self.add_child(request)
        limit_time(request)
        try:
            lines = [f"{name}: {value}" for name, value in headers.items()]
            if request.request_raw(url, lines, getattr(HTTPClient, f"METHOD_{method}"), body):
                return Response(0)
            result, status, _, reply = await request.request_completed
            return (
                Response(status, bytes(reply))
                if result == HTTPRequest.RESULT_SUCCESS
                else Response(0)
            )
        finally:
            request.queue_free()


def limit_time(request: HTTPRequest) -> None:
    """HTTPRequest's own timeout counts the time in the background too, and a Timer does not."""

    def give_up() -> None:
        request.cancel_request()
        request.request_completed.emit(HTTPRequest.RESULT_TIMEOUT, 0, [], b"")

    timer = Timer()
    timer.one_shot = True
    timer.timeout.connect(give_up)
    request.add_child(timer)
    timer.start(TIMEOUT_SECONDS)
