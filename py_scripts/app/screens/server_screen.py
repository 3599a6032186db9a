"""A page that shows something from the server, and fetches it again until it has come."""

from collections.abc import Callable

from godot import Color, Control, Timer, start

from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.make import button, label
from py_scripts.app.words import explain, tr
from py_scripts.core.text import phrase
from py_scripts.online.connection import Failure, OnlineError

RETRY_SECONDS = 5
PASSING = (Failure.UNREACHABLE, Failure.BUSY, Failure.BROKEN)


class ServerScreen(MenuScreen):
    def __init__(self) -> None:
        self.way_back: Callable[[], object] | None = None  # else it leads home
        self.failure: Failure | None = None
        self._reason = ""
        self._fetches = 0
        self._retry: Timer

    def _ready(self) -> None:
        self._retry = Timer()
        self._retry.one_shot = True
        self._retry.timeout.connect(self.reload)
        self.add_child(self._retry)
        super()._ready()
        self.reload()

    async def fetch(self) -> Callable[[], bool]:
        """Gives a function that takes the reply in, and says whether it differs from the last."""
        raise NotImplementedError

    def reload(self) -> None:
        self._fetches += 1  # so that only the latest reply counts
        self._retry.stop()
        start(self._load(self._fetches))

    def status(self, is_loaded: bool) -> list[Control]:
        """What to show while the reply is on its way, or has failed."""
        if self.failure is None:
            return [] if is_loaded else [label(tr("Loading…"), "Body", centred=True)]
        again = (
            [button("Retry", phrase("Try again"), self.reload)] if self.failure in PASSING else []
        )
        advice = tr("Check the server's address.") if self.failure is Failure.BROKEN else ""
        return [label(f"{explain(self._reason)} {advice}".strip(), "Body", centred=True), *again]

    def note_sync(self) -> None:
        super().note_sync()
        self.reload()

    def note_presence(self, is_present: bool) -> None:
        if is_present:
            self.reload()

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the page goes, which saves its draw calls."""
        super().cover(is_covered)
        self.column.modulate = Color.TRANSPARENT if is_covered else Color.WHITE

    def depart(self) -> None:
        super().depart()
        self._fetches += 1

    def leave(self) -> None:
        self.feedback.play("back")
        (self.way_back or self.router.go_home)()

    async def _load(self, number: int) -> None:
        take, failure, reason = None, None, ""
        try:
            take = await self.fetch()
        except OnlineError as error:
            failure, reason = error.failure, error.reason
        if number != self._fetches:
            return
        was, self.failure, self._reason = self.failure, failure, reason
        if failure in PASSING:
            self._retry.start(RETRY_SECONDS)
        elif was in PASSING:
            self.online.sync()  # results may be waiting
        if (take and take()) or failure != was:
            await self.refresh_untouched()
