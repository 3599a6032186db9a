"""The files of rounds in progress, which a second window or the player may also change.

This class remembers what it last saw in each file. So it never overwrites moves made in another
window, and it can tell a round that the player left from a file that was lost or rolled back.
"""

import os
from collections.abc import Callable
from itertools import count
from typing import NamedTuple, TypeVar

from py_scripts.core.save import Save, parse_save
from py_scripts.core.store import Store, Trouble, Version

T = TypeVar("T")

IMPORTED = "imported"
DEPARTURES = "departures.txt"
DEPARTURES_KEPT = 200
SLOTS_REMEMBERED = 50


class Seen(NamedTuple):
    version: Version
    save: Save | None


class SlotFiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, Seen] = {}

    def open(self, name: str, load: Callable[[Save], T]) -> T | None:
        found = self._store.read(name, lambda text: (save := parse_save(text), load(save)))
        self._remember(name, found[0] if found else None)
        return found[1] if found else None

    def write(self, name: str, save: Save) -> bool:
        there, is_foreign = self._look(name)
        if there and is_foreign and is_stage_of(save, there):
            return True  # the other window is further on in the same round
        is_replaced = there is not None and bool(there.log) and not is_stage_of(there, save)
        if there and is_replaced and is_foreign:
            return self._move_aside(name, there) and self.replace(name, save)
        if is_replaced:
            self._note_departure(name)
        return self.replace(name, save)

    def remove(self, name: str, ended: Save | None = None) -> None:
        """Another window's round stays, unless it is a stage of the one that `ended` here."""
        there, is_foreign = self._look(name)
        if there and is_foreign and not (ended and is_stage_of(there, ended)):
            return
        if there and there.log:
            self._note_departure(name)
        self.replace(name, None)

    def replace(self, name: str, save: Save | None) -> bool:
        """Writes or removes with no check, for a caller that has just read the file."""
        if save is None:
            self._store.remove(name)
        elif not self._store.write(name, str(save)):
            return False
        self._remember(name, save)
        return True

    def departures(self) -> dict[str, str]:
        """For each file, a random word that changes when the player leaves the round in it."""
        words = self._store.peek(DEPARTURES, str.split) or []
        return dict(zip(words[::2], words[1::2], strict=False))

    def _note_departure(self, name: str) -> None:
        lines = [f"{file} {word}\n" for file, word in self.departures().items() if file != name]
        lines.append(f"{name} {os.urandom(4).hex()}\n")
        self._store.write(DEPARTURES, "".join(lines[-DEPARTURES_KEPT:]))

    def _look(self, name: str) -> tuple[Save | None, bool]:
        """What the file holds, and whether something else has changed it since we saw it."""
        seen = self._seen.get(name)
        if seen and seen.version == self._store.version(name):
            return seen.save, False
        there = self._store.read(name, parse_save)
        return there, seen is not None and there != seen.save

    def _remember(self, name: str, save: Save | None) -> None:
        if "/finished/" in name:
            return
        self._seen.pop(name, None)
        self._seen[name] = Seen(self._store.version(name), save)
        if len(self._seen) > SLOTS_REMEMBERED:
            del self._seen[next(iter(self._seen))]

    def _move_aside(self, name: str, save: Save) -> bool:
        """To a spare slot: a free one, or one that has an earlier stage of the round."""
        for number in count(1):
            spare = f"{name.partition('/')[0]}/{IMPORTED}-{number}.save"
            there = self._store.read(spare, parse_save)
            if spare != name and (there is None or is_stage_of(there, save)):
                break
        is_moved = self.replace(spare, save)
        if is_moved:
            self._store.report(Trouble.TWO_WINDOWS)
        return is_moved


def is_stage_of(earlier: Save, later: Save) -> bool:
    """Whether both are one round, and `later` is at least as far on."""
    is_same = (earlier.options, earlier.start) == (later.options, later.start)
    return is_same and later.log[: len(earlier.log)] == earlier.log
