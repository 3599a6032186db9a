"""Keeps the profile on disk at a cost that follows the change, not the player's history.

A short profile is one file. Once it is long, changes go to a second, short file of the same format,
which is folded into the first now and then.
"""

from py_scripts.core.profile import Preference, Profile
from py_scripts.core.progress import Progress
from py_scripts.core.store import Store, Version

PROFILE, RECENT = "profile.json", "profile-recent.json"
SHORT = 8_000  # bytes


class ProfileFiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.has_whole = False  # the main file was there and sound when it was last read
        self._recent = Progress()  # the rows that the main file lacks
        self._preferences: dict[str, Preference] = {}  # as they are on disk
        self._versions = self._look()

    def read(self) -> Profile | None:
        whole, recent = (self._store.read(name, Profile.parse) for name in (PROFILE, RECENT))
        self.has_whole, self._versions = whole is not None, self._look()
        if recent:
            self._recent.merge(recent.progress)
        if whole and recent:
            whole.merge(recent)
            whole.device, whole.folder = recent.device, recent.folder
            whole.preferences |= recent.preferences
        if profile := whole or recent:
            self._preferences = dict(profile.preferences)
        return profile

    def catch_up(self, profile: Profile) -> None:
        """Takes in what another copy of the app has written since."""
        if self._look() == self._versions:
            return
        unsaved = {k: v for k, v in profile.preferences.items() if self._preferences.get(k) != v}
        if other := self.read():
            profile.merge(other)
            profile.preferences |= other.preferences | unsaved

    def write_changes(self, profile: Profile, changes: Progress) -> bool:
        """`changes` has the rows of the profile's progress that are new."""
        self.catch_up(profile)
        self._recent.merge(changes)
        if size_of(self._versions[0]) <= SHORT:
            return self.write_whole(profile)
        recent = Profile(profile.device)
        recent.folder, recent.preferences = profile.folder, profile.preferences
        recent.progress = self._recent
        text = str(recent)
        if len(text) > SHORT + len(str(profile.preferences)) and self.write_whole(profile):
            return True
        return self._note_write(profile, self._store.write(RECENT, text))

    def write_whole(self, profile: Profile) -> bool:
        self.catch_up(profile)
        text, has_recent = str(profile), self._store.has(RECENT)
        is_written = self._store.write(PROFILE, text)
        # Twice, so that the spare copy also has the changes whose own file is about to go.
        if is_written and has_recent and (is_written := self._store.write(PROFILE, text)):
            self._store.remove(RECENT)
        if is_written:
            self._recent = Progress()
        return self._note_write(profile, is_written)

    def tidy(self, profile: Profile) -> None:
        """Folds early at a launch, so that it seldom has to be done during play."""
        if size_of(self._versions[1]) > SHORT // 2 + len(str(profile.preferences)):
            self.write_whole(profile)

    def _note_write(self, profile: Profile, is_written: bool) -> bool:
        self._versions = self._look()
        if is_written:
            self._preferences = dict(profile.preferences)
        return is_written

    def _look(self) -> tuple[Version, Version]:
        return self._store.version(PROFILE), self._store.version(RECENT)


def size_of(version: Version) -> int:
    return version[1] if version else 0
