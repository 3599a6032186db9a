"""TenTrix on screen: what a move looks and sounds like, and how a round ends."""

from collections.abc import Sequence

from godot import Rect2, Vector3, onready

from py_scripts.app.board.pieces import Pieces
from py_scripts.app.board.view import GameView, Role, Stroke
from py_scripts.app.descriptions import Verdict
from py_scripts.app.words import grouped, tr
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.board import Board, Cleared, Dealt, Event, Move, Placed
from py_scripts.tentrix.rules.grid import SIDE
from py_scripts.tentrix.view import menus
from py_scripts.tentrix.view.grip import Grip, in_space
from py_scripts.tentrix.view.layout import RIM, layout_for
from py_scripts.tentrix.view.palette import GOLD, NEON, WHITE
from py_scripts.tentrix.view.table import TenTrixTable, centre_of, lines_in
from py_scripts.tentrix.view.tray import TenTrixTray

CLEAR_SEMITONES = (0, 2, 4, 7, 9, 12)  # for one line to six


class TenTrixView(GameView[Board, Move, Event]):
    game = GAME
    pages, pickers = menus.PAGES, menus.PICKERS
    has_restart_tool = True

    table = onready(TenTrixTable, "Table")
    tray = onready(TenTrixTray, "Tray")
    outlines = onready(Pieces, "Outlines")

    def __init__(self) -> None:
        super().__init__()
        self.grip: Grip

    def _ready(self) -> None:
        super()._ready()
        self.grip = grip = Grip(self, self.table, self.tray, self.outlines)
        self.gestures.gui_input.connect(grip.note_device)
        self.gestures.pressed.connect(grip.press)
        self.gestures.panned.connect(grip.start_dragging)
        self.gestures.dragged.connect(grip.point_at)
        self.gestures.hovered.connect(grip.hover)
        self.gestures.released.connect(grip.release)
        self.gestures.cancelled.connect(grip.let_go)

    def set_area(self, area: Rect2) -> None:
        super().set_area(area)
        fitted = layout_for(area.size.x, area.size.y)
        self.table.arrange(fitted)
        self.tray.arrange(fitted)
        self.camera.frame(Vector3(-RIM, 0, -RIM), in_space(fitted.far_corner))
        self.grip.show_marks()
        self.cursor.settle()

    def show_state(self) -> None:
        self.grip.forget()
        self.table.lay_out(self.state)
        self.tray.lay_out(self.state)

    def animate(self, events: Sequence[Event]) -> None:
        placed = next(event for event in events if isinstance(event, Placed))
        cleared = next((event for event in events if isinstance(event, Cleared)), None)
        self.grip.forget()
        self.table.land(placed, self.tray.pose_of(placed.move.slot, placed.shape), cleared)
        self.tray.follow(self.state, is_new=isinstance(events[-1], Dealt))
        self.sound("place")
        self.vibrate(20 + 15 * lines_in(cleared) if cleared else 10)
        if cleared:
            self._shimmer(cleared)
        if self.round.is_over:
            self.table.power_down(is_instant=self.is_calm)
            self.sound("over")
        elif self.has_just_passed_best():
            self._cheer()

    def show_hint(self, move: Move) -> None:
        self.cursor.take_over()
        self.grip.advise(move)

    def strokes(self, move: Move) -> Sequence[Stroke]:
        return [self.grip.stroke_for(move)]

    def places(self) -> Sequence[Vector3]:
        return self.grip.places()

    def step_back(self) -> bool:
        return self.grip.let_go()

    def caption(self) -> str:
        if self.round.is_over:
            return tr("No piece fits.")
        is_first = not self.round.line and self.role is not Role.EXHIBIT
        return tr("Drag a piece onto the board.") if is_first else ""

    def verdict(self) -> Verdict | None:
        if not self.round.is_over:
            return None
        title = tr("New best!") if self.is_new_best else tr("Game over")
        text = tr("No piece fits. You scored {score}.", score=grouped(self.state.score))
        return Verdict(title, text, others=[self.undo_tool()], delay=1.5)

    def _shimmer(self, cleared: Cleared) -> None:
        lines = lines_in(cleared)
        self.sound("clear", CLEAR_SEMITONES[lines - 1])
        cells = list(cleared.blocks)[:: 1 + lines // 3]
        colors = [WHITE, *(NEON[colour] for colour in set(cleared.blocks.values()))]
        places = [centre_of(cell, 0.5) for cell in cells]
        reach = min(1.1 + 0.2 * lines, 1.7)
        self.confetti.burst(places, colors, count=3, reach=reach, size=0.21, delay=0.16)
        if lines > 1:
            self.shake(0.03 * lines)

    def _cheer(self) -> None:
        self.sound("best")
        self.say(tr("New best!"))
        places = [centre_of((0, col), 0.5) for col in range(SIDE)]
        self.confetti.burst(places, (GOLD, WHITE), count=4, reach=1.7, size=0.18)
