"""All that a player has on one device: the profile, rounds in progress and finished rounds."""

import os
import re
from itertools import chain, count

from py_scripts.core.daily import daily_mode
from py_scripts.core.game import AnyGame, Event_co, Game, Move, State
from py_scripts.core.profile import Preference, Profile
from py_scripts.core.progress import RESULTS_KEPT, Record, record_of
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.store import Store
from py_scripts.core.text import InputError, quoted

PROFILE = "profile.json"
ORDINARY, SHARED, SYNCED, SEEDED = "ordinary", "shared", "synced", "seeded"
IMPORTED = "imported"
SERVER = "server"  # this preference goes with a token, which never leaves the device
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
        self._stamp = store.stamp(PROFILE)
        store.reclaim(PROFILE, Profile.parse, self.add_profile)

    def prefer(self, key: str, value: Preference) -> None:
        if self.profile.preferences.get(key) != value:
            self.profile.preferences[key] = value
            self.save_profile()

    def save_profile(self) -> bool:
        is_foreign = self.store.stamp(PROFILE) != self._stamp  # another copy of the app wrote it
        if is_foreign and (other := self.store.read(PROFILE, Profile.parse)):
            self.profile.progress.merge(other.progress)
        is_written = self.store.write(PROFILE, str(self.profile))
        self._stamp = self.store.stamp(PROFILE)
        return is_written

    def add_profile(self, other: Profile) -> bool:
        """Takes its progress, and the preferences that have not been set here."""
        self.profile.progress.merge(other.progress)
        theirs = {key: value for key, value in other.preferences.items() if key != SERVER}
        self.profile.preferences = theirs | self.profile.preferences
        return self.save_profile()

    def has_round(self, game: str, slot: str) -> bool:
        return self.store.has(file_of(game, slot))

    def has_moves(self, game: str, slot: str) -> bool:
        save = self.store.read(file_of(game, slot), parse_save)
        return bool(save and save.log)

    def open_round(
        self, game: Game[State, Move, Event_co], slot: str
    ) -> Round[State, Move, Event_co] | None:
        name = file_of(game.name, slot)
        return self.store.read(name, lambda text: Round.load(game, parse_save(text)))

    def save_round(self, played: AnyRound, slot: str) -> bool:
        return self.store.write(file_of(played.game.name, slot), str(played.save()))

    def add_round(self, played: AnyRound, slot: str) -> bool:
        """Saves a round from elsewhere, beside any other round that is in its slot."""
        if slot == finished_slot(played.key):
            return self._archive(played)
        if self.has_finished(played):
            return True
        for place in chain([slot], (f"{IMPORTED}-{number}" for number in count(1))):
            there = self.open_round(played.game, place)
            if there and there.continues(played):
                return True
            if there is None or played.continues(there) or not (there.log or place == SHARED):
                break
        return self.save_round(played, place)

    def reclaim_rounds(self, game: AnyGame, slot: str) -> None:
        self.store.reclaim(
            file_of(game.name, slot),
            lambda text: Round.load(game, parse_save(text)),
            lambda played: self.add_round(played, slot),
        )

    def has_finished(self, played: AnyRound) -> bool:
        """It is only an earlier stage of a round that was played to its end here."""
        finished = self.open_round(played.game, finished_slot(played.key))
        return finished is not None and finished.continues(played)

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
        is_archived = self._archive(played)
        is_first = self.profile.progress.note_finish(played, self.profile.device, now)
        self.save_profile()
        if is_archived:
            self.remove_round(played.game.name, slot)
            self._drop_old_rounds(played.game.name)
        return is_first

    def _archive(self, played: AnyRound) -> bool:
        """Of a round's endings, the best is kept."""
        slot = finished_slot(played.key)
        there = self.open_round(played.game, slot)
        return bool(there and merit(there) > merit(played)) or self.save_round(played, slot)

    def _drop_old_rounds(self, game: str) -> None:
        results = self.profile.progress.results[game]
        kept = {file_of(game, finished_slot(result.key)) for result in results}
        names = self.store.names_in(f"{game}/finished")
        unlisted = [name for name in names if name not in kept]
        # Files that the profile doesn't list stay while there is room: it may have been damaged.
        for name in unlisted[: max(0, len(names) - RESULTS_KEPT)]:
            self.store.remove(name)


def merit(played: AnyRound) -> tuple[int, int, int]:
    record = record_of(played)
    return record.outcome, record.score, record.stars


def file_of(game: str, slot: str) -> str:
    return f"{game}/{slot}.save"


def parse_file_name(name: str) -> tuple[str, str]:
    """The game and the slot. A name from outside must not lead out of the library."""
    if not (found := FILE_NAME.fullmatch(name)):
        raise InputError(f"{quoted(name)} is not the name of a save")
    return found[1], found[2]
