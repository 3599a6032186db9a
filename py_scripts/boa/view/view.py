"""Boa on screen. Events pass through the timeline to the board and its effects."""

from collections.abc import Sequence

from godot import export, onready

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.boa.view.board import BoaBoard
from py_scripts.boa.view.effects import BoaEffects
from py_scripts.boa.view.hud import BoaScoreboard
from py_scripts.boa.view.menus import MENUS
from py_scripts.boa.view.timeline import Timeline


class BoaView(GameView):
    menus = MENUS

    ending_seconds = export(1.7)  # from the last move to the result card

    timeline = onready(Timeline, "Timeline")
    board = onready(BoaBoard, "Board")
    board_effects = onready(BoaEffects, "BoardEffects")

    def _ready(self) -> None:
        self.timeline.shown.listen(self.board.hear)
        self.timeline.shown.listen(self.board_effects.hear)

    def parts(self) -> Sequence[Listener]:
        return (self.timeline,)

    def make_scoreboard(self) -> BoaScoreboard:
        return BoaScoreboard(self.input, self.ending_seconds)
