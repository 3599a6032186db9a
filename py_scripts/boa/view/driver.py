"""Arcade's clock. It runs only while the snake is on its way."""

from collections.abc import Callable

from godot import Node

from py_scripts.boa.rules.board import Board, Direction
from py_scripts.boa.view.pace import Pace
from py_scripts.boa.view.steering import Steering


class Driver(Node):
    def __init__(self) -> None:
        self.steering, self.pace = Steering(), Pace(1)
        self.take_step: Callable[[], None]

    def _ready(self) -> None:
        self.set_process(False)

    def reset(self, speed: int) -> None:
        self.steering, self.pace = Steering(), Pace(speed)

    def swipe(self, direction: Direction, board: Board) -> None:
        if self.steering.is_waiting:
            self.pace.set_off()
        self.steering.swipe(direction, board)

    def run(self, may_run: bool) -> None:
        self.set_process(may_run and not self.steering.is_waiting)

    def _process(self, delta: float) -> None:
        if self.pace.advance(delta):
            self.take_step()
