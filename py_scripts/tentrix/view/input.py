"""How a piece gets to its place: it is dragged there, or chosen and then given one."""

from collections.abc import Sequence
from functools import partial
from math import dist

from godot import InputEvent, InputEventScreenTouch, Node3D, Vector2, Vector3, export, onready

from py_scripts.app.board.input import BoardInput, Stroke
from py_scripts.core.channel import Channel
from py_scripts.core.events import Hinted, Moved, Opened, Undone
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view import layout
from py_scripts.tentrix.view.grip import NO_GRIP, Carried, Grip
from py_scripts.tentrix.view.layout import UPRIGHT, Layout, Point

LIFT_PIXELS, LIFT_CELLS = 42, 1.25  # from the finger to the piece's lower edge: whichever is less


class TenTrixInput(BoardInput[Board, Move]):
    refusal_shake = export(0.0)

    world = onready(Node3D, "../World")

    def __init__(self) -> None:
        super().__init__()
        self.grips: Channel[Grip | Carried] = Channel()
        self.grip, self.layout = NO_GRIP, UPRIGHT
        self._advised: Move | None = None
        self._is_dragging = self._is_mouse = False

    def _ready(self) -> None:
        super()._ready()
        gestures = self.gestures
        gestures.gui_input.connect(self._note_device)
        gestures.pressed.connect(self._press)
        gestures.panned.connect(self._start_dragging)
        gestures.dragged.connect(self._point_at)
        gestures.hovered.connect(self._hover)
        gestures.released.connect(self._release)
        gestures.cancelled.connect(self.step_back)

    def hear(self, event: object) -> None:
        if isinstance(event, Opened | Moved | Undone):
            self.grip, self._advised = NO_GRIP, None  # every part drops its grip on these
        super().hear(event)
        if isinstance(event, Layout):
            self.layout = event
        elif isinstance(event, Hinted) and (move := event.advice.move):
            self._advised = move
            self.cursor.take_over()
            self._choose(None)
            self.cursor.go_to(self._place_of(move.slot))

    def strokes(self, move: Move) -> Sequence[Stroke]:
        shape = self._shape_in(move.slot)
        x, z = layout.middle_on_board(shape, move)
        way = self._place_of(move.slot), self.in_space((x, z + self._finger_lift(shape)))
        return [[self.camera.to_screen(point) for point in way]]

    def places(self) -> Sequence[Vector3]:
        """The pieces that fit, until one is chosen; then wherever its middle can be."""
        if not self.is_waiting:
            return ()
        if (chosen := self.grip.chosen) is None:
            slots = range(len(self.board.tray))
            return [self._place_of(slot) for slot in slots if self.board.fits(slot)]
        shape, (rows, cols) = self._shape_in(chosen), self.layout.size
        return [
            self.in_space(layout.middle_on_board(shape, Move(chosen, row, col)))
            for row in range(rows + 1 - shape.height)
            for col in range(cols + 1 - shape.width)
        ]

    def step_back(self) -> bool:
        slot = self.grip.chosen if self.grip.lifted is None else self.grip.lifted
        if slot is not None:
            self._hold(NO_GRIP)
            self.cursor.go_to(self._place_of(slot))
        return slot is not None

    def in_space(self, point: Point) -> Vector3:
        return self.world.to_global(Vector3(point[0], 0, point[1]))

    def _note_device(self, event: InputEvent) -> None:
        """The engine reports the mouse as an emulated touch."""
        if isinstance(event, InputEventScreenTouch) and self.grip.lifted is None:
            self._is_mouse = event.device == InputEvent.DEVICE_ID_EMULATION

    def _press(self, at: Vector2) -> None:
        x, z = self._point_under(at)
        slot, self._is_dragging = self.layout.slot_at((x, z)), False
        if slot is not None and self.is_waiting and (shape := self.board.tray[slot]):
            self.grips.send(Carried((x, z - self._lift(shape))))
            self._hold(Grip(slot, self.grip.chosen))
            self.effects.sound("pickup")
        else:
            self._point_at(at)

    def _start_dragging(self, _by: Vector2) -> None:
        if not self._is_dragging and self.grip.lifted is not None:
            self._is_dragging = True
            self._choose(None)

    def _hover(self, at: Vector2) -> None:
        if self.grip.lifted is None:
            self._point_at(at)

    def _point_at(self, pixel: Vector2) -> None:
        x, z = finger = self._point_under(pixel)
        (lifted, chosen, aim, _), size, move = self.grip, self.layout.size, None
        if lifted is not None:
            shape = self._shape_in(lifted)
            middle = x, z - self._lift(shape)
            self.grips.send(Carried(middle))
            is_over_tray = self.layout.slot_at(finger) is not None
            if self._is_dragging and layout.is_offered(shape, middle, is_over_tray, size):
                move = layout.snapped(self.board, lifted, shape, middle)
        elif chosen is not None and layout.is_on_board(finger, size):
            shape = self._shape_in(chosen)
            middle = layout.kept_on_board(shape, finger, size)
            move = layout.snapped(self.board, chosen, shape, middle)
        if move != aim:
            clears = self.board.would_clear(move) if move and not self.board.refusal(move) else None
            self._hold(Grip(lifted, chosen, move, clears))

    def _release(self, at: Vector2) -> None:
        self._point_at(at)
        lifted, chosen, move, _ = self.grip
        if move and not self.board.refusal(move) and self.is_waiting:
            self.moves.send(move)
            return
        self._hold(Grip(chosen=chosen))
        tapped = None if self._is_dragging else lifted
        if tapped is not None and self.board.fits(tapped):
            self._choose(None if tapped == chosen else tapped)
        elif move or tapped is not None:
            self.effects.sound("invalid")
            self.effects.vibrate(30)
            self.effects.shake(self.refusal_shake)

    def _choose(self, slot: int | None) -> None:
        self._hold(Grip(self.grip.lifted, slot))
        if slot is not None and self.cursor.is_showing:
            shape, moves = self._shape_in(slot), self.board.moves_of(slot)
            moves = [move for move in moves if move == self._advised] or moves
            middles = (layout.middle_on_board(shape, move) for move in moves)
            self.cursor.go_to(self.in_space(min(middles, key=partial(dist, self.layout.middle))))

    def _hold(self, grip: Grip) -> None:
        if grip != self.grip:
            self.grip = grip
            self.grips.send(grip)

    def _shape_in(self, slot: int) -> Shape:
        shape = self.board.tray[slot]
        if shape is None:
            raise ValueError(f"slot {slot} holds no piece")
        return shape

    def _place_of(self, slot: int) -> Vector3:
        return self.in_space(self.layout.middle_of(slot))

    def _lift(self, shape: Shape) -> float:
        """A pointer hides nothing, so it holds a piece by the middle."""
        return 0 if self._is_mouse else self._finger_lift(shape)

    def _finger_lift(self, shape: Shape) -> float:
        return shape.height / 2 + min(LIFT_PIXELS / self.camera.pixels_per_unit, LIFT_CELLS)

    def _point_under(self, pixel: Vector2) -> Point:
        point = self.world.to_local(self.camera.to_board(pixel))
        return point.x, point.z
