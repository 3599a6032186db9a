"""Finished rounds that wait for the server, a file each."""

from collections.abc import Callable

from py_scripts.core.library import Library, file_of, finished_slot
from py_scripts.core.save import Save, parse_save
from py_scripts.games import NAMES
from py_scripts.online.connection import Connection, Failure, OnlineError
from py_scripts.online.replies import Posted, read_posted
from py_scripts.online.terms import UNRANKED, mark_of, without_checkpoints

FOR_GOOD = (400, 413, 422)
THIS_ONE_ONLY = (409, 500)  # the server may take it after an update, and may take the others now


class ResultQueue:
    def __init__(self, library: Library, folder: str) -> None:
        self._library, self._store, self._folder = library, library.store, f"{folder}/queue"

    def __len__(self) -> int:
        return len(self._store.names_in(self._folder))

    def add(self, save: Save) -> bool:
        name = f"{self._folder}/{save.game}-{mark_of(save)}.save"
        return self._store.has(name) or self._store.write(name, without_checkpoints(save))

    def clear(self) -> None:
        for name in self._store.names_in(self._folder):
            self._store.remove(name)

    async def add_earlier_bests(self, connection: Connection) -> None:
        """Of the finished rounds that this device still has, the best in each mode."""
        for game in (name for name in NAMES if name not in UNRANKED):
            results = self._library.profile.progress.results.get(game, [])
            modes: set[str] = set()
            for result in sorted(results, key=lambda result: -result.score):
                await connection.breathe()
                name = file_of(game, finished_slot(result.key))
                if result.mode not in modes and (save := self._store.read(name, parse_save)):
                    modes.add(result.mode)
                    self.add(save)

    async def send(
        self, connection: Connection, note: Callable[[Posted | OnlineError], None]
    ) -> None:
        for name in self._store.names_in(self._folder):
            await connection.breathe()
            save = self._store.read(name, parse_save)
            if save is None:
                continue
            try:
                note(await connection.call("POST", "/scores", read_posted, {"save": str(save)}))
            except OnlineError as error:
                is_refused = error.failure is Failure.REFUSED and error.status in FOR_GOOD
                # A proxy's 413 is not the server's word, and must not hold up smaller saves.
                if not is_refused and error.status not in (*THIS_ONE_ONLY, 413):
                    raise
                note(error)
                if not is_refused:
                    continue
            self._store.remove(name)
