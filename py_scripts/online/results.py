"""Finished rounds that wait for the server, a file each."""

import os
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from py_scripts.core.daily import challenge_mode
from py_scripts.core.library import Library, file_of, finished_slot
from py_scripts.core.options import split_pairs
from py_scripts.core.round import Round
from py_scripts.core.save import Save, parse_save
from py_scripts.core.text import InputError
from py_scripts.games import NAMES, find_game
from py_scripts.online.arrival import rebuilt
from py_scripts.online.connection import Connection, Failure, OnlineError, Patience
from py_scripts.online.replies import Posted, read_posted
from py_scripts.online.terms import (
    board_of,
    can_be_ranked,
    date_of,
    is_ranked,
    mark_of,
    without_checkpoints,
)

FOR_GOOD = (400, 413, 422)  # but a 422 for a sound round only means "not yet"
THIS_ONE_ONLY = (409, 500)  # the server may take it after an update, and may take the others now
REFUSALS_A_SYNC = 5  # of results that were refused before
LONGEST_WAIT = timedelta(days=366)  # for a round's date to come

Note = Callable[[Posted | OnlineError], None]


class ResultQueue:
    """A result that the server can't take yet is `held`, so that it stands in no other's way."""

    def __init__(self, library: Library, folder: str) -> None:
        self._library, self._store = library, library.store
        self._folder, self._held = f"{folder}/queue", f"{folder}/held"
        self._unwritten: dict[str, Save] = {}  # the disk was full
        self._tries: dict[str, int] = {}
        for name in self._names(self._store.names_set_aside_in):
            self._store.reclaim(name, parse_save, self.add)

    def __len__(self) -> int:
        return len({*self._names(self._store.names_in), *self._unwritten})

    def add(self, save: Save) -> bool:
        """False if it could not be written. It is then sent from memory."""
        file = f"{save.game}-{mark_of(save)}.save"
        name = f"{self._folder}/{file}"
        is_there = self._store.has(name) or self._store.has(f"{self._held}/{file}")
        if is_there or self._store.write(name, without_checkpoints(save)):
            self._unwritten.pop(name, None)
            return True
        self._unwritten[name] = save._replace(checkpoints={})
        return False

    def clear(self) -> None:
        self._unwritten.clear()
        for name in self._names(self._store.names_in) + self._names(self._store.names_set_aside_in):
            self._store.erase(name)

    async def add_earlier_bests(self, connection: Connection) -> None:
        """Of the finished rounds that this device still has, the best in each mode."""
        for game in NAMES:
            results = self._library.profile.progress.results.get(game, [])
            modes: set[str] = set()
            for result in sorted(results, key=lambda result: -result.score):
                await connection.breathe()
                name = file_of(game, finished_slot(result.key))
                is_wanted = result.mode not in modes and board_of(game, result.mode)
                save = self._store.read(name, parse_save) if is_wanted else None
                if save and not is_practice(save):
                    modes.add(result.mode)
                    self.add(save)
            for name in self._library.archive.old_bests(game):
                await connection.breathe()
                if (save := self._store.read(name, parse_save)) and can_be_ranked(save):
                    self.add(save)

    def add_challenges_of(self, day: str) -> None:
        """Again, since the server keeps a round only if its player has agreed to show it."""
        for game, results in self._library.profile.progress.results.items():
            for result in (it for it in results if it.mode == challenge_mode(day)):
                save = self._store.read(file_of(game, finished_slot(result.key)), parse_save)
                if save and not is_practice(save):
                    self.add(save)

    async def send(self, connection: Connection, note: Note) -> None:
        held, patience = self._in_turn(self._store.names_in(self._held)), Patience()
        for save in list(self._unwritten.values()):
            self.add(save)
        for name in self._in_turn([*self._store.names_in(self._folder), *self._unwritten]):
            if error := await self._post(name, connection, note, patience):
                note(error)
        refusals = 0
        for name in held:
            refusals += bool(await self._post(name, connection, note, patience))
            if refusals == REFUSALS_A_SYNC:
                break

    async def _post(
        self, name: str, connection: Connection, note: Note, patience: Patience
    ) -> OnlineError | None:
        await connection.breathe()
        save = self._unwritten.get(name) or self._store.read(name, parse_save)
        if save is None:
            return None
        self._tries[name] = self._tries.get(name, 0) + 1
        try:
            note(await connection.call("POST", "/scores", read_posted, {"save": str(save)}))
        except OnlineError as error:
            # A proxy's 413 is not the server's word, so it drops nothing.
            is_refused = error.failure is Failure.REFUSED and error.status in FOR_GOOD
            if not is_refused and error.status not in (409, 413):
                patience.bear(error)
            elif is_refused and error.status != 422:
                self._forget(name)
            elif name.startswith(self._folder):
                is_worth_it = not is_refused or await is_sound(save, connection)
                place = name.replace(self._folder, self._held)
                if not is_worth_it or self._store.write(place, str(save)):
                    self._forget(name)
            return error
        patience.renew()
        self._forget(name)
        return None

    def _in_turn(self, names: list[str]) -> list[str]:
        """Those tried least come first. Held ones are shuffled, as a launch forgets the tries."""

        def turn(name: str) -> tuple[int, bytes]:
            return self._tries.get(name, 0), os.urandom(4) if name.startswith(self._held) else b""

        return sorted(names, key=turn)

    def _forget(self, name: str) -> None:
        self._unwritten.pop(name, None)
        self._tries.pop(name, None)
        self._store.remove(name)

    def _names(self, names_in: Callable[[str], list[str]]) -> list[str]:
        return names_in(self._folder) + names_in(self._held)


async def is_sound(save: Save, connection: Connection) -> bool:
    """Whether a server that knows this release's rules will take it once its date has come."""
    try:
        played, day = await rebuilt(save.game, save, None, connection), date_of(save)
    except InputError:
        return False
    return is_ranked(played) and (not day or day <= (datetime.now(UTC) + LONGEST_WAIT).date())


def is_practice(save: Save) -> bool:
    try:
        is_challenge = "challenge" in split_pairs(save.options)
        return is_challenge and Round.load(find_game(save.game), save).is_practice
    except InputError:
        return False
