"""TenTrix on screen: the parts of its view, and where they lie."""

from collections.abc import Sequence

from godot import Node3D, Rect2, export, onready

from py_scripts.app.board.cues import Veiled
from py_scripts.app.board.game_view import GameView, Listener
from py_scripts.app.words import tr
from py_scripts.core.events import Moved, Opened, Settled
from py_scripts.core.puzzles import Attempt, board_of
from py_scripts.core.round import AnyRound
from py_scripts.tentrix.rules.board import Board
from py_scripts.tentrix.rules.notation import parse_puzzle
from py_scripts.tentrix.view.board import TenTrixBoard
from py_scripts.tentrix.view.effects import TenTrixEffects
from py_scripts.tentrix.view.hud import TenTrixScoreboard
from py_scripts.tentrix.view.input import TenTrixInput
from py_scripts.tentrix.view.layout import UPRIGHT, Layout, layout_for
from py_scripts.tentrix.view.lighting import TenTrixLighting
from py_scripts.tentrix.view.marks import TenTrixMarks
from py_scripts.tentrix.view.menus import MENUS
from py_scripts.tentrix.view.plaque import TenTrixPlaque
from py_scripts.tentrix.view.table import TenTrixTable
from py_scripts.tentrix.view.tray import TenTrixTray
from py_scripts.tentrix.view.turn import turn_of


class TenTrixView(GameView):
    """Beside the Session's events, its parts hear each `Layout`, `Grip`, `Carried` and `Turn`."""

    menus = MENUS

    ending_seconds = export(0.0)

    hand = onready(TenTrixInput, "Input")
    table = onready(TenTrixTable, "World/Table")
    board = onready(TenTrixBoard, "World/Board")
    tray = onready(TenTrixTray, "World/Tray")
    marks = onready(TenTrixMarks, "World/Marks")
    plaque = onready(TenTrixPlaque, "World/Plaque")
    lighting = onready(TenTrixLighting, "World/Lighting")
    flourishes = onready(TenTrixEffects, "World/Flourishes")

    def __init__(self) -> None:
        self.layout: Layout | None = None
        self._upright, self._area = UPRIGHT, Rect2(0, 0, 100, 100)

    def _ready(self) -> None:
        self.hand.grips.listen(self.hear)

    def parts(self) -> Sequence[Listener]:
        on_table = self.table, self.board, self.tray, self.marks, self.plaque
        return *on_table, self.lighting, self.flourishes

    def make_scoreboard(self) -> TenTrixScoreboard:
        scoreboard = TenTrixScoreboard(self.hand)
        scoreboard.ending_seconds = self.ending_seconds
        return scoreboard

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._upright = upright_layout(event.round)
            self._arrange()
        super().hear(event)
        if isinstance(event, Moved):
            super().hear(turn_of(event))
        elif isinstance(
            event, Veiled
        ):  # leaves draw calls for a menu, which may show a second board
            for node in self._overlays():
                node.visible = not event.is_veiled
        elif isinstance(event, Settled):  # a screen reader can't see the plaque
            self.cursor.accessibility_description = self._plaque_in_words(event.board)

    def set_area(self, area: Rect2) -> None:
        super().set_area(area)
        self._area = area
        self._arrange()

    def _plaque_in_words(self, board: Board) -> str:
        if board.streak:
            return tr("Streak of {count}", count=board.streak.length)
        stats = (self.scoreboard.goal_stat(*goal) for goal in self.scoreboard.goals())
        return " ".join(f"{tr(stat.label)} {stat.value}" for stat in stats)

    def _overlays(self) -> Sequence[Node3D]:
        shadows = self.board.blocks.shadows, self.tray.waiting.shadows
        passing = self.board.bursts, self.tray.holder, self.effects.confetti
        return *shadows, *passing, self.marks, self.lighting, self.flourishes

    def _arrange(self) -> None:
        layout = layout_for(self._area.size.x, self._area.size.y, self._upright)
        if layout != self.layout:
            self.layout = layout
            self.camera.frame(*map(self.hand.in_space, (layout.near_corner, layout.far_corner)))
            self.hear(layout)
            self.cursor.settle()


def upright_layout(played: AnyRound) -> Layout:
    """It holds for the whole round, so that the board stays put when a puzzle's run is used up."""
    board: Board = board_of(played.state)
    is_puzzle = isinstance(played.state, Attempt)
    has_queue = is_puzzle and bool(parse_puzzle(played.state.level.rows).run)
    has_plaque = is_puzzle or board.streak is not None
    return Layout(size=board.terrain.size, has_plaque=has_plaque, has_queue=has_queue)
