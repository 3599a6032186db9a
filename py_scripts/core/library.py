"""All that a player has on one device: the profile, rounds in progress and finished rounds."""

import os

from py_scripts.core.game import Event_co, Game, Move, State
from py_scripts.core.profile import Preference, Profile
from py_scripts.core.progress import RESULTS_KEPT
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.store import Store

PROFILE = "profile.json"
ORDINARY, SHARED, SYNCED = "ordinary", "shared", "synced"


def daily_slot(day: str) -> str:
    """One a day, so that playing a past day loses no other."""
    return f"daily-{day}"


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

    def remove_round(self, game: str, slot: str) -> None:
        self.store.remove(file_of(game, slot))

    def note_score(self, played: AnyRound) -> None:
        if played.is_dealt and self.profile.progress.note_score(played):
            self.save_profile()

    def finish_round(self, played: AnyRound, slot: str, now: int) -> bool:
        """Moves a round from its slot to the finished ones. True the first time that it ends."""
        if not played.is_dealt:
            self.remove_round(played.game.name, slot)
            return False
        is_archived = self.save_round(played, finished_slot(played.key))
        is_first = self.profile.progress.note_finish(played, self.profile.device, now)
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
