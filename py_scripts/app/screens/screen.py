"""What every screen has."""

from collections.abc import Callable
from typing import Any

from godot import Control, onready

from py_scripts.app.services.appearance import Appearance
from py_scripts.app.services.device import Device
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.online import Online
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.services.router import Router
from py_scripts.app.services.storage import Storage


class Screen(Control):
    storage = onready(Storage, "/root/Storage")
    device = onready(Device, "/root/Device")
    feedback = onready(Feedback, "/root/Feedback")
    overlay = onready(Overlay, "/root/Overlay")
    online = onready(Online, "/root/Online")
    appearance = onready(Appearance, "/root/Appearance")
    router = onready(Router, "/root/Router")

    def _ready(self) -> None:
        for source, listener in self._listeners():
            source.connect(listener)

    def depart(self) -> None:
        """A screen that is left is freed at the end of the frame, and hears nothing till then."""
        for source, listener in self._listeners():
            source.disconnect(listener)

    def go_back(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.feedback.play("back")
        self.router.go_home()

    def reshape(self) -> None:
        """The window or its safe area changed."""

    def cover(self, is_covered: bool) -> None:
        """A dialog opened over the screen, or the last one closed."""
        behavior = self.FOCUS_BEHAVIOR_DISABLED if is_covered else self.FOCUS_BEHAVIOR_INHERITED
        self.focus_behavior_recursive = behavior

    def note_presence(self, is_present: bool) -> None:
        """The player turned to another app, or came back."""

    def note_low_memory(self) -> None:
        """The system may end the app at any moment."""

    def note_sync(self) -> None:
        """The server may have brought something new."""

    def note_matches(self) -> None:
        """A match with a friend has changed."""

    def note_language(self) -> None:
        """Text that was translated in Python is now in the wrong language."""
        self.note_sync()

    def _listeners(self) -> list[tuple[Any, Callable[..., None]]]:
        return [
            (self.router.leaving, self.depart),
            (self.router.back_requested, self.go_back),
            (self.appearance.language_changed, self.note_language),
            (self.online.synced, self.note_sync),
            (self.online.matches_changed, self.note_matches),
            (self.device.reshaped, self.reshape),
            (self.device.presence_changed, self.note_presence),
            (self.device.memory_ran_low, self.note_low_memory),
            (self.overlay.covered_changed, self.cover),
        ]
