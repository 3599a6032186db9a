"""Keeps the web page in step with the app: the browser's Back, and a warning about its storage."""

from godot import Node, onready

from py_scripts.app import browser
from py_scripts.app.services.router import Router
from py_scripts.app.services.storage import Storage
from py_scripts.app.settings import Setting
from py_scripts.app.words import tr

TOLD_OF_ERASING = Setting("told-of-erasing", False)
# Screens are known by their scenes, since importing the play screen would slow the start.
HOME, PLAY = "res://scenes/app/home.tscn", "res://scenes/app/play.tscn"


class WebPage(Node):
    router = onready(Router, "/root/Router")
    storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        self._has_played = False

    def _ready(self) -> None:
        if browser.IS_WEB:
            browser.on_back(self._go_back)
            self.router.child_entered_tree.connect(self._note_change)
            self.router.overlay.covered_changed.connect(self._note_change)

    def _go_back(self) -> None:
        self.router.device.back_pressed.emit()
        self._follow()

    def _note_change(self, _: object) -> None:
        self.call_deferred("_follow")  # one tap may close a dialog and open a screen

    def _follow(self) -> None:
        scene = self.router.screen.scene_file_path if self.router.screen else ""
        is_home = scene == HOME and not self.router.overlay.dialogs
        browser.want_back(not is_home)
        self._has_played |= scene == PLAY
        if is_home and self._has_played:
            self._warn_of_erasing()

    def _warn_of_erasing(self) -> None:
        """Once, and only when there is something to lose. The Share screen goes on saying it."""
        if browser.may_erase_files() and not self.storage.setting(TOLD_OF_ERASING):
            self.storage.change(TOLD_OF_ERASING, True)
            self.router.overlay.notify(tr(browser.MAY_ERASE))
