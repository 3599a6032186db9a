"""Dots & Boxes on screen: the root of scenes/dots/view.tscn."""

from collections.abc import Sequence

from godot import export, onready

from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.dots.events import Climbed
from py_scripts.dots.rivals import next_rung
from py_scripts.dots.view.board import DotsBoard
from py_scripts.dots.view.effects import DotsEffects
from py_scripts.dots.view.garden import Garden
from py_scripts.dots.view.ghosts import Ghosts
from py_scripts.dots.view.hud import DotsScoreboard
from py_scripts.dots.view.input import DotsInput
from py_scripts.dots.view.menus import menus_for
from py_scripts.dots.view.rival import Rival
from py_scripts.dots.view.track import Track


class DotsView(GameView):
    ending_seconds = export(0.0)  # from the last line to the result card

    garden = onready(Garden, "Garden")
    board = onready(DotsBoard, "Board")
    ghosts = onready(Ghosts, "Ghosts")
    rival = onready(Rival, "Rival")
    track = onready(Track, "Track")
    flourishes = onready(DotsEffects, "Flourishes")
    touches = onready(DotsInput, "Input")

    def _ready(self) -> None:
        self.touches.aims.listen(self.ghosts.aim)
        self.garden.arranged.listen(self.rival.place)
        self.garden.arranged.listen(self.track.place)

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Climbed):
            self.menus = menus_for(next_rung(event.stars))

    def parts(self) -> Sequence[Listener]:
        return self.garden, self.board, self.ghosts, self.flourishes, self.rival, self.track

    def make_scoreboard(self) -> DotsScoreboard:
        scoreboard = DotsScoreboard(self.touches)
        scoreboard.ending_seconds = self.ending_seconds
        return scoreboard
