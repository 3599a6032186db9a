"""A player's matches on one server. They are kept on the device, so a move needs no connection."""

import json
from collections.abc import Iterable
from functools import cached_property

from py_scripts.core.channel import Channel
from py_scripts.core.document import parse_document
from py_scripts.core.store import Store
from py_scripts.online.connection import (
    NO_SUCH_ROUTE,
    Connection,
    Failure,
    OnlineError,
    refusals_mean,
)
from py_scripts.online.match import Match, read_list, read_match, read_matches

LONGEST_FILE = 1_000_000
TOO_MANY = {403: Failure.TOO_MANY_MATCHES}


class MatchBook:
    def __init__(self, store: Store, folder: str, connection: Connection) -> None:
        self._store, self._file, self._connection = store, f"{folder}/matches.json", connection
        self.changed: Channel[None] = Channel()
        self._digest = ""
        self._answers = 0  # counts the replies taken, which a list on its way may be older than
        self._is_sending = False

    @cached_property
    def matches(self) -> dict[str, Match]:
        """By id: those in play, and then the latest finished."""
        kept = self._store.read(
            self._file, lambda text: read_matches(parse_document(text, "matches", LONGEST_FILE))
        )
        return {match.id: match for match in kept or ()}

    @property
    def is_behind(self) -> bool:
        return any(match.is_behind for match in self.matches.values())

    def erase(self) -> None:
        self._store.erase(self._file)

    # These count at once. `send` tells the server.

    def move(self, match_id: str, line: str) -> None:
        match = self.matches[match_id]
        self._put(match.with_unsent((*match.unsent, line)))

    def resign(self, match_id: str) -> None:
        if (match := self.matches.get(match_id)) and not match.is_over:
            self._put(match._replace(is_resigning=True, is_seen=True))

    def note_seen(self, match_id: str) -> None:
        if (match := self.matches.get(match_id)) and match.is_over and not match.is_seen:
            self._put(match._replace(is_seen=True))

    # These ask the server, and raise OnlineError.

    async def create(self, rows: int, cols: int) -> Match:
        with refusals_mean(NO_SUCH_ROUTE | TOO_MANY):
            return await self._post("", {"rows": rows, "cols": cols})

    async def join(self, code: str) -> Match:
        """The maker's own code opens their match too."""
        await self.refresh()
        for match in self.matches.values():
            if match.code == code:
                return match
        with refusals_mean({404: Failure.BAD_CODE, 409: Failure.MATCH_FULL} | TOO_MANY):
            return await self._post("/join", {"code": code})

    async def rematch(self, match_id: str) -> Match:
        await self.send()
        with refusals_mean(TOO_MANY):
            return await self._post(f"/{match_id}/rematch", {})

    async def refresh(self, wait: int = 0) -> bool:
        """Waits up to so many seconds for news. False if there was none."""
        known, answers = self._digest, self._answers
        query = f"?known={known}&wait={wait}" if known else ""
        with refusals_mean(NO_SUCH_ROUTE):
            listed, digest = await self._connection.call("GET", f"/matches{query}", read_list)
        if digest == known:
            return False
        if answers == self._answers:  # so it is the last word, even from a restored backup
            is_first = not self.matches  # a device that was just linked has no news to tell
            self._digest, self._answers = digest, answers + 1
            self._keep(self._merged(it._replace(is_seen=is_first and it.is_over)) for it in listed)
        else:
            self._digest = ""
            for match in reversed(listed):
                self._take(match)
        return True

    async def send(self) -> None:
        """Sends each unsent line in its order, and then any resignation."""
        if self._is_sending:
            return
        self._is_sending = True
        try:
            while match := next((it for it in self.matches.values() if it.is_behind), None):
                try:
                    await self._send_next(match)
                except OnlineError as error:
                    if error.failure is not Failure.REFUSED:
                        raise
                    await self._give_way(match.id)
        finally:
            self._is_sending = False

    async def _send_next(self, match: Match) -> None:
        if match.unsent:
            body = {"move": match.unsent[0], "after": len(match.moves)}
            stored = await self._post(f"/{match.id}/moves", body)
            if len(stored.moves) <= len(match.moves):
                raise OnlineError(Failure.BROKEN, "the server did not take the line")
        else:
            await self._connection.call("POST", f"/matches/{match.id}/resign", dict, {})
            self._answers += 1
            if (now := self.matches.get(match.id)) and now.is_resigning:
                self._put(now._replace(is_resigning=False, status="over", resigned=now.you))
            await self.refresh()

    async def _give_way(self, match_id: str) -> None:
        """The match went on without this device, or is gone. The server's word stands."""
        self._digest = ""
        if match := self.matches.get(match_id):
            still_resigns = match.is_resigning and bool(match.unsent)
            self._put(match.with_unsent(())._replace(is_resigning=still_resigns))
        await self.refresh()

    async def _post(self, path: str, body: object) -> Match:
        match = await self._connection.call("POST", f"/matches{path}", read_match, body)
        self._answers += 1
        self._take(match)
        return self.matches[match.id]

    def _take(self, news: Match) -> None:
        """Replies may overtake each other."""
        known = self.matches.get(news.id)
        if known is None or news.version >= known.version:
            self._put(self._merged(news))

    def _merged(self, news: Match) -> Match:
        known = self.matches.get(news.id)
        return known.updated(news) if known else news

    def _put(self, match: Match) -> None:
        first = {} if match.id in self.matches else {match.id: match}
        self._keep((first | self.matches | {match.id: match}).values())

    def _keep(self, matches: Iterable[Match]) -> None:
        kept = list(matches)
        if kept != list(self.matches.values()):
            self.matches = {match.id: match for match in kept}
            self._store.write(self._file, json.dumps({"matches": [it.to_json() for it in kept]}))
            self.changed.send(None)
