"""A tap on a free cell is a move."""

from godot import Vector2, Vector3

from py_scripts.app.board.input import BoardInput, Stroke


def centre(cell: int) -> Vector3:
    return Vector3(cell % 3 + 0.5, 0, cell // 3 + 0.5)


class NoughtsInput(BoardInput[str, int]):
    def _ready(self) -> None:
        super()._ready()
        self.gestures.tapped.connect(self._tap)

    def places(self) -> list[Vector3]:
        return [centre(cell) for cell in range(9)]

    def strokes(self, move: int) -> list[Stroke]:
        return [[self.camera.to_screen(centre(move))]]

    def _tap(self, at: Vector2) -> None:
        cell = min(range(9), key=lambda it: centre(it).distance_to(self.camera.to_board(at)))
        if self.board[cell] == ".":
            self.moves.send(cell)
