"""All that a player has on one device: the profile, rounds in progress and finished rounds."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import chain, count

from py_scripts.core.archive import Archive, LoadRound
from py_scripts.core.archive import merit as merit
from py_scripts.core.daily import daily_mode, day_of
from py_scripts.core.game import AnyGame, Event_co, Game, Move, State
from py_scripts.core.profile import Preference, Profile
from py_scripts.core.profile_files import PROFILE as PROFILE
from py_scripts.core.profile_files import RECENT, ProfileFiles
from py_scripts.core.progress import Progress, Record, record_of
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.slot_files import IMPORTED as IMPORTED
from py_scripts.core.slot_files import SlotFiles
from py_scripts.core.store import Store
from py_scripts.core.text import InputError, quoted

ORDINARY, SHARED, SYNCED, SEEDED = "ordinary", "shared", "synced", "seeded"
SERVER = "server"  # this preference goes with a token, which never leaves the device
FILE_NAME = re.compile(r"([a-z0-9]{1,20})/((?:finished/)?[a-z0-9-]{1,60})\.save")


def daily_slot(day: str) -> str:
    """One a day, so that playing a past day loses no other."""
    return daily_mode(day)


def finished_slot(key: str) -> str:
    return f"finished/{key}"


class Library:
    """Each method saves what it changes. After changing `profile` directly, call `save_profile`."""

    def __init__(self, store: Store, load_round: LoadRound | None = None) -> None:
        """With `load_round`, it also takes back set-aside rounds, and mends the profile from
        the finished ones."""
        self.store, self.slot_files, self.archive = store, SlotFiles(store), Archive(store)
        self.on_round_saved: Callable[[], object] = lambda: None
        self._files, set_aside = ProfileFiles(store), store.times_set_aside
        found = self._files.read()
        self.profile = found or Profile(new_device())
        if not found:
            self.profile.folder = store.identity()
        self._recover(load_round, is_damaged=store.times_set_aside > set_aside)
        self._files.tidy(self.profile)

    def prefer(self, key: str, value: Preference) -> None:
        if self.profile.preferences.get(key) != value:
            self._files.catch_up(self.profile)
            self.profile.preferences[key] = value
            self._files.write_changes(self.profile, Progress())

    def save_profile(self) -> bool:
        """Writes all of it, which takes longer the longer the player's history is."""
        return self._files.write_whole(self.profile)

    def add_profile(self, other: Profile) -> bool:
        """Takes its progress, and the preferences that have not been set here."""
        theirs = {key: value for key, value in other.preferences.items() if key != SERVER}
        return self._adopt(other, theirs)

    def add_progress(self, other: Progress) -> bool:
        """Merges it in. True if any of it was new."""
        news = self.profile.progress.take_news(other)
        if not news.is_empty:
            self._files.write_changes(self.profile, news)
        return not news.is_empty

    def has_round(self, game: str, slot: str) -> bool:
        return self.store.has(file_of(game, slot))

    def has_moves(self, game: str, slot: str) -> bool:
        save = self.store.read(file_of(game, slot), parse_save)
        return bool(save and save.log)

    def open_round(
        self, game: Game[State, Move, Event_co], slot: str
    ) -> Round[State, Move, Event_co] | None:
        name = file_of(game.name, slot)
        return self.slot_files.open(name, lambda save: Round.load(game, save))

    def save_round(self, played: AnyRound, slot: str) -> bool:
        game = played.game.name
        if not played.log and day_of(slot) and not self.has_round(game, slot):
            self._drop_unplayed_dailies(game)
        is_saved = self.slot_files.write(file_of(game, slot), played.save())
        self.on_round_saved()
        return is_saved

    def add_round(self, played: AnyRound, slot: str) -> bool:
        """Saves a round from elsewhere, beside any other round that is in its slot."""
        if slot.startswith(finished_slot("")):
            return self.archive.add(played, file_of(played.game.name, slot))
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
        return self._round_names(self.store.names_in)

    def round_files_set_aside(self) -> list[str]:
        return self._round_names(self.store.names_set_aside_in)

    def remove_round(self, game: str, slot: str) -> None:
        self.slot_files.remove(file_of(game, slot))

    def note_score(self, played: AnyRound) -> None:
        if played.is_dealt:
            self.note_record(played.game.name, played.record_mode, record_of(played))

    def note_record(self, game: str, mode: str, record: Record) -> None:
        if self.profile.progress.note_record(game, mode, record):
            self._files.write_changes(self.profile, self._rows_of(game, mode))

    def finish_round(self, played: AnyRound, slot: str, now: int) -> bool:
        """Moves a round from its slot to the finished ones. True the first time that it ends.

        The slot is emptied only once both the round and the profile are written.
        """
        game, progress = played.game.name, self.profile.progress
        if not played.is_dealt:
            self.slot_files.remove(file_of(game, slot), played.save())
            return False
        is_archived = self.archive.add(played)
        self._files.catch_up(self.profile)  # another window may have raised the same tally
        listed_before = progress.results.get(game, [])
        is_first = progress.note_finish(played, self._own_device(), now)
        changes = self._rows_of(game, played.record_mode, played.key)
        if self._files.write_changes(self.profile, changes) and is_archived:
            self.slot_files.remove(file_of(game, slot), played.save())
            self.archive.drop_old(played.game, progress, listed_before)
        return is_first

    def restore_results(
        self, load_round: LoadRound, is_damaged: bool = False, is_whole: bool = False
    ) -> None:
        """Lists the finished rounds that the profile has missed, and takes their bests.

        Only a profile that `is_whole` counts them: a lost one's tallies may yet come back.
        """
        progress, is_changed = self.profile.progress, False
        for game in self.store.folders():
            listed = progress.results.get(game, [])
            for played, ended in self.archive.missing_from(game, listed, is_damaged, load_round):
                if is_whole:
                    progress.note_finish(played, self._own_device(), ended)
                else:
                    progress.note_result(played, ended)
                is_changed = True
        if is_changed:
            self.save_profile()

    def _recover(self, load_round: LoadRound | None, is_damaged: bool) -> None:
        """Takes back all that was set aside and opens now, and mends a damaged profile."""

        def take_own(other: Profile) -> bool:
            return self._adopt(other, other.preferences)

        is_whole = self._files.has_whole
        for name in (RECENT, PROFILE):
            self.store.reclaim(name, Profile.parse, take_own)
        if load_round:
            for name in self.round_files_set_aside():
                add = partial(self.add_round, slot=parse_file_name(name)[1])
                self.store.reclaim(name, load_round, add)
            self.restore_results(load_round, is_damaged, is_whole)
        for name in (RECENT, PROFILE):
            self.store.reclaim(name, Profile.salvage, take_own)

    def _adopt(self, other: Profile, preferences: dict[str, Preference]) -> bool:
        self._files.catch_up(self.profile)
        self.profile.merge(other)
        self.profile.preferences = preferences | self.profile.preferences
        return self.save_profile()

    def _own_device(self) -> str:
        """A copy of the folder takes a new id, or the two would raise one tally and lose counts."""
        if self.profile.folder != (folder := self.store.identity()):
            self.profile.device, self.profile.folder = new_device(), folder
        return self.profile.device

    def _rows_of(self, game: str, mode: str, key: str = "") -> Progress:
        """A mode's record and, given a round's key, its result and this device's tally."""
        progress, rows = self.profile.progress, Progress()
        if (record := f"{game}/{mode}") in progress.records:
            rows.records[record] = progress.records[record]
        if key:
            rows.results[game] = [each for each in progress.results[game] if each.key == key]
            if (tally := f"{game}/{self.profile.device}") in progress.tallies:
                rows.tallies[tally] = progress.tallies[tally]
        return rows

    def _round_names(self, names_in: Callable[[str], list[str]]) -> list[str]:
        folders = (each for game in self.store.folders() for each in (game, f"{game}/finished"))
        return sorted(filter(FILE_NAME.fullmatch, chain.from_iterable(map(names_in, folders))))

    def _drop_unplayed_dailies(self, game: str) -> None:
        """One that was only looked at can be dealt again from its date."""
        for name in (file_of(game, slot) for slot in self.slots(game) if day_of(slot)):
            if (save := self.store.peek(name, parse_save)) and not save.log:
                self.slot_files.replace(name, None)


def new_device() -> str:
    return os.urandom(8).hex()


def file_of(game: str, slot: str) -> str:
    return f"{game}/{slot}.save"


def parse_file_name(name: str) -> tuple[str, str]:
    """The game and the slot. A name from outside must not lead out of the library."""
    if not (found := FILE_NAME.fullmatch(name)):
        raise InputError("{text} is not the name of a save", text=quoted(name))
    return found[1], found[2]
