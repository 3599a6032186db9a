"""A slider in a scrolling list. A tap or a sideways drag sets it; a swipe up or down doesn't."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Control,
    HSlider,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    Vector2,
    onready,
    signal,
)

SLOP = 8  # how far a finger goes before its direction counts


class VolumeSlider(Control):
    """The HSlider inside ignores touches, and keeps the keyboard and the gamepad."""

    released = signal()

    slider = onready(HSlider, "Slider")

    def __init__(self) -> None:
        self._pressed_at: Vector2 | None = None  # None once the touch turns out to be a swipe
        self._is_sliding = False

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            if not event.pressed and not event.canceled and self._pressed_at is not None:
                self._slide_to(event.position.x)
                self.released.emit()
            self._pressed_at = event.global_position if event.pressed else None
            self._is_sliding = False
        elif isinstance(event, InputEventMouseMotion) and self._pressed_at is not None:
            moved = (event.global_position - self._pressed_at).abs()
            self._is_sliding |= moved.x > max(SLOP, moved.y)
            if self._is_sliding:
                self._slide_to(event.position.x)
                self.accept_event()
            elif moved.y > SLOP:
                self._pressed_at = None

    def _slide_to(self, x: float) -> None:
        knob = self.slider.get_theme_icon("grabber").get_width()
        self.slider.ratio = (x - knob / 2) / (self.size.x - knob)
