"""A ring that the keyboard or a gamepad moves over the places of a board.

Left and right go in reading order, so every place can be reached. Past the board's edge the focus
goes on to the buttons.
"""

from collections.abc import Callable, Sequence
from math import tau

from godot import Color, Control, InputEvent, Vector2, Vector3, onready, signal

from py_scripts.app.board.camera import BoardCamera

STEPS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}
OUTLINE, RING = Color(0.09, 0.08, 0.2), Color(1, 0.79, 0.29)


class BoardCursor(Control):
    moved = signal(Vector2)
    chosen = signal(Vector2)

    camera = onready(BoardCamera, "../Camera")

    def __init__(self) -> None:
        self.places: Callable[[], Sequence[Vector3]] = list
        self.place: Vector3 | None = None
        self._column = 0.0  # remembered, so that going up and down does not drift

    def _ready(self) -> None:
        self.focus_entered.connect(self.settle)
        self.camera.reframed.connect(self.queue_redraw)

    @property
    def is_showing(self) -> bool:
        return self.has_focus(True)

    def take_over(self) -> None:
        """Takes the focus from a button, if the keyboard or a gamepad is in use."""
        focused = self.get_viewport().gui_get_focus_owner()
        if focused and focused.has_focus(True):
            self.grab_focus()

    def settle(self) -> None:
        """Goes to the nearest place that is still there."""
        if self.is_showing and (places := self.places()):
            near = self.place or self.camera.to_board(self.camera.area.get_center())
            self.go_to(min(places, key=near.distance_squared_to))

    def go_to(self, place: Vector3) -> None:
        self.place, self._column = place, place.x
        self.queue_redraw()
        if self.is_showing:
            self.moved.emit(self.camera.to_screen(place))

    def _gui_input(self, event: InputEvent) -> None:
        step = next((s for name, s in STEPS.items() if event.is_action_pressed(name, True)), None)
        if not (step or event.is_action_pressed("ui_accept")) or not self.places():
            return
        if not self.is_showing or self.place not in self.places():
            self.grab_focus()
            self.settle()
        elif step is None and self.place:
            self.chosen.emit(self.camera.to_screen(self.place))
            self.settle()
        elif step and not self._step(*step):
            return
        self.accept_event()

    def _step(self, across: int, down: int) -> bool:
        places = sorted(self.places(), key=lambda place: (row_of(place), place.x, place.y))
        here, column = self.place or places[0], self._column
        if across:
            index = places.index(here) + across
            ahead = places[index : index + 1] if index >= 0 else []
        else:
            ahead = [place for place in places if (row_of(place) - row_of(here)) * down > 0]
            ahead.sort(key=lambda place: (row_of(place) * down, abs(place.x - column)))
        if ahead:
            self.go_to(ahead[0])
            self._column = column if down else self._column
        return bool(ahead)

    def _draw(self) -> None:
        if self.is_showing and self.place and self.places():
            centre = self.camera.to_screen(self.place) - self.position
            radius = min(max(12, self.camera.pixels_per_unit * 0.42), 38)
            self.draw_arc(centre, radius, 0, tau, 40, OUTLINE, 7, True)
            self.draw_arc(centre, radius, 0, tau, 40, RING, 3, True)


def row_of(place: Vector3) -> float:
    return round(place.z, 1)
