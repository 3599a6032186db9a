"""The pieces that wait in the tray, a puzzle's later ones, and the one that the finger carries."""

from collections.abc import Iterator

from godot import Node3D, Vector3, export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, rgba
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view.grip import NO_GRIP, Grip
from py_scripts.tentrix.view.jewels import Jewels, blocks_of
from py_scripts.tentrix.view.part import Part, Pose
from py_scripts.tentrix.view.turn import Turn

CARRIED_BLOCK = 0.9  # smaller than a cell, so that the ghost shows round each block
DIMMED_SCALE, QUEUED_SCALE = 0.8, 0.6


class TenTrixTray(Part):
    entrance_delay = export(0.0, group="Seconds")
    deal_delay = export(0.0, group="Seconds")
    deal_step = export(0.0, group="Seconds")

    waiting = onready(Jewels, "Waiting")
    holder = onready(Node3D, "Hand")
    carried = onready(Jewels, "Hand/Carried")

    def __init__(self) -> None:
        super().__init__()
        # By a piece's number, counting on from the tray into the run: from where, and when.
        self._arrivals: dict[int, tuple[Pose | None, float]] = {}

    def dress(self) -> None:
        for jewels in (self.waiting, self.carried):
            jewels.shader.shader = self.skin.finish
        self.waiting.shadows.shader.set_shader_parameter("glow", self.skin.glow)

    def arrange(self) -> None:
        self._show()

    def lay_out(self, is_entrance: bool) -> None:
        self._arrivals.clear()
        if is_entrance:
            self._deal(self.entrance_delay)
        self._show()

    def carry(self) -> None:
        self.holder.position = Vector3(self.hand[0], 0, self.hand[1])

    def follow(self, before: Grip) -> None:
        if before.lifted == self.grip.lifted:
            return
        if before.lifted is not None:
            self._arrivals[before.lifted] = Pose(self.hand), self.waiting.now
        if (slot := self.grip.lifted) is not None and (shape := self.board.tray[slot]):
            (x, z), scale = self.pose_in_tray(slot, shape)
            came_from = Pose((x - self.hand[0], z - self.hand[1]), scale)
            color = self.skin.block(shape.colour)
            blocks = blocks_of(shape, color, Pose((0, 0)), came_from, self.carried.now)
            self.carried.fill(block._replace(size=(CARRIED_BLOCK,) * 3) for block in blocks)
        self._show()

    def animate(self, turn: Turn) -> None:
        self.grip = NO_GRIP
        if turn.has_dealt:
            self._deal(self.deal_delay, is_from_queue=self.board.run is not None)
        self._show()

    def _deal(self, delay: float, is_from_queue: bool = False) -> None:
        shapes = [*filter(None, self.board.tray), *(self.board.run or ())]
        for number in range(max(SLOTS, len(shapes))):
            is_queued = is_from_queue and number < len(shapes)
            pose = self._queued(number, len(shapes), shapes[number]) if is_queued else None
            self._arrivals[number] = pose, self.waiting.now + delay + number * self.deal_step

    def _show(self) -> None:
        if self.grip.lifted is None and self.carried.shown:
            self.carried.fill(())
        self.waiting.fill(self._waiting_blocks())

    def _waiting_blocks(self) -> Iterator[Piece]:
        run = self.board.run or ()
        for number, shape in enumerate((*self.board.tray, *run)):
            if shape is None or number == self.grip.lifted:
                continue
            color = self.skin.block(shape.colour)
            if number >= SLOTS:
                pose = self._queued(number - SLOTS, len(run), shape)
            else:
                pose = self.pose_in_tray(number, shape)
                if not self.board.fits(number):
                    pose, color = (
                        Pose(pose.middle, pose.scale * DIMMED_SCALE),
                        rgba(self.skin.dimmed),
                    )
            came_from, start = self._arrivals.get(number, (pose, LONG_AGO))
            yield from blocks_of(shape, color, pose, came_from or Pose(pose.middle, 0), start)

    def _queued(self, number: int, count: int, shape: Shape) -> Pose:
        scale = self.pose_in_tray(0, shape).scale * QUEUED_SCALE
        return Pose(self.layout.queued(number, count), scale)
