"""Rounds from elsewhere: a friend's code, another device's round, and the profile as a file."""

from functools import partial

from godot import Control

from py_scripts.app import browser, files
from py_scripts.app.descriptions import about
from py_scripts.app.screens.entrances import open_code, play_game
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.screens.questions import tell_refusal
from py_scripts.app.widgets.lists import entry
from py_scripts.app.widgets.make import label
from py_scripts.app.widgets.text_prompt import ask_for_text
from py_scripts.app.words import tr
from py_scripts.core.backup import LONGEST_BACKUP, backup_of, take_in
from py_scripts.core.daily import options_of_mode
from py_scripts.core.library import ORDINARY, SEEDED, SHARED
from py_scripts.core.text import InputError, phrase
from py_scripts.games import NAMES, load_round

BACKUP_NAME = "quintet-profile.json"
DAMAGED = phrase("Damaged parts left out: {count}")
NEWER = phrase("Rounds that open after an update: {count}")


class RoundsScreen(MenuScreen):
    def contents(self) -> list[Control]:
        library = self.storage.library
        waiting = [
            self._waiting(game, slot)
            for game in NAMES
            for slot in library.slots(game)
            if slot not in (ORDINARY, SEEDED) and not options_of_mode(slot)
        ]
        return [
            entry("OpenCode", tr("Open a friend's code"), "link", self._ask_for_code),
            label(tr("To send a round, choose Share while a game is paused."), "Note"),
            *([label(tr("Rounds to continue"), "Heading")] if waiting else []),
            *waiting,
            label(tr("Your profile"), "Heading"),
            *([label(tr(browser.MAY_ERASE), "Note")] if browser.may_erase_files() else []),
            entry("Export", tr("Export to a file"), "share", self._export),
            entry("Import", tr("Import from a file"), "download", self._import),
            label(tr("Importing adds to your scores and rounds. It erases none."), "Note"),
        ]

    def _waiting(self, game: str, slot: str) -> Control:
        source = tr("Shared") if slot == SHARED else tr("From another device")
        text = f"{tr(about(game).title)} · {source}"
        return entry(f"{game}-{slot}", text, "play", partial(play_game, self.router, game, slot))

    def _ask_for_code(self) -> None:
        text = tr("Paste the code or link, or the whole message.")
        take = partial(open_code, self.router)
        ask_for_text(self.overlay, tr("Open a friend's code"), text, take, stays=True)

    def _export(self) -> None:
        files.offer(self.overlay, BACKUP_NAME, backup_of(self.storage.library))

    def _import(self) -> None:
        files.choose(self.overlay, LONGEST_BACKUP, self._take_in)

    def _take_in(self, text: str) -> None:
        try:
            left_out = take_in(self.storage.library, text, load_round)
        except InputError as error:
            tell_refusal(self.overlay, phrase("This file can't be imported"), error)
            self.refresh()  # the disk may have filled up halfway
            return
        self.storage.settings_changed.emit()
        self.refresh()
        notes = [
            tr(note, count=len(names))
            for note, names in ((DAMAGED, left_out.damaged), (NEWER, left_out.newer))
            if names
        ]
        if notes:
            self.overlay.ask(tr("Profile imported."), "\n".join(notes))
        else:
            self.overlay.notify(tr("Profile imported."))
