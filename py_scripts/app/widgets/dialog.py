"""A card over the screen, which scrolls if it must. Overlay opens and closes it.

It stands in the middle, or is docked at an edge so that the board stays in sight.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    Button,
    Color,
    Container,
    Control,
    Label,
    Rect2,
    ScrollContainer,
    StyleBoxFlat,
    Tween,
    Vector2,
    export,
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
from py_scripts.app.widgets.make import clear, in_a_row, instance

MARGIN, GAP, PADDING = 10, 8, 44  # the padding includes a scroll bar
ROOMY_BUTTON, SNUG_BUTTON = 86, 66
DOCKED_SHARE = 0.55  # the most of the screen that a docked card takes


class Dialog(Control):
    chosen = signal(str)  # an action's name, or nothing for the cross
    closed = signal()
    moved = signal()

    moods: dict[str, Color] = export({})  # the colour of a docked card, by how the round ended

    veil = onready(Control, "%Veil")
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
        self.is_docked = False
        self.room = Rect2()  # what a docked card leaves free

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

    def dock(self, mood: str) -> None:
        """Makes it a result card. Call before it is opened."""
        self.is_docked, self.veil.self_modulate = True, Color.TRANSPARENT
        color, panel = self.moods[mood], self.card.get_theme_stylebox("panel").duplicate()
        assert isinstance(panel, StyleBoxFlat)
        panel.bg_color, panel.border_color = panel.bg_color.darkened(0.45).lerp(color, 0.1), color
        panel.set_border_width_all(2)
        # With no veil behind it, a dialog's shadow would look like soot on a pale skin.
        panel.shadow_size, panel.shadow_offset = MARGIN, panel.shadow_offset / 4
        panel.shadow_color = Color(panel.shadow_color, panel.shadow_color.a / 2)
        self.card.add_theme_stylebox_override("panel", panel)
        self.body.add_theme_constant_override("separation", GAP)
        self.title.self_modulate = color.lightened(0.25)
        self.message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER

    def say(self, title: str, text: str) -> None:
        self.title.write(title)
        self.accessibility_name = title
        self.message.text, self.message.visible = text, bool(text)

    def add_content(self, content: Control) -> None:
        """Puts it above the text, below any that is there."""
        self.body.add_child(content)
        self.body.move_child(content, self.message.get_index())

    def offer(self, actions: Sequence[Action]) -> None:
        for _ in self.offering(actions):
            pass

    def offering(self, actions: Sequence[Action]) -> Iterator[None]:
        """As `offer`, a button at a time."""
        self.actions = {action.name: action for action in actions}
        main = self.main_button
        main.visible = bool(actions)
        if actions:
            main.name, main.text = actions[0].name, actions[0].label
            main.disabled = not actions[0].is_enabled
        clear(self.other_buttons)
        self.other_buttons.visible = len(actions) > 1
        for action in actions[1:]:
            yield
            button = instance("app/action_button", ActionButton)
            self.other_buttons.add_child(button)
            button.describe(action)
            button.pressed.connect(partial(self._choose, action.name))
        self._fit()

    def come_to_front(self) -> None:
        self.visible = True
        self._fit()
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
        is_wide = area.size.x > area.size.y * 1.15
        largest = area.size
        if self.is_docked:
            largest *= Vector2(DOCKED_SHARE, 1) if is_wide else Vector2(1, DOCKED_SHARE)
        width = min(self.widest, largest.x)
        self._share_out(width - PADDING)
        frame = card.get_combined_minimum_size().y  # the scrolling part asks for no height
        height = min(frame + self.inside.get_combined_minimum_size().y, largest.y)
        card.size = Vector2(width, height)
        card.pivot_offset = card.size / 2
        card.position = (area.get_center() - card.size / 2).round()
        if self.is_docked:
            self._dock_in(area, is_wide)

    def _dock_in(self, area: Rect2, is_wide: bool) -> None:
        card = self.card
        if is_wide:
            spare = max(0, (area.size.x - card.size.x - MARGIN - area.size.y * 1.2) / 2)
            area = area.grow_individual(-spare, 0, -spare, 0)
            card.position = Vector2(round(area.end.x - card.size.x), card.position.y)
            room = area.grow_individual(0, 0, -card.size.x - MARGIN, 0)
        else:
            card.position = Vector2(card.position.x, round(area.end.y - card.size.y))
            room = area.grow_individual(0, 0, 0, -card.size.y - MARGIN)
        if room != self.room:
            self.room = room
            self.moved.emit()

    def _share_out(self, width: float) -> None:
        """Makes the rows of small buttons about equally full. Each row then stretches."""
        room = max(2, int(width + GAP) // (SNUG_BUTTON if self.is_docked else ROOMY_BUTTON))
        columns = in_a_row(len(self.actions) - 1, room)
        for button in self.other_buttons.get_children():
            if isinstance(button, ActionButton):
                narrowest = (width + GAP) // columns - GAP
                button.custom_minimum_size = Vector2(narrowest, button.custom_minimum_size.y)
