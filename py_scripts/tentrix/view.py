"""TenTrix on screen. A piece is dragged to its place, or chosen and then given one."""

from collections.abc import Sequence

from godot import Rect2, Vector2, Vector3, onready

from py_scripts.app.descriptions import Verdict
from py_scripts.app.parts.pieces import Pieces
from py_scripts.app.parts.view import GameView, Role, Stroke
from py_scripts.app.words import grouped, tr
from py_scripts.tentrix import layout, marks, menus
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.grid import SIDE
from py_scripts.tentrix.layout import RIM, Point
from py_scripts.tentrix.palette import GOLD, NEON, WHITE
from py_scripts.tentrix.rules import Board, Cleared, Dealt, Event, Move, Placed
from py_scripts.tentrix.shapes import Shape
from py_scripts.tentrix.table import TenTrixTable, centre_of, lines_in
from py_scripts.tentrix.tray import TenTrixTray

LIFT_PIXELS, HIGHEST_LIFT = (
    40,
    1.4,
)  # from the finger to the piece's lower edge; the second in cells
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
        self.chosen: int | None = None  # the slot that was tapped
        self.aim: Move | None = None  # where the ghost is, legal or not
        self.advised: Move | None = None
        self._is_dragging = False
        self._is_past_best = False

    def _ready(self) -> None:
        super()._ready()
        self.gestures.pressed.connect(self._press)
        self.gestures.panned.connect(self._start_dragging)
        self.gestures.dragged.connect(self._point_at)
        self.gestures.hovered.connect(self._point_at)
        self.gestures.released.connect(self._release)
        self.gestures.cancelled.connect(self.step_back)

    def set_area(self, area: Rect2) -> None:
        super().set_area(area)
        fitted = layout.layout_for(area.size.x, area.size.y)
        self.table.arrange(fitted)
        self.tray.arrange(fitted)
        self.camera.frame(Vector3(-RIM, 0, -RIM), in_space(fitted.far_corner))
        if self.outlines.shown:
            self._show_marks()
        self.cursor.settle()

    def show_state(self) -> None:
        self._forget()
        self._is_past_best = self.state.score >= self.best_score
        self.table.lay_out(self.state)
        self.tray.lay_out(self.state)

    def animate(self, events: Sequence[Event]) -> None:
        placed = next(event for event in events if isinstance(event, Placed))
        cleared = next((event for event in events if isinstance(event, Cleared)), None)
        self._forget()
        self.table.land(placed, self.tray.pose_of(placed.move.slot, placed.shape), cleared)
        self.tray.follow(self.state, is_new=isinstance(events[-1], Dealt))
        self.sound("place")
        self.vibrate(20 + 15 * lines_in(cleared) if cleared else 10)
        if cleared:
            self._shimmer(cleared)
        if self.round.is_over:
            self.table.power_down(is_instant=self.is_calm)
            self.sound("over")
        elif self._is_new_best and not self._is_past_best:
            self._cheer()

    def show_hint(self, move: Move) -> None:
        self.advised, self.chosen = move, None
        self._aim_at(self.aim if self.tray.lifted is not None else None)
        self._show_marks()
        if self._is_keyboard_in_use:
            self.cursor.grab_focus()
        self.cursor.go_to(in_space(self.tray.layout.middle_of(move.slot)))

    def strokes(self, move: Move) -> Sequence[Stroke]:
        shape = self._shape_in(move.slot)
        x, z = layout.middle_on_board(shape, move)
        way = self.tray.layout.middle_of(move.slot), (x, z + self._lift(shape))
        return [[self.camera.to_screen(in_space(point)) for point in way]]

    def places(self) -> Sequence[Vector3]:
        if self.round.is_over:
            return ()
        if self.chosen is None:
            slots = (slot for slot in range(len(self.state.tray)) if self.state.fits(slot))
            return [in_space(self.tray.layout.middle_of(slot)) for slot in slots]
        shape = self._shape_in(self.chosen)
        return [
            in_space(layout.middle_on_board(shape, Move(self.chosen, row, col)))
            for row in range(SIDE + 1 - shape.height)
            for col in range(SIDE + 1 - shape.width)
        ]

    def step_back(self) -> bool:
        slot = self.chosen if self.tray.lifted is None else self.tray.lifted
        if slot is None:
            return False
        self.tray.put_back()
        self._choose(None)
        self.cursor.go_to(in_space(self.tray.layout.middle_of(slot)))
        return True

    def caption(self) -> str:
        if self.round.is_over:
            return tr("No piece fits.")
        is_first = not self.round.line and self.role is not Role.EXHIBIT
        return tr("Drag a piece onto the board.") if is_first else ""

    def verdict(self) -> Verdict | None:
        if not self.round.is_over:
            return None
        title = tr("New best!") if self._is_new_best else tr("Game over")
        text = tr("No piece fits. You scored {score}.", score=grouped(self.state.score))
        return Verdict(title, text, others=[self.undo_tool()], delay=1.5)

    @property
    def _is_new_best(self) -> bool:
        return self.role is not Role.EXHIBIT and self.state.score > self.best_score

    @property
    def _is_keyboard_in_use(self) -> bool:
        owner = self.get_viewport().gui_get_focus_owner()
        return owner is not None and owner.has_focus(True)

    def _shape_in(self, slot: int) -> Shape:
        shape = self.state.tray[slot]
        if shape is None:
            raise ValueError(f"slot {slot} holds no piece")
        return shape

    def _lift(self, shape: Shape) -> float:
        return shape.height / 2 + min(LIFT_PIXELS / self.camera.pixels_per_unit, HIGHEST_LIFT)

    def _point_under(self, pixel: Vector2) -> Point:
        point = self.camera.to_board(pixel)
        return point.x, point.z

    def _press(self, at: Vector2) -> None:
        x, z = self._point_under(at)
        slot, self._is_dragging = self.tray.layout.slot_at((x, z)), False
        if slot is not None and self.is_waiting and (shape := self.state.tray[slot]):
            self.tray.lift(slot, shape, (x, z - self._lift(shape)))
            self.sound("pickup")
            self._aim_at(None)
        else:
            self._point_at(at)

    def _start_dragging(self, _by: Vector2) -> None:
        if not self._is_dragging and self.tray.lifted is not None:
            self._is_dragging = True
            self._choose(None)

    def _point_at(self, pixel: Vector2) -> None:
        x, z = finger = self._point_under(pixel)
        if (slot := self.tray.lifted) is not None:
            shape = self._shape_in(slot)
            middle = x, z - self._lift(shape)
            self.tray.carry(middle)
            move = layout.snapped(self.state, slot, shape, middle)
            self._aim_at(move if self._is_dragging and self._is_meant(move, finger) else None)
        elif self.chosen is not None and layout.is_on_board(finger):
            shape = self._shape_in(self.chosen)
            middle = layout.kept_on_board(shape, finger)
            self._aim_at(layout.snapped(self.state, self.chosen, shape, middle))
        else:
            self._aim_at(None)

    def _is_meant(self, move: Move, finger: Point) -> bool:
        """A piece that is off the board, or only half way out of the tray, is not being placed."""
        over_board = len(marks.cells_under(self.state, move))
        if self.tray.layout.slot_at(finger) is None:
            return over_board > 0
        return over_board == len(self._shape_in(move.slot).cells)

    def _release(self, at: Vector2) -> None:
        self._point_at(at)
        slot, move = self.tray.lifted, self.aim
        if move and not self.state.refusal(move) and self.is_waiting:
            self.play(move)
            return
        self.tray.put_back()
        if slot is not None and not self._is_dragging:
            if self.state.fits(slot):
                self._choose(None if slot == self.chosen else slot)
            else:
                self._refuse()
        elif move:
            self._refuse()
        if not self.cursor.is_showing:
            self._aim_at(None)

    def _choose(self, slot: int | None) -> None:
        self.chosen = slot
        self._aim_at(None)
        self._show_marks()
        if slot is not None and self.cursor.is_showing:
            shape, moves = self._shape_in(slot), self.state.moves_of(slot)
            moves = [self.advised] if self.advised and self.advised in moves else moves
            places = (in_space(layout.middle_on_board(shape, move)) for move in moves)
            self.cursor.go_to(min(places, key=Vector3(SIDE / 2, 0, SIDE / 2).distance_to))

    def _aim_at(self, move: Move | None) -> None:
        if move != self.aim:
            self.aim = move
            self._show_marks()
            if move and not self.state.refusal(move):
                color = NEON[self._shape_in(move.slot).colour]
                self.table.light(self.state.would_clear(move), color)
            else:
                self.table.light(None, WHITE)

    def _show_marks(self) -> None:
        board, fitted = self.state, self.tray.layout
        shown = marks.advice(board, self.advised, fitted) if self.advised else []
        shown += [marks.ring(self.chosen, fitted)] if self.chosen is not None else []
        shown += marks.ghost(board, self.aim) if self.aim else []
        if shown != self.outlines.shown:
            self.outlines.fill(shown)

    def _forget(self) -> None:
        self.advised = None
        self._choose(None)

    def _refuse(self) -> None:
        self.sound("invalid")
        self.vibrate(30)
        self.shake(0.16)

    def _shimmer(self, cleared: Cleared) -> None:
        lines = lines_in(cleared)
        self.sound("clear", 2 ** (CLEAR_SEMITONES[lines - 1] / 12))
        cells = list(cleared.blocks)[:: 1 + lines // 3]
        colors = [WHITE, *(NEON[colour] for colour in set(cleared.blocks.values()))]
        places = [centre_of(cell, 0.5) for cell in cells]
        reach = min(1.1 + 0.2 * lines, 1.7)
        self.confetti.burst(places, colors, count=3, reach=reach, size=0.17, delay=0.16)
        if lines > 1:
            self.shake(0.03 * lines)

    def _cheer(self) -> None:
        self._is_past_best = True
        self.sound("best")
        self.say(tr("New best!"))
        places = [centre_of((0, col), 0.5) for col in range(SIDE)]
        self.confetti.burst(places, (GOLD, WHITE), count=4, reach=1.7, size=0.18)


def in_space(point: Point) -> Vector3:
    return Vector3(point[0], 0, point[1])
