"""Rounds in progress, both ways. docs/server.md gives the rules.

The player goes on playing during every await, so a slot is read again just before it is changed.
"""

import os
import re
from collections.abc import Awaitable, Callable

from py_scripts.core.daily import day_of
from py_scripts.core.document import of_type
from py_scripts.core.library import (
    IMPORTED,
    ORDINARY,
    SEEDED,
    SHARED,
    SYNCED,
    Library,
    daily_slot,
    file_of,
)
from py_scripts.core.options import split_pairs
from py_scripts.core.save import NewerVersionError, Save, parse_save
from py_scripts.core.text import InputError
from py_scripts.games import NAMES
from py_scripts.online.arrival import rebuilt
from py_scripts.online.connection import Connection, Failure, OnlineError, Patience
from py_scripts.online.ledger import Ledger, Place, Tie, copies_set_aside
from py_scripts.online.listing import Listing
from py_scripts.online.replies import Listed, Stored, read_done, read_stored
from py_scripts.online.terms import (
    ANY_SLOT,
    SLOT,
    continues,
    is_numbered,
    mark_of,
    without_checkpoints,
)

CROWDED = 190  # of the 200 rounds that a server keeps open


class RoundSync:
    """One pass. A `listing` that is kept between passes spares fetching it while it is the same."""

    def __init__(
        self,
        library: Library,
        connection: Connection,
        ledger: Ledger,
        is_on_screen: Callable[[Place], bool],
        listing: Listing | None = None,
    ) -> None:
        self._library, self._connection, self._ledger = library, connection, ledger
        self._is_on_screen, self._server = is_on_screen, listing or Listing()
        self._listing: dict[str, Listed] = {}
        self._patience = Patience()
        self.changed: list[Place] = []
        self.errors: list[OnlineError] = []

    async def run(self) -> None:
        self._listing = await self._server.fetch(self._connection)
        for place in list(self._ledger.ties):
            await self._connection.breathe()
            self._untie_if_gone(place)
        for listed in self._left_but_open():
            await self._attempt(self._close(listed))
        self._ledger.forget_oldest_left(self._listing)
        for place in self._places():
            await self._attempt(self._push(place))
        for listed in list(self._listing.values()):
            if listed.game in NAMES and not self._ledger.was_left_after(listed.id, listed.mark):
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
            if error.failure is not Failure.BROKEN:
                self._patience.bear(error)
            self.errors.append(error)
        else:
            self._patience.renew()

    def _untie_if_gone(self, place: Place) -> None:
        """A round that the player left is to be closed. One whose file was lost is fetched."""
        tie, save = self._ledger.ties[place], self._read(place)
        if save and continues(save, tie.marks[-1]):
            if tie.departure is None:
                self._ledger.set(place, tie._replace(departure=self._departure(place)))
        elif self._damage(place) <= tie.damaged and (
            tie.departure is None or self._departure(place) not in ("", tie.departure)
        ):
            self._ledger.leave(place)
        else:
            self._ledger.set(place, None)

    def _left_but_open(self) -> list[Listed]:
        """Not those that another device has played on: its moves must stay."""
        listing = self._listing.values()
        return [each for each in listing if self._ledger.was_left_after(each.id, each.mark)]

    async def _close(self, listed: Listed) -> None:
        await self._connection.call("DELETE", f"/rounds/{listed.id}?mark={listed.mark}", read_done)
        del self._listing[listed.id]

    async def _push(self, place: Place) -> None:
        await self._connection.breathe()
        save, tie = self._read(place), self._ledger.ties.get(place)
        if not save or not save.log or (tie and not continues(save, tie.marks[-1])):
            return
        mark = mark_of(save)
        is_unchanged = tie is not None and tie.is_confirmed and tie.marks[-1] == mark
        if listed := self._listing.get(tie.id) if tie else None:
            # A server that was restored from a backup has an earlier stage than it confirmed.
            if is_unchanged and (listed.mark == mark or not continues(save, listed.mark)):
                return
        elif self._must_wait(place, save, is_unchanged):
            return
        departure = self._departure(place)
        if tie:
            stored = await self._put(place, save, tie.sending(mark)._replace(departure=departure))
            if stored.outcome == "closed" and (is_unchanged or stored.mark == mark):
                self._retire(place, mark)
                return
            if stored.outcome in ("stored", "behind"):
                return
        fresh = Tie(os.urandom(8).hex(), (mark,), False, self._damage(place), departure)
        await self._put(place, save, fresh)

    def _must_wait(self, place: Place, save: Save, is_unchanged: bool) -> bool:
        """For a round that the server doesn't list."""
        slot = home_slot(save, place)
        # Sent before its earlier try is closed, a restarted round would be joined to that try.
        if any(
            listed.slot == slot and self._ledger.was_left_after(listed.id, mark_of(save, 0))
            for listed in self._left_but_open()
        ):
            return True
        is_crowded_out = is_numbered(slot) and len(self._listing) >= CROWDED
        if self._server.is_first_release:  # it has fewer kinds of slot, and makes no room
            return is_crowded_out or not re.fullmatch(SLOT, slot)
        # The server dropped it to make room, unless it is a daily that another device finished.
        is_finished = (
            day_of(slot) and self._library.profile.progress.record(place.game, slot).outcome
        )
        return is_crowded_out and is_unchanged and not is_finished

    async def _put(self, place: Place, save: Save, tie: Tie) -> Stored:
        self._ledger.set(place, tie)  # first, since the request may arrive and its reply be lost
        await self._connection.breathe()
        slot = home_slot(save, place)
        body = {"slot": slot, "save": without_checkpoints(save)}
        stored = await self._connection.call("PUT", f"/rounds/{tie.id}", read_stored, body)
        if stored.outcome in ("stored", "behind"):
            self._ledger.set(
                place, tie._replace(id=stored.id, marks=tie.marks[-1:], is_confirmed=True)
            )
            self._ledger.keep_copy(stored.id, save)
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
            self._library.slot_files.replace(file_of(*place), None)
            self._ledger.leave(place)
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
        if played.is_over:
            return
        if not self._ledger.holders(listed.id) and self._library.has_finished(played):
            await self._close(listed._replace(mark=mark_of(save)))
            return
        await self._connection.breathe()
        if self._place_for(listed) != place:
            return
        arrived, here = played.save(), self._read(place)
        if here and here.log and not continues(arrived, mark_of(here)):
            return
        if not self._library.slot_files.replace(file_of(*place), arrived):
            raise OnlineError(Failure.UNWRITABLE)
        self.changed.append(place)
        marks, damage = (mark_of(arrived),), self._damage(place)
        self._ledger.set(place, Tie(listed.id, marks, True, damage, self._departure(place)))
        self._ledger.keep_copy(listed.id, arrived)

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

    def _places(self) -> list[Place]:
        """The ordinary rounds go first. A full server should be left with the latest dates."""
        places = [Place(game, slot) for game in NAMES for slot in self._library.slots(game)]
        places.sort(key=lambda place: place.slot, reverse=self._server.is_first_release)
        places.sort(key=lambda place: is_numbered(place.slot) and IMPORTED not in place.slot)
        return [place for place in places if place.slot != SEEDED]

    def _departure(self, place: Place) -> str:
        return self._library.slot_files.departures().get(file_of(*place), "")

    def _read(self, place: Place) -> Save | None:
        return self._library.store.read(file_of(*place), parse_save)

    def _damage(self, place: Place) -> int:
        return copies_set_aside(self._library.store, file_of(*place))


def home_slot(save: Save, place: Place) -> str:
    """Where another device should put the round, if that slot is free."""
    if re.fullmatch(ANY_SLOT, place.slot) and not place.slot.startswith(IMPORTED):
        return place.slot
    options = split_pairs(save.options)
    if "daily" in options:
        return daily_slot(options["daily"])
    own = (f"{key}-{options[key]}" for key in ("journey", "challenge") if key in options)
    return next(own, ORDINARY)
