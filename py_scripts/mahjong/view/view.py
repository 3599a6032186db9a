"""Number Mahjong on screen: its parts, and how the player's touches reach the stones."""

from collections.abc import Sequence

from godot import Color, export, onready

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.mahjong.view.board import TableBoard
from py_scripts.mahjong.view.effects import TableEffects
from py_scripts.mahjong.view.hud import TableScoreboard
from py_scripts.mahjong.view.input import TableInput
from py_scripts.mahjong.view.menus import MENUS


class MahjongView(GameView):
    menus = MENUS

    ending_seconds = export(0.0)  # from the last match to the result card
    combo_color = export(Color.WHITE)

    board = onready(TableBoard, "Board")
    fingers = onready(TableInput, "Input")
    table_effects = onready(TableEffects, "TableEffects")

    def _ready(self) -> None:
        stones = self.board.stones
        self.fingers.highlights.listen(stones.highlight)
        self.fingers.refusals.listen(lambda refusal: stones.refuse(*refusal))

    def make_scoreboard(self) -> TableScoreboard:
        return TableScoreboard(self.fingers, self.ending_seconds, self.combo_color)

    def parts(self) -> Sequence[Listener]:
        return self.board, self.table_effects
