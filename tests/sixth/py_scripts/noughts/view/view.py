"""Shows each board that the Session sends."""

from godot import Label3D, Vector3, onready
from py_scripts.noughts.view.input import centre

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.core.events import Settled


class Marks:
    def __init__(self, labels: list[Label3D]) -> None:
        self.labels = labels

    def hear(self, event: object) -> None:
        if isinstance(event, Settled):
            for label, mark in zip(self.labels, event.board, strict=True):
                label.text = mark


class NoughtsView(GameView):
    mark = onready(Label3D, "Mark")

    def parts(self) -> list[Listener]:
        labels = [self.mark, *(self.mark.duplicate() for _ in range(8))]
        for cell, label in enumerate(labels):
            label.position = centre(cell)
            if cell:
                self.add_child(label)
        self.camera.frame(Vector3.ZERO, Vector3(3, 0, 3))
        return [Marks(labels)]
