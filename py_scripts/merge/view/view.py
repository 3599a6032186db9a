"""Merge and Double on screen: the root of scenes/merge/view.tscn."""

from collections.abc import Sequence

from godot import onready

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.merge.view.board import MergeBoard
from py_scripts.merge.view.effects import MergeEffects
from py_scripts.merge.view.hud import MergeScoreboard
from py_scripts.merge.view.input import MergeInput
from py_scripts.merge.view.menus import MENUS
from py_scripts.merge.view.tray import MergeTray


class MergeView(GameView):
    menus = MENUS

    hand = onready(MergeInput, "Input")
    tray = onready(MergeTray, "Tray")
    board = onready(MergeBoard, "Board")
    flourishes = onready(MergeEffects, "Flourishes")

    def _ready(self) -> None:
        self.hand.cues.listen(self.hear)

    def parts(self) -> Sequence[Listener]:
        return self.tray, self.board, self.flourishes

    def make_scoreboard(self) -> MergeScoreboard:
        return MergeScoreboard(self.hand)
