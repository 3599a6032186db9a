"""Keeps a player's matches up to date: one request waits for news, and another sends moves."""

from __future__ import annotations

from time import time

from godot import Node, Signal, start

from py_scripts.online.connection import Failure, OnlineError
from py_scripts.online.match_book import MatchBook

WAIT_SECONDS = 25  # under the idle limit of most proxies
LOST_SECONDS = WAIT_SECONDS + 5  # a request older than this slept with the device
PAUSES = 1, 2, 4, 8, 15  # after so many failures in a row
FINAL = Failure.UNKNOWN_PLAYER, Failure.CANCELLED, Failure.OLD_SERVER


class MatchWatch:
    """It asks for as long as a match is in play or is on screen, and otherwise once a `wake`."""

    def __init__(self, owner: Node, book: MatchBook, changed: Signal[()]) -> None:
        self.book, self.problem = book, ""  # why the last request failed, as a phrase
        self._owner, self._changed = owner, changed
        self._audience: Node | None = None
        self._asked: float | None = None  # when the request that is waiting was sent
        self._follower = 0  # only the latest goes on
        self._is_retry_due = self._is_closed = False
        book.changed.listen(lambda _: self._changed.emit())

    def show_to(self, audience: Node | None) -> None:
        """A screen of matches calls this when it opens, and with None when it closes."""
        self._audience = audience
        if audience:
            self.wake()

    def wake(self) -> None:
        # A browser can't call a request off and has few connections, so a live one is left alone.
        if self._asked is None or time() - self._asked > LOST_SECONDS:
            self._follower += 1
            start(self._follow(self._follower), self._owner)
        self.send()

    def send(self) -> None:
        if self.book.is_behind and not self._is_closed:
            start(self._send(), self._owner)

    def close(self) -> None:
        self._follower += 1
        self._is_closed = True
        self.book.changed.close()

    @property
    def _is_wanted(self) -> bool:
        matches = self.book.matches.values()
        return self._audience is not None or any(match.status != "over" for match in matches)

    async def _follow(self, follower: int) -> None:
        failures, wait = 0, 0
        while follower == self._follower:
            self._asked = began = time()
            failure, is_news = None, False
            try:
                is_news = await self.book.refresh(wait)
            except OnlineError as error:
                failure = error.failure
            if follower != self._follower:
                return
            self._asked = None
            self._note(failure)
            if failure in FINAL or not self._is_wanted:
                return
            # A server that is stopping answers at once, and must not be asked at once.
            is_hasty = wait and not is_news and time() - began < 1
            wait = 0 if failure else WAIT_SECONDS
            if failure or is_hasty:
                await self._pause(failures)
            failures = failures + 1 if failure or is_hasty else 0
            if not failure:
                self.send()

    async def _send(self) -> None:
        try:
            await self.book.send()
        except OnlineError as error:
            self._note(error.failure)
            if error.failure not in FINAL and not self._is_retry_due:
                self._is_retry_due = True
                await self._pause(2)
                self._is_retry_due = False
                self.send()
        else:
            if not self.book.is_behind:
                self._note(None)

    async def _pause(self, failures: int) -> None:
        await self._owner.get_tree().create_timer(PAUSES[min(failures, len(PAUSES) - 1)]).timeout

    def _note(self, failure: Failure | None) -> None:
        problem = failure.value if failure else ""
        if problem != self.problem:
            self.problem = problem
            self._changed.emit()
