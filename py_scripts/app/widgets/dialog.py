"""A card in the middle of the screen, which scrolls if it must. Overlay opens and closes it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from godot import (
    Button,
    Container,
    Control,
    Label,
    ScrollContainer,
    Tween,
    Vector2,
    onready,
    signal,
)

from py_scripts.app import settings
from py_scripts.app.descriptions import Action
from py_scripts.app.services.device import Device
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.action_button import ActionButton
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import clear, instance

MARGIN, GAP, PADDING = 10, 8, 44  # the padding includes a scroll bar
ROOMY_BUTTON = 86


class Dialog(Control):
    chosen = signal(str)  # an action's name, or nothing for the cross

    device = onready(Device, "/root/Device")
    feedback = onready(Feedback, "/root/Feedback")
    storage = onready(Storage, "/root/Storage")
    card = onready(Container, "%Card")
    title = onready(FittedLabel, "%Title")
    close_button = onready(Button, "%Close")
    scroll = onready(ScrollContainer, "%Scroll")
    inside = onready(Container, "%Inside")
    body = onready(Container, "%Body")
    message = onready(Label, "%Message")
    main_button = onready(Button, "%Main")
    other_buttons = onready(Container, "%Others")

    def __init__(self) -> None:
        self.actions: dict[str, Action] = {}
        self.widest = 0

    def _ready(self) -> None:
        self.close_button.pressed.connect(lambda: self._choose(""))
        self.main_button.pressed.connect(lambda: self._choose(next(iter(self.actions))))
        self.device.reshaped.connect(self._fit)
        self.inside.minimum_size_changed.connect(self._fit)
        self.card.minimum_size_changed.connect(self._fit)

    def fill(
        self, title: str, text: str, actions: Sequence[Action], content: Control | None, width: int
    ) -> None:
        self.widest = width
        self.say(title, text)
        if content:
            self.add_content(content)
        self.offer(actions)
        self.come_to_front()

    def say(self, title: str, text: str) -> None:
        self.title.write(title)
        self.accessibility_name = title
        self.message.text, self.message.visible = text, bool(text)

    def add_content(self, content: Control) -> None:
        """Puts it above the text, below any that is there."""
        self.body.add_child(content)
        self.body.move_child(content, self.message.get_index())

    def offer(self, actions: Sequence[Action]) -> None:
        self.actions = {action.name: action for action in actions}
        main = self.main_button
        main.visible = bool(actions)
        if actions:
            main.name, main.text = actions[0].name, actions[0].label
            main.disabled = not actions[0].is_enabled
        clear(self.other_buttons)
        self.other_buttons.visible = len(actions) > 1
        for action in actions[1:]:
            button = instance("app/action_button", ActionButton)
            self.other_buttons.add_child(button)
            button.describe(action)
            button.pressed.connect(partial(self._choose, action.name))
        self._fit()

    def come_to_front(self) -> None:
        self.visible = True
        (self.main_button if self.actions else self.close_button).grab_focus(True)
        tween = self.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
        tween.tween_property(self.card, "modulate:a", 1.0, 0.12).from_(0.0)
        if not self.storage.setting(settings.REDUCED_MOTION):
            pop = tween.tween_property(self.card, "scale", Vector2.ONE, 0.22)
            pop.from_(Vector2(0.94, 0.94)).set_trans(Tween.TRANS_BACK)

    def _choose(self, name: str) -> None:
        self.feedback.play("click" if name else "back")
        self.chosen.emit(name)

    def _fit(self) -> None:
        area, card = self.device.safe_area.grow(-MARGIN), self.card
        width = min(self.widest, area.size.x)
        self._share_out(width - PADDING)
        frame = card.get_combined_minimum_size().y  # the scrolling part asks for no height
        height = min(frame + self.inside.get_combined_minimum_size().y, area.size.y)
        card.size = Vector2(width, height)
        card.pivot_offset = card.size / 2
        card.position = (area.get_center() - card.size / 2).round()

    def _share_out(self, width: float) -> None:
        """Makes the rows of small buttons about equally full. Each row then stretches."""
        count, room = max(1, len(self.actions) - 1), max(2, int(width + GAP) // ROOMY_BUTTON)
        columns = ceil(count / ceil(count / room))
        for button in self.other_buttons.get_children():
            if isinstance(button, ActionButton):
                narrowest = (width + GAP) // columns - GAP
                button.custom_minimum_size = Vector2(narrowest, button.custom_minimum_size.y)
