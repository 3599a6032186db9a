"""Number Mahjong on screen: its parts, and how the player's touches reach the stones."""

from collections.abc import Sequence

from godot import Color, export, onready

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.mahjong.view.board import TableBoard
from py_scripts.mahjong.view.effects import TableEffects
from py_scripts.mahjong.view.hud import CardDelays, TableScoreboard
from py_scripts.mahjong.view.input import TableInput
from py_scripts.mahjong.view.menus import MENUS


class MahjongView(GameView):
    menus = MENUS

    # Until the result card comes up.
    seconds_to_a_win = export(0.0)
    seconds_to_a_loss = export(0.0)
    seconds_to_advice = export(0.0)
    combo_color = export(Color.WHITE)

    board = onready(TableBoard, "Board")
    fingers = onready(TableInput, "Input")
    table_effects = onready(TableEffects, "TableEffects")

    def _ready(self) -> None:
        stones = self.board.stones
        self.fingers.highlights.listen(stones.highlight)
        self.fingers.refusals.listen(lambda refusal: stones.refuse(*refusal))

    def make_scoreboard(self) -> TableScoreboard:
        delays = CardDelays(self.seconds_to_a_win, self.seconds_to_a_loss, self.seconds_to_advice)
        return TableScoreboard(self.fingers, delays, self.combo_color)

    def parts(self) -> Sequence[Listener]:
        return self.board, self.table_effects
