"""What lies over a screen: a stack of dialogs, and short notices."""

from collections import deque
from collections.abc import Sequence

from godot import CanvasLayer, Control, Label, Rect2, Tween, onready, signal

from py_scripts.app.descriptions import Action
from py_scripts.app.services.device import Device
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.dialog import Dialog
from py_scripts.app.widgets.make import discard, instance, withdraw
from py_scripts.app.words import tr

WIDEST_NOTICE, NOTICE_TOP = 420, 76
USUAL_WIDTH = 380  # of a dialog
LETTERS_A_SECOND = 18


class Overlay(CanvasLayer):
    covered_changed = signal(bool)

    device = onready(Device, "/root/Device")
    storage = onready(Storage, "/root/Storage")
    layer_of_dialogs = onready(Control, "%Dialogs")
    toast = onready(Label, "%Toast")

    def __init__(self) -> None:
        self.dialogs: list[Dialog] = []
        self.is_covering = False
        self._notices: deque[tuple[str, Rect2 | None]] = deque()
        self._fade: Tween | None = None

    def _ready(self) -> None:
        self.storage.troubled.connect(lambda notice: self.notify(tr(notice)))

    def ask(
        self,
        title: str,
        text: str = "",
        actions: Sequence[Action] = (),
        content: Control | None = None,
        width: int = USUAL_WIDTH,
    ) -> Dialog:
        """Opens a dialog over any other. The first action is the main one."""
        dialog = self.draft()
        self._stack(dialog)
        dialog.fill(title, text, actions, content, width)
        self._announce()
        return dialog

    def draft(self) -> Dialog:
        """A hidden dialog, to fill at leisure and then `open` or discard."""
        dialog = instance("app/dialog", Dialog)
        dialog.visible, dialog.widest = False, USUAL_WIDTH
        self.layer_of_dialogs.add_child(dialog)
        dialog.chosen.connect(lambda name: self._choose(dialog, name))
        return dialog

    def open(self, draft: Dialog) -> None:
        self._stack(draft)
        draft.come_to_front()
        self._announce()

    def close_top(self) -> None:
        self._remove(self.dialogs[-1])
        self._announce()

    def close_all(self) -> None:
        while self.dialogs:
            self._remove(self.dialogs[-1])
        self._announce()

    def notify(self, text: str, aside: Rect2 | None = None) -> None:
        """With `aside`, a place clear of the board, it is quiet and gives way to any other."""
        if aside is None and all(place is not None for _, place in self._notices):
            self.clear_notices()
        if (text, aside) not in self._notices:
            self._notices.append((text, aside))
            if len(self._notices) == 1:
                self._show_notice()

    def clear_notices(self) -> None:
        if self._fade:
            self._fade.kill()
        self._notices.clear()
        self.toast.visible = False

    def _stack(self, dialog: Dialog) -> None:
        if self.dialogs:
            withdraw(self.dialogs[-1])
        self.dialogs.append(dialog)
        dialog.move_to_front()
        dialog.visible = True

    def _choose(self, dialog: Dialog, name: str) -> None:
        if dialog not in self.dialogs:
            return
        action = dialog.actions.get(name)
        if not (action and action.keeps_dialog):
            self._remove(dialog)
        if action and action.run:
            action.run()
        self._announce()  # only now, so that a game stays paused from one dialog to the next

    def _remove(self, dialog: Dialog) -> None:
        self.dialogs.remove(dialog)
        discard(dialog)
        dialog.closed.emit()
        if self.dialogs:
            self.dialogs[-1].come_to_front()

    def _announce(self) -> None:
        if self.is_covering != bool(self.dialogs):
            self.is_covering = bool(self.dialogs)
            self.covered_changed.emit(self.is_covering)

    def _show_notice(self) -> None:
        toast, area, (text, place) = self.toast, self.device.safe_area, self._notices[0]
        toast.theme_type_variation = "Toast" if place is None else "QuietToast"
        if place is None:
            width = min(WIDEST_NOTICE, area.size.x - 24)
            place = Rect2(area.get_center().x - width / 2, area.position.y + NOTICE_TOP, width, 0)
        toast.size = place.size
        toast.text, toast.visible = text, True
        toast.position, toast.size = place.position, place.size
        self._fade = fade = self.create_tween()
        fade.tween_property(toast, "modulate:a", 1.0, 0.15).from_(0.0)
        fade.tween_interval(1.2 + len(text) / LETTERS_A_SECOND)
        fade.tween_property(toast, "modulate:a", 0.0, 0.25)
        fade.tween_callback(self._next_notice)

    def _next_notice(self) -> None:
        self._notices.popleft()
        self.toast.visible = False
        if self._notices:
            self._show_notice()
