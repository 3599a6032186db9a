"""Turns touches into gestures. The engine reports the mouse as a first finger.

The first finger down owns the gesture. Others are ignored, unless the game takes pinches.
"""

from godot import (
    MOUSE_BUTTON_WHEEL_DOWN,
    MOUSE_BUTTON_WHEEL_UP,
    Control,
    InputEvent,
    InputEventMagnifyGesture,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Time,
    Vector2,
    export,
    signal,
)

TAP_SLOP = 12.0
SWIPE_LENGTH = 22.0
DOUBLE_TAP_MS, DOUBLE_TAP_SLOP = 400, 36.0
WHEEL_ZOOM = {MOUSE_BUTTON_WHEEL_UP: 1.15, MOUSE_BUTTON_WHEEL_DOWN: 1 / 1.15}


class Gestures(Control):
    pressed = signal(Vector2)
    dragged = signal(Vector2)
    released = signal(Vector2)
    cancelled = signal()  # instead of `released`: the system, a dialog or a pinch took the touch
    tapped = signal(Vector2)  # after `released`, if the finger hardly moved
    double_tapped = signal(Vector2)  # after the second `tapped`
    swiped = signal(Vector2)  # UP, DOWN, LEFT or RIGHT, while the finger still moves
    panned = signal(Vector2)  # by how much, once the touch is no tap
    pinched = signal(float, Vector2)  # the factor and the centre; the wheel too
    hovered = signal(Vector2)

    takes_pinches = export(False)

    def __init__(self) -> None:
        self._fingers: dict[int, Vector2] = {}
        self._is_held = self._is_tap = False
        self._start = self._swipe_start = self._last_swipe = Vector2.ZERO
        self._last_tap: tuple[int, Vector2] | None = None

    def press(self, at: Vector2, finger: int = 0) -> None:
        if finger in self._fingers:  # its release was lost
            self.cancel()
        if not self._fingers:
            self._fingers[finger] = self._start = self._swipe_start = at
            self._is_held = self._is_tap = True
            self._last_swipe = Vector2.ZERO
            self.pressed.emit(at)
        elif self.takes_pinches and len(self._fingers) == 1:
            self._fingers[finger] = at
            self._let_go()

    def drag(self, to: Vector2, finger: int = 0) -> None:
        if finger not in self._fingers:
            return
        before, self._fingers[finger] = self._fingers[finger], to
        if len(self._fingers) == 2:
            self._pinch(before, to, next(at for key, at in self._fingers.items() if key != finger))
            return
        if self._is_tap and to.distance_to(self._start) > TAP_SLOP:
            self._is_tap, before = False, self._start
        if not self._is_tap:
            self.panned.emit(to - before)
        if self._is_held:
            self.dragged.emit(to)
            self._follow_swipe(to)

    def release(self, at: Vector2, finger: int = 0) -> None:
        if self._fingers.pop(finger, None) is None or not self._is_held:
            return
        is_tap = self._is_tap and at.distance_to(self._start) <= TAP_SLOP
        self._follow_swipe(at)
        self._is_held = self._is_tap = False
        self.released.emit(at)
        if is_tap:
            self._tap(at)

    def cancel(self) -> None:
        self._fingers.clear()
        self._let_go()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenDrag):
            self.drag(event.position, event.index)
        elif isinstance(event, InputEventScreenTouch):
            if event.canceled:
                if event.index in self._fingers:
                    self.cancel()
            elif event.pressed:
                self.press(event.position, event.index)
            else:
                self.release(event.position, event.index)
        elif isinstance(event, InputEventMouseMotion):
            if not event.button_mask and event.device != InputEvent.DEVICE_ID_EMULATION:
                self.hovered.emit(event.position)
        elif isinstance(event, InputEventMagnifyGesture):
            self.pinched.emit(event.factor, event.position)
        elif isinstance(event, InputEventMouseButton) and event.pressed:
            self._turn_wheel(event)

    def _turn_wheel(self, event: InputEventMouseButton) -> None:
        if factor := WHEEL_ZOOM.get(event.button_index):
            self.pinched.emit(factor, event.position)

    def _let_go(self) -> None:
        was_held, self._is_held, self._is_tap = self._is_held, False, False
        if was_held:
            self.cancelled.emit()

    def _pinch(self, before: Vector2, to: Vector2, other: Vector2) -> None:
        self.panned.emit((to - before) / 2)
        factor = max(1.0, to.distance_to(other)) / max(1.0, before.distance_to(other))
        self.pinched.emit(factor, (to + other) / 2)

    def _follow_swipe(self, to: Vector2) -> None:
        """A long stroke is one swipe; each turn in it is another."""
        way = to - self._swipe_start
        if way.length() < SWIPE_LENGTH:
            return
        across, down = abs(way.x), abs(way.y)
        direction = Vector2(way.x / across, 0) if across > down else Vector2(0, way.y / down)
        is_clear_turn = max(across, down) > 1.5 * min(across, down)
        self._swipe_start = to
        if direction != self._last_swipe and (is_clear_turn or self._last_swipe == Vector2.ZERO):
            self._last_swipe = direction
            self.swiped.emit(direction)

    def _tap(self, at: Vector2) -> None:
        now, last = Time.get_ticks_msec(), self._last_tap
        self._last_tap = now, at
        self.tapped.emit(at)
        if last and now - last[0] <= DOUBLE_TAP_MS and at.distance_to(last[1]) <= DOUBLE_TAP_SLOP:
            self._last_tap = None
            self.double_tapped.emit(at)
