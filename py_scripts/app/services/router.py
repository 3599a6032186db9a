"""Which screen is showing."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from godot import Control, Node, onready, signal, start

from py_scripts.app import browser, settings
from py_scripts.app.board.thinker import Thinker
from py_scripts.app.services.curtain import Curtain
from py_scripts.app.services.device import Device
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.download_dialog import wait_for_games
from py_scripts.app.widgets.make import discard, instance

S = TypeVar("S", bound=Control)

MIXER_SECONDS = 0.25


class Router(Node):
    back_requested = signal()  # Back, with no dialog left to close
    leaving = signal()

    device = onready(Device, "/root/Device")
    overlay = onready(Overlay, "/root/Overlay")
    feedback = onready(Feedback, "/root/Feedback")
    thinker = onready(Thinker, "Thinker")  # makes what the next screen needs
    curtain = onready(Curtain, "Front/Curtain")

    def __init__(self) -> None:
        self.screen: Control | None = None
        self.lobby: Callable[[], object] = self.go_home  # where the round in play was chosen

    def _ready(self) -> None:
        self.device.back_pressed.connect(self._go_back)
        self.device.close_requested.connect(self.quit)

    def open(self, scene: str, kind: type[S], **exports: object) -> S:
        if self.screen and not self.overlay.storage.setting(settings.REDUCED_MOTION):
            self.curtain.open()
        self.leave()
        self.screen = screen = instance(scene, kind)
        for name, value in exports.items():
            setattr(screen, name, value)
        self.add_child(screen)
        return screen

    def with_games(self, then: Callable[[], object]) -> None:
        """Every way out of the home screen passes here: on the web, the games may yet be coming."""
        if browser.is_fetched(browser.GAMES):
            then()
        else:
            self.overlay.close_all()
            start(wait_for_games(self.overlay, then), self)

    def go_home(self) -> None:
        self.lobby = self.go_home
        self.open("app/home", Control)

    def leave(self) -> None:
        self.thinker.cancel()
        if self.screen:
            self.leaving.emit()
            discard(self.screen)
            self.screen = None
        self.overlay.close_all()

    async def quit(self, status: int = 0) -> None:
        self.leave()
        self.feedback.silence()
        # The mixer lets go of stopped sounds in its own time, and would report them as leaks.
        due = monotonic() + MIXER_SECONDS
        while monotonic() < due:
            await self.get_tree().process_frame
        await self.get_tree().process_frame
        self.get_tree().quit(status)

    def _go_back(self) -> None:
        if self.overlay.dialogs:
            self.feedback.play("back")
            self.overlay.close_top()
        else:
            self.back_requested.emit()
