"""Steering by arrows, WASD and a gamepad. It takes them before they can move the focus."""

from collections.abc import Callable, Mapping

from godot import (
    JOY_AXIS_LEFT_X,
    JOY_AXIS_LEFT_Y,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_LEFT,
    JOY_BUTTON_DPAD_RIGHT,
    JOY_BUTTON_DPAD_UP,
    KEY_A,
    KEY_D,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_S,
    KEY_UP,
    KEY_W,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    Node,
    Vector2,
)

from py_scripts.boa.rules.board import Direction

ARROWS: Mapping[int, Direction] = {
    KEY_UP: "up",
    KEY_LEFT: "left",
    KEY_DOWN: "down",
    KEY_RIGHT: "right",
}
LETTERS: Mapping[int, Direction] = {KEY_W: "up", KEY_A: "left", KEY_S: "down", KEY_D: "right"}
PAD: Mapping[int, Direction] = {
    JOY_BUTTON_DPAD_UP: "up",
    JOY_BUTTON_DPAD_LEFT: "left",
    JOY_BUTTON_DPAD_DOWN: "down",
    JOY_BUTTON_DPAD_RIGHT: "right",
}
PUSHED, LET_GO = 0.6, 0.35  # apart, so that a trembling stick steers once
CLEARLY = 1.3  # one axis must beat the other by this much


def direction_of(way: Vector2) -> Direction:
    if abs(way.x) > abs(way.y):
        return "right" if way.x > 0 else "left"
    return "down" if way.y > 0 else "up"


class Keys(Node):
    def __init__(self) -> None:
        self.steer: Callable[[Direction], None]
        self._stick = Vector2.ZERO
        self._pushed: Direction | None = None

    def listen(self, is_listening: bool) -> None:
        self.set_process_input(is_listening)
        if not is_listening:
            self._stick, self._pushed = Vector2.ZERO, None

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventKey) and not event.is_command_or_control_pressed():
            # The letters go by their place, so that they are a cross on any layout.
            self._press(event, ARROWS.get(event.keycode) or LETTERS.get(event.physical_keycode))
        elif isinstance(event, InputEventJoypadButton):
            self._press(event, PAD.get(event.button_index))
        elif isinstance(event, InputEventJoypadMotion):
            if event.axis == JOY_AXIS_LEFT_X:
                self._tilt(Vector2(event.axis_value, self._stick.y))
            elif event.axis == JOY_AXIS_LEFT_Y:
                self._tilt(Vector2(self._stick.x, event.axis_value))

    def _press(self, event: InputEvent, direction: Direction | None) -> None:
        if direction:
            self.get_viewport().set_input_as_handled()
            if event.is_pressed() and not event.is_echo():
                self.steer(direction)

    def _tilt(self, stick: Vector2) -> None:
        self.get_viewport().set_input_as_handled()
        self._stick, direction = stick, direction_of(stick)
        weak, strong = sorted((abs(stick.x), abs(stick.y)))
        if strong < LET_GO:
            self._pushed = None
        elif strong > max(PUSHED, weak * CLEARLY) and direction != self._pushed:
            self._pushed = direction
            self.steer(direction)
