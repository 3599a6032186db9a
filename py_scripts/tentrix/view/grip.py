"""How a piece gets to its place: it is dragged there, or chosen and then given one."""

from godot import InputEvent, InputEventScreenTouch, Vector2, Vector3

from py_scripts.app.board.pieces import Pieces
from py_scripts.app.board.view import GameView, Stroke
from py_scripts.tentrix.rules.board import Board, Event, Move
from py_scripts.tentrix.rules.grid import SIDE
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view import layout, marks
from py_scripts.tentrix.view.layout import Point
from py_scripts.tentrix.view.palette import NEON, WHITE
from py_scripts.tentrix.view.table import TenTrixTable
from py_scripts.tentrix.view.tray import TenTrixTray

LIFT_PIXELS, LIFT_CELLS = 42, 1.25  # from the finger to the piece's lower edge: whichever is less


class Grip:
    def __init__(
        self,
        view: GameView[Board, Move, Event],
        table: TenTrixTable,
        tray: TenTrixTray,
        outlines: Pieces,
    ) -> None:
        self.view, self.table, self.tray, self.outlines = view, table, tray, outlines
        self.chosen: int | None = None  # the slot that was tapped
        self.aim: Move | None = None  # where the ghost is, legal or not
        self.advised: Move | None = None
        self._is_dragging = False
        self._is_mouse = False

    def note_device(self, event: InputEvent) -> None:
        """The engine reports the mouse as an emulated touch."""
        if isinstance(event, InputEventScreenTouch) and self.tray.lifted is None:
            self._is_mouse = event.device == InputEvent.DEVICE_ID_EMULATION

    def press(self, at: Vector2) -> None:
        x, z = self._point_under(at)
        slot, self._is_dragging = self.tray.layout.slot_at((x, z)), False
        if slot is not None and self.view.is_waiting and (shape := self.view.state.tray[slot]):
            self.tray.lift(slot, shape, (x, z - self._lift(shape)))
            self.view.sound("pickup")
        self.point_at(at)

    def start_dragging(self, _by: Vector2) -> None:
        if not self._is_dragging and self.tray.lifted is not None:
            self._is_dragging = True
            self._choose(None)

    def hover(self, at: Vector2) -> None:
        if self.tray.lifted is None:
            self.point_at(at)

    def point_at(self, pixel: Vector2) -> None:
        x, z = finger = self._point_under(pixel)
        move = None
        if (slot := self.tray.lifted) is not None:
            shape = self._shape_in(slot)
            middle = x, z - self._lift(shape)
            self.tray.carry(middle)
            is_over_tray = self.tray.layout.slot_at(finger) is not None
            if self._is_dragging and layout.is_offered(shape, middle, is_over_tray):
                move = layout.snapped(self.view.state, slot, shape, middle)
        elif self.chosen is not None and layout.is_on_board(finger):
            shape = self._shape_in(self.chosen)
            middle = layout.kept_on_board(shape, finger)
            move = layout.snapped(self.view.state, self.chosen, shape, middle)
        self._aim_at(move)

    def release(self, at: Vector2) -> None:
        self.point_at(at)
        slot, move, board = self.tray.lifted, self.aim, self.view.state
        if move and not board.refusal(move) and self.view.is_waiting:
            self.view.play(move)
            return
        self.tray.put_back()
        self._aim_at(None)
        tapped = None if self._is_dragging else slot
        if tapped is not None and board.fits(tapped):
            self._choose(None if tapped == self.chosen else tapped)
        elif move or tapped is not None:
            self._refuse()

    def let_go(self) -> bool:
        """True if a piece was in the hand, or chosen."""
        slot = self.chosen if self.tray.lifted is None else self.tray.lifted
        if slot is not None:
            self.tray.put_back()
            self._choose(None)
            self.view.cursor.go_to(self._place_of(slot))
        return slot is not None

    def advise(self, move: Move) -> None:
        self.advised = move
        self._choose(None)
        self.view.cursor.go_to(self._place_of(move.slot))

    def forget(self) -> None:
        self.advised = None
        self._choose(None)

    def stroke_for(self, move: Move) -> Stroke:
        shape, camera = self._shape_in(move.slot), self.view.camera
        x, z = layout.middle_on_board(shape, move)
        way = self._place_of(move.slot), in_space((x, z + self._finger_lift(shape)))
        return [camera.to_screen(point) for point in way]

    def places(self) -> list[Vector3]:
        """The pieces that fit, until one is chosen; then wherever its middle can be."""
        board = self.view.state
        if self.chosen is None:
            return [self._place_of(slot) for slot in range(len(board.tray)) if board.fits(slot)]
        shape = self._shape_in(self.chosen)
        return [
            in_space(layout.middle_on_board(shape, Move(self.chosen, row, col)))
            for row in range(SIDE + 1 - shape.height)
            for col in range(SIDE + 1 - shape.width)
        ]

    def show_marks(self) -> None:
        fitted = self.tray.layout
        shown = marks.advice(self.view.state, self.advised, fitted) if self.advised else []
        shown += [marks.ring(self.chosen, fitted)] if self.chosen is not None else []
        shown += marks.ghost(self.view.state, self.aim) if self.aim else []
        if shown != self.outlines.shown:
            self.outlines.fill(shown)

    def _choose(self, slot: int | None) -> None:
        self.chosen = slot
        self._aim_at(None)
        self.show_marks()
        if slot is not None and self.view.cursor.is_showing:
            shape, moves = self._shape_in(slot), self.view.state.moves_of(slot)
            moves = [move for move in moves if move == self.advised] or moves
            places = (in_space(layout.middle_on_board(shape, move)) for move in moves)
            self.view.cursor.go_to(min(places, key=in_space((SIDE / 2, SIDE / 2)).distance_to))

    def _aim_at(self, move: Move | None) -> None:
        if move == self.aim:
            return
        self.aim, board = move, self.view.state
        self.show_marks()
        if move and not board.refusal(move):
            self.table.light(board.would_clear(move), NEON[self._shape_in(move.slot).colour])
        else:
            self.table.light(None, WHITE)

    def _refuse(self) -> None:
        self.view.sound("invalid")
        self.view.vibrate(30)
        self.view.shake(0.16)

    def _shape_in(self, slot: int) -> Shape:
        shape = self.view.state.tray[slot]
        if shape is None:
            raise ValueError(f"slot {slot} holds no piece")
        return shape

    def _place_of(self, slot: int) -> Vector3:
        return in_space(self.tray.layout.middle_of(slot))

    def _lift(self, shape: Shape) -> float:
        """A pointer hides nothing, so it holds a piece by the middle."""
        return 0 if self._is_mouse else self._finger_lift(shape)

    def _finger_lift(self, shape: Shape) -> float:
        return shape.height / 2 + min(LIFT_PIXELS / self.view.camera.pixels_per_unit, LIFT_CELLS)

    def _point_under(self, pixel: Vector2) -> Point:
        point = self.view.camera.to_board(pixel)
        return point.x, point.z


def in_space(point: Point) -> Vector3:
    return Vector3(point[0], 0, point[1])
