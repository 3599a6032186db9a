"""Rounds in progress, both ways. docs/server.md gives the rules.

The player goes on playing during every await, so a slot is read again just before it is changed.
"""

import os
import re
from collections.abc import Awaitable, Callable

from py_scripts.core.document import of_type
from py_scripts.core.library import ORDINARY, SEEDED, SHARED, SYNCED, Library, daily_slot, file_of
from py_scripts.core.options import split_pairs
from py_scripts.core.save import NewerVersionError, Save, parse_save
from py_scripts.core.text import InputError
from py_scripts.games import NAMES
from py_scripts.online.arrival import rebuilt
from py_scripts.online.connection import Connection, Failure, OnlineError
from py_scripts.online.ledger import Ledger, Place, Tie, copies_set_aside
from py_scripts.online.replies import Listed, Stored, read_done, read_listing, read_stored
from py_scripts.online.terms import SLOT, continues, mark_of, without_checkpoints


class RoundSync:
    """One pass."""

    def __init__(
        self,
        library: Library,
        connection: Connection,
        ledger: Ledger,
        is_on_screen: Callable[[Place], bool],
    ) -> None:
        self._library, self._connection, self._ledger = library, connection, ledger
        self._is_on_screen = is_on_screen
        self._listing: dict[str, Listed] = {}
        self.changed: list[Place] = []
        self.errors: list[OnlineError] = []

    async def run(self) -> None:
        self._listing = await self._connection.call("GET", "/rounds", read_listing)
        for place in list(self._ledger.ties):
            await self._close_if_left(place)
        for game in NAMES:
            for place in self._places(game):
                await self._attempt(self._push(place))
        for listed in self._listing.values():
            if listed.game in NAMES:
                await self._attempt(self._pull(listed))

    async def _attempt(self, step: Awaitable[None]) -> None:
        """One round's trouble doesn't hold up the others."""
        try:
            await step
        except NewerVersionError as error:
            self.errors.append(OnlineError(Failure.NEWER, str(error)))
        except InputError as error:
            self.errors.append(OnlineError(Failure.BROKEN, str(error)))
        except OnlineError as error:
            if error.failure not in (Failure.REFUSED, Failure.BROKEN):
                raise
            self.errors.append(error)

    async def _close_if_left(self, place: Place) -> None:
        """A round that has left its slot was finished or abandoned, unless its file was damaged."""
        await self._connection.breathe()
        tie, save = self._ledger.ties[place], self._read(place)
        if save and continues(save, tie.marks[-1]):
            return
        listed = self._listing.get(tie.id)
        is_left = self._damage(place) <= tie.damaged and self._ledger.holders(tie.id) == [place]
        # With a mark that we never held, another device has played on, and its moves must stay.
        if is_left and listed and listed.mark in tie.marks:
            path = f"/rounds/{tie.id}?mark={listed.mark}"
            await self._connection.call("DELETE", path, read_done)
            del self._listing[tie.id]
        self._ledger.set(place, None)

    async def _push(self, place: Place) -> None:
        await self._connection.breathe()
        save, tie = self._read(place), self._ledger.ties.get(place)
        if not save or not save.log or (tie and not continues(save, tie.marks[-1])):
            return
        mark = mark_of(save)
        if tie:
            is_unchanged = tie.is_confirmed and tie.marks[-1] == mark
            if is_unchanged and tie.id in self._listing:
                return
            stored = await self._put(place, save, tie.sending(mark))
            if stored.outcome == "closed" and (is_unchanged or stored.mark == mark):
                self._retire(place, mark)
                return
            if stored.outcome in ("stored", "behind"):
                return
        await self._put(place, save, Tie(os.urandom(8).hex(), (mark,), False, self._damage(place)))

    async def _put(self, place: Place, save: Save, tie: Tie) -> Stored:
        self._ledger.set(place, tie)  # first, since the request may arrive and its reply be lost
        await self._connection.breathe()
        slot = home_slot(save, place)
        body = {"slot": slot, "save": without_checkpoints(save)}
        stored = await self._connection.call("PUT", f"/rounds/{tie.id}", read_stored, body)
        if stored.outcome in ("stored", "behind"):
            self._ledger.set(place, Tie(stored.id, tie.marks[-1:], True, tie.damaged))
            self._listing[stored.id] = Listed(stored.id, place.game, slot, stored.mark)
        elif stored.outcome == "closed":
            self._listing.pop(tie.id, None)
        return stored

    def _retire(self, place: Place, mark: str) -> None:
        """Keeps a copy, so that the server's word alone destroys nothing."""
        save = self._read(place)
        if not save or mark_of(save) != mark or self._is_on_screen(place):
            return
        if self._library.store.write(file_of(place.game, f"retired/{place.slot}"), str(save)):
            self._library.remove_round(*place)
            self._ledger.set(place, None)
            self.changed.append(place)

    async def _pull(self, listed: Listed) -> None:
        await self._connection.breathe()
        place = self._place_for(listed)
        if place is None:
            return
        path = f"/rounds/{listed.id}"
        text = await self._connection.call(
            "GET", path, lambda r: of_type(r.get("save"), str, "save")
        )
        save = parse_save(text)
        await self._connection.breathe()
        played = await rebuilt(listed.game, save, self._read(place), self._connection)
        if played.is_over or self._library.has_finished(played):
            return
        await self._connection.breathe()
        if self._place_for(listed) != place:
            return
        arrived, here = played.save(), self._read(place)
        if here and here.log and not continues(arrived, mark_of(here)):
            return
        if not self._library.store.write(file_of(*place), str(arrived)):
            raise OnlineError(Failure.UNWRITABLE)
        self.changed.append(place)
        self._ledger.set(place, Tie(listed.id, (mark_of(arrived),), True, self._damage(place)))

    def _place_for(self, listed: Listed) -> Place | None:
        """None if we have it, or if it must wait on the server until there is room."""
        for place in self._ledger.holders(listed.id):
            if listed.mark in self._ledger.ties[place].marks or self._is_on_screen(place):
                return None
            here = self._read(place)
            is_behind = here and mark_of(here) == self._ledger.ties[place].marks[-1]
            return place if is_behind and place.game == listed.game else None
        places = (Place(listed.game, listed.slot), Place(listed.game, SYNCED))
        return next(filter(self._is_free, places), None)

    def _is_free(self, place: Place) -> bool:
        """A round without a move gives way, unless a friend sent it."""
        if self._is_on_screen(place) or place in self._ledger.ties:
            return False
        save = self._read(place)
        return save is None or (not save.log and place.slot != SHARED)

    def _places(self, game: str) -> list[Place]:
        return [Place(game, slot) for slot in self._library.slots(game) if slot != SEEDED]

    def _read(self, place: Place) -> Save | None:
        return self._library.store.read(file_of(*place), parse_save)

    def _damage(self, place: Place) -> int:
        return copies_set_aside(self._library.store, file_of(*place))


def home_slot(save: Save, place: Place) -> str:
    """Where another device should put the round, if that slot is free."""
    if re.fullmatch(SLOT, place.slot):
        return place.slot
    day = split_pairs(save.options).get("daily")
    return daily_slot(day) if day else ORDINARY
