"""Lines that are shown but not drawn: the one under the finger, and the coach's."""

from godot import onready

from py_scripts.app.board.pieces import Pieces, Rgba, rgba
from py_scripts.core.events import Hinted, Moved, Opened, Undone
from py_scripts.dots.events import Reviewed
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.view.part import Part
from py_scripts.dots.view.places import THICK, rod


class Ghosts(Part):
    rods = onready(Pieces, "Rods")

    def __init__(self) -> None:
        super().__init__()
        self._board: Board
        self._coached: dict[Line, Rgba] = {}

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Opened() | Moved() | Undone():
                self._board, self._coached = event.board, {}
            case Hinted(advice=advice) if advice.move is not None:
                self._coached = {advice.move: rgba(self.skin.advised)}
            case Reviewed(mistake=mistake) if mistake:
                self._coached = {
                    mistake.played: rgba(self.skin.regretted),
                    mistake.better: rgba(self.skin.advised),
                }
            case _:
                return
        self.aim(None)

    def aim(self, line: Line | None) -> None:
        """Shows the line that the player is about to draw, if any."""
        grid, colors = self._board.grid, dict(self._coached)
        if line is not None:
            side = self.seated.side_of(self._board.turn)
            colors[line] = rgba(self.skin.lines[side], self.skin.ghost_alpha)
        rods = [rod(grid, line, color)._replace(data=THICK) for line, color in colors.items()]
        if rods != self.rods.shown:
            self.rods.fill(rods)
        # Until the first move it is drawn even when empty, so that its shader compiles early.
        self.rods.visible = bool(rods) or not self.has_moved
