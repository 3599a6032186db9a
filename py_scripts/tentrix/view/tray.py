"""The three pieces that wait in the tray, and the one that the finger carries."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Node3D, Vector3, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba, Triple
from py_scripts.tentrix.rules.board import Board
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view.layout import Layout, Point, offsets, scale_in_tray
from py_scripts.tentrix.view.palette import DIMMED, NEON, SHADOW, faded

TRAY_HEIGHT, CARRY_HEIGHT = 0.5, 1.2
CARRIED_BLOCK = 0.88  # smaller than a cell, so that the ghost shows round each block
DIMMED_SCALE, HALO_ALPHA = 0.8, 0.3
DEAL_DELAY, DEAL_STEP = 0.1, 0.07


class Pose(NamedTuple):
    """Where a piece's middle is, and how many cells wide each of its blocks is."""

    middle: Point
    scale: float = 1.0


def jewels(
    shape: Shape, color: Rgba, height: float, pose: Pose, came_from: Pose, start: float
) -> list[Piece]:
    """A piece's blocks, on their way from one pose to another."""
    (x, z), scale = pose
    (from_x, from_z), from_scale = came_from
    growth = from_scale - scale
    return [
        Piece(
            (x + across * scale, height, z + down * scale),
            color,
            start,
            (from_x - x + across * growth, from_z - z + down * growth, from_scale / scale),
            (scale, scale, scale),
        )
        for across, down in offsets(shape)
    ]


class TenTrixTray(Node3D):
    waiting = onready(Pieces, "Waiting")
    halos = onready(Pieces, "Halos")
    hand = onready(Node3D, "Hand")
    carried = onready(Pieces, "Hand/Carried")
    shadow = onready(Pieces, "Hand/Shadow")

    def __init__(self) -> None:
        self.layout = Layout()
        self.lifted: int | None = None  # the slot whose piece is in the hand
        self._board = Board(is_fair=False, chance=0)
        self._arrivals: dict[int, tuple[Pose, float]] = {}  # from where, and starting when

    def arrange(self, layout: Layout) -> None:
        self.layout = layout
        self.lay_out(self._board)

    def lay_out(self, board: Board) -> None:
        self._arrivals.clear()
        self.follow(board)

    def follow(self, board: Board, is_new: bool = False) -> None:
        """Empties the hand and shows the board's tray. A new one pops in, piece by piece."""
        self._board, self.lifted = board, None
        if is_new:
            start = self.waiting.now + DEAL_DELAY
            self._arrivals = {
                slot: (Pose(self.layout.middle_of(slot), 0), start + slot * DEAL_STEP)
                for slot in range(len(board.tray))
            }
        if self.carried.shown:
            self.carried.fill(())
            self.shadow.fill(())
        self._show_waiting()

    def pose_of(self, slot: int, shape: Shape) -> Pose:
        if slot == self.lifted:
            return Pose((self.hand.position.x, self.hand.position.z))
        return Pose(self.layout.middle_of(slot), scale_in_tray(shape))

    def lift(self, slot: int, shape: Shape, to: Point) -> None:
        (x, z), scale = self.pose_of(slot, shape)
        before, color = Pose((x - to[0], z - to[1]), scale), NEON[shape.colour]
        blocks = jewels(shape, color, CARRY_HEIGHT, Pose((0, 0)), before, self.carried.now)
        size: Triple = (CARRIED_BLOCK, 1, CARRIED_BLOCK)
        self.carried.fill(block._replace(size=size) for block in blocks)
        start = self.shadow.now
        self.shadow.fill(block._replace(color=SHADOW, start=start) for block in blocks)
        self.lifted = slot
        self.carry(to)
        self._show_waiting()

    def carry(self, to: Point) -> None:
        self.hand.position = Vector3(to[0], 0, to[1])

    def put_back(self) -> None:
        if self.lifted is not None and (shape := self._board.tray[self.lifted]):
            self._arrivals[self.lifted] = self.pose_of(self.lifted, shape), self.waiting.now
            self.follow(self._board)

    def _show_waiting(self) -> None:
        blocks: list[Piece] = []
        for slot, shape in enumerate(self._board.tray):
            if shape and slot != self.lifted:
                pose, color = self.pose_of(slot, shape), NEON[shape.colour]
                if not self._board.fits(slot):
                    pose, color = pose._replace(scale=pose.scale * DIMMED_SCALE), DIMMED
                came_from, start = self._arrivals.get(slot, (pose, LONG_AGO))
                blocks += jewels(shape, color, TRAY_HEIGHT, pose, came_from, start)
        self._glow_under(blocks, self.halos.now - self.waiting.now)
        self.waiting.fill(blocks)

    def _glow_under(self, blocks: Sequence[Piece], clock_ahead: float) -> None:
        self.halos.fill(
            Piece(at, faded(color, HALO_ALPHA), start + clock_ahead, data, size)
            for at, color, start, data, size, _ in blocks
            if color != DIMMED
        )
