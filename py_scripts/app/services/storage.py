"""The player's library, in the folder that this platform gives us."""

from pathlib import Path

from godot import OS, Node, signal

from py_scripts.app import browser
from py_scripts.app.settings import Setting
from py_scripts.core.library import Library
from py_scripts.core.profile import P
from py_scripts.core.store import Store, Trouble
from py_scripts.core.text import phrase
from py_scripts.games import load_round

NOTICES = {
    Trouble.RECOVERED: phrase("A damaged save was set aside. You are back at the copy before it."),
    Trouble.DAMAGED: phrase("A damaged save was set aside, so this is a fresh start."),
    Trouble.NEWER: phrase("A save from a newer Quintet was set aside. Update to open it."),
    Trouble.TWO_WINDOWS: phrase("The other window's round is waiting under Share."),
    Trouble.UNWRITABLE: phrase("Your game can't be saved. The storage is full or read-only."),
}
NOT_KEPT = phrase("This browser can't store your games, so they end when the page closes.")


class SyncedStore(Store):
    def write(self, name: str, text: str) -> bool:
        is_written = super().write(name, text)
        browser.sync_files()
        return is_written

    def remove(self, name: str) -> None:
        super().remove(name)
        browser.sync_files()


class Storage(Node):
    settings_changed = signal()
    troubled = signal(str)
    round_saved = signal()

    def __init__(self) -> None:
        self._library: Library | None = None
        self._told: set[Trouble] = set()

    @property
    def library(self) -> Library:
        if self._library is None:
            self._library = self._open(Path(OS.get_environment("QUINTET_DATA") or default_folder()))
            if not browser.keeps_files():
                self._tell(NOT_KEPT)
        return self._library

    def use_folder(self, folder: Path) -> None:
        self._library = self._open(folder)
        self._told.clear()
        self.settings_changed.emit()

    def setting(self, setting: Setting[P]) -> P:
        return self.library.profile.preference(setting.key, setting.default)

    def change(self, setting: Setting[P], value: P) -> None:
        self.library.prefer(setting.key, value)
        self.settings_changed.emit()

    def _open(self, folder: Path) -> Library:
        library = Library(SyncedStore(folder, self._report), load_round)
        library.on_round_saved = self.round_saved.emit
        return library

    def _report(self, trouble: Trouble) -> None:
        # A full disk fails on every move, and one notice is enough.
        if trouble is not Trouble.UNWRITABLE or trouble not in self._told:
            self._told.add(trouble)
            self._tell(NOTICES[trouble])

    def _tell(self, notice: str) -> None:
        self.call_deferred("emit_signal", "troubled", notice)


def default_folder() -> str:
    return OS.get_user_data_dir() + "/saves"
