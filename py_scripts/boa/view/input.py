"""Turns swipes, keys and a gamepad into moves."""

from collections.abc import Sequence

from godot import InputEvent, InputEventJoypadMotion, InputEventKey, Vector2

from py_scripts.app.board.input import BoardInput, Stroke
from py_scripts.boa.rules.board import OFFSETS, Direction
from py_scripts.boa.rules.run import Move, Run
from py_scripts.boa.view.spots import way_of
from py_scripts.boa.view.stick import Stick, direction_of
from py_scripts.core.events import Role, Settled

SWIPE = 56  # pixels


class BoaInput(BoardInput[Run, Move]):
    def __init__(self) -> None:
        super().__init__()
        self._stick = Stick()

    def _ready(self) -> None:
        super()._ready()
        self.gestures.swiped.connect(lambda way: self.steer(direction_of(way)))
        self.set_process_input(False)

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Settled):
            takes_keys = self._can_steer and event.role is not Role.EXHIBIT
            self.set_process_input(takes_keys)
            if not takes_keys:
                self._stick = Stick()

    def steer(self, direction: Direction) -> None:
        if self._can_steer:
            self.moves.send(direction)

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        if move == "retry" or move == "next":
            return [move.title()]
        way = way_of(move) * SWIPE / 2
        middle = self.camera.area.end - Vector2(SWIPE, SWIPE) * 0.7
        return [[middle - Vector2(way.real, way.imag), middle + Vector2(way.real, way.imag)]]

    @property
    def _can_steer(self) -> bool:
        return self.is_waiting and self.board.status == "playing"

    def _input(self, event: InputEvent) -> None:
        """Takes the arrows and the stick before they can move the focus."""
        if isinstance(event, InputEventJoypadMotion):
            self.get_viewport().set_input_as_handled()
            if pushed := self._stick.tilt(event.axis, event.axis_value):
                self.steer(pushed)
        elif not (isinstance(event, InputEventKey) and event.is_command_or_control_pressed()):
            for direction in OFFSETS:
                if event.is_action(f"steer_{direction}"):
                    self.get_viewport().set_input_as_handled()
                    if event.is_pressed() and not event.is_echo():
                        self.steer(direction)
