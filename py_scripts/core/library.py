"""All that a player has on one device: the profile, rounds in progress and finished rounds."""

import os
import re
from itertools import chain, count

from py_scripts.core.daily import daily_mode
from py_scripts.core.game import Event_co, Game, Move, State
from py_scripts.core.profile import Preference, Profile
from py_scripts.core.progress import RESULTS_KEPT, Record
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.store import Store
from py_scripts.core.text import InputError, quoted

PROFILE = "profile.json"
ORDINARY, SHARED, SYNCED, SEEDED = "ordinary", "shared", "synced", "seeded"
IMPORTED = "imported"
FILE_NAME = re.compile(r"([a-z0-9]{1,20})/((?:finished/)?[a-z0-9-]{1,60})\.save")


def daily_slot(day: str) -> str:
    """One a day, so that playing a past day loses no other."""
    return daily_mode(day)


def finished_slot(key: str) -> str:
    return f"finished/{key}"


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.profile = store.read(PROFILE, Profile.parse) or Profile(os.urandom(8).hex())

    def prefer(self, key: str, value: Preference) -> None:
        if self.profile.preferences.get(key) != value:
            self.profile.preferences[key] = value
            self.save_profile()

    def save_profile(self) -> None:
        self.store.write(PROFILE, str(self.profile))

    def has_round(self, game: str, slot: str) -> bool:
        return self.store.has(file_of(game, slot))

    def open_round(
        self, game: Game[State, Move, Event_co], slot: str
    ) -> Round[State, Move, Event_co] | None:
        name = file_of(game.name, slot)
        return self.store.read(name, lambda text: Round.load(game, parse_save(text)))

    def save_round(self, played: AnyRound, slot: str) -> bool:
        return self.store.write(file_of(played.game.name, slot), str(played.save()))

    def add_round(self, played: AnyRound, slot: str) -> None:
        """Saves a round from elsewhere, beside any other round that is in its slot."""
        for place in chain([slot], (f"{IMPORTED}-{number}" for number in count(1))):
            there = self.open_round(played.game, place)
            if there and there.key == played.key and there.log[: len(played.log)] == played.log:
                return
            is_behind = (
                there and there.key == played.key and played.log[: len(there.log)] == there.log
            )
            if there is None or is_behind or not there.log:
                self.save_round(played, place)
                return

    def slots(self, game: str) -> list[str]:
        """Those with a round in progress."""
        names = (FILE_NAME.fullmatch(name) for name in self.store.names_in(game))
        return [name[2] for name in names if name]

    def round_files(self) -> list[str]:
        games = [folder.name for folder in self.store.folder.glob("*/")]
        folders = [*games, *(f"{game}/finished" for game in games)]
        names = (name for folder in folders for name in self.store.names_in(folder))
        return sorted(filter(FILE_NAME.fullmatch, names))

    def remove_round(self, game: str, slot: str) -> None:
        self.store.remove(file_of(game, slot))

    def note_score(self, played: AnyRound) -> None:
        if played.is_dealt and self.profile.progress.note_score(played):
            self.save_profile()

    def note_record(self, game: str, mode: str, record: Record) -> None:
        if self.profile.progress.note_record(game, mode, record):
            self.save_profile()

    def finish_round(self, played: AnyRound, slot: str, now: int) -> bool:
        """Moves a round from its slot to the finished ones. True the first time that it ends."""
        if not played.is_dealt:
            self.remove_round(played.game.name, slot)
            return False
        progress = self.profile.progress
        is_archived = progress.has_better(played) or self.save_round(
            played, finished_slot(played.key)
        )
        is_first = progress.note_finish(played, self.profile.device, now)
        self.save_profile()
        if is_archived:
            self.remove_round(played.game.name, slot)
            self._drop_old_rounds(played.game.name)
        return is_first

    def _drop_old_rounds(self, game: str) -> None:
        results = self.profile.progress.results[game]
        kept = {file_of(game, finished_slot(result.key)) for result in results}
        names = self.store.names_in(f"{game}/finished")
        unlisted = [name for name in names if name not in kept]
        # Files that the profile doesn't list stay while there is room: it may have been damaged.
        for name in unlisted[: max(0, len(names) - RESULTS_KEPT)]:
            self.store.remove(name)


def file_of(game: str, slot: str) -> str:
    return f"{game}/{slot}.save"


def parse_file_name(name: str) -> tuple[str, str]:
    """The game and the slot. A name from outside must not lead out of the library."""
    if not (found := FILE_NAME.fullmatch(name)):
        raise InputError(f"{quoted(name)} is not the name of a save")
    return found[1], found[2]
