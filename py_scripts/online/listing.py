"""The server's list of a player's rounds in progress, fetched only when it has changed."""

from py_scripts.online.connection import Connection
from py_scripts.online.replies import Listed, Reply, read_listing, text_in
from py_scripts.online.terms import DIGEST


class Listing:
    def __init__(self) -> None:
        self.is_first_release = False  # whose server gives no digest
        self._digest, self._rounds = "0", dict[str, Listed]()

    async def fetch(self, connection: Connection) -> dict[str, Listed]:
        """By id, the latest first."""
        await connection.call("GET", f"/rounds?known={self._digest}", self._read)
        return dict(self._rounds)

    def _read(self, reply: Reply) -> None:
        self.is_first_release = "digest" not in reply
        digest = "0" if self.is_first_release else text_in(reply, "digest", DIGEST)
        if self.is_first_release or digest != self._digest:
            self._digest, self._rounds = digest, read_listing(reply)
