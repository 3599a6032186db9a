"""What the things on TenTrix's table share: each follows the round, and shows its side of it."""

from typing import NamedTuple

from godot import Node3D

from py_scripts.app.board.cues import Dressed, Skipped
from py_scripts.core.events import Ended, Hinted, Opened, Undone
from py_scripts.tentrix.rules.board import Board, Move
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view.grip import NO_GRIP, Carried, Grip
from py_scripts.tentrix.view.layout import UPRIGHT, Layout, Point, scale_in_tray
from py_scripts.tentrix.view.skin import TenTrixSkin
from py_scripts.tentrix.view.turn import Turn


class Pose(NamedTuple):
    """Where a piece's middle is, and how many cells wide each of its blocks is."""

    middle: Point
    scale: float = 1.0


class Part(Node3D):
    def __init__(self) -> None:
        self.skin: TenTrixSkin
        self.board: Board = Board(is_fair=False, chance=0)
        self.layout, self.grip, self.hand = UPRIGHT, NO_GRIP, (0.0, 0.0)

    def hear(self, event: object) -> None:
        self.board = getattr(event, "board", self.board)
        match event:
            case Carried():
                self.hand = event.middle
                self.carry()
            case Grip():
                before, self.grip = self.grip, event
                self.follow(before)
            case Turn():
                self.animate(event)
                self.grip = NO_GRIP
            case Opened() | Undone():
                self.grip = NO_GRIP
                self.lay_out(isinstance(event, Opened) and event.is_entrance)
            case Layout():
                self.layout = event
                self.arrange()
            case Dressed():
                self.skin = event.skin
                self.dress()
            case Hinted():
                self.advise(event.advice.move)
            case Ended():
                self.end(event)
            case Skipped():
                self.skip()

    def pose_of(self, slot: int, shape: Shape) -> Pose:
        return Pose(self.hand) if slot == self.grip.lifted else self.pose_in_tray(slot, shape)

    def pose_in_tray(self, slot: int, shape: Shape) -> Pose:
        return Pose(self.layout.middle_of(slot), scale_in_tray(shape) * self.layout.unit)

    # A part writes those of these that it needs.

    def dress(self) -> None:
        """The skin has changed. `lay_out` follows."""

    def arrange(self) -> None:
        """The layout has changed."""

    def lay_out(self, is_entrance: bool) -> None:
        """Shows the board as it stands."""

    def carry(self) -> None:
        """The hand has moved."""

    def follow(self, before: Grip) -> None:
        """The grip has changed."""

    def animate(self, turn: Turn) -> None:
        """`board` is the one after the move, and `grip` the one that made it."""

    def advise(self, move: Move | None) -> None:
        """A hint was given."""

    def end(self, ended: Ended) -> None:
        """Plays the ending."""

    def skip(self) -> None:
        """Shows how the ending ends."""
