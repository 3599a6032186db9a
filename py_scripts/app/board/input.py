"""What turns a player's touches, keys and buttons into moves. Each game's `view/input.py` has one.

It reads the board that the last event brought, and sends on what the player asks for. It never
sees the Session.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from godot import Node, Vector2, Vector3, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cursor import BoardCursor
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.gestures import Gestures
from py_scripts.core.channel import Channel
from py_scripts.core.events import Opened, Settled
from py_scripts.core.game import Move

Board = TypeVar("Board")

Stroke = Sequence[Vector2]  # where a finger goes down, moves and lifts; one point is a tap

UNDO, HINT = "undo", "hint"  # any other request goes to the game's Host


class BoardInput(Node, Generic[Board, Move]):
    camera = onready(BoardCamera, "../Camera")
    gestures = onready(Gestures, "../Gestures")
    cursor = onready(BoardCursor, "../Cursor")
    effects = onready(Effects, "../Effects")

    def __init__(self) -> None:
        self.moves: Channel[Move] = Channel()  # only legal ones: ask the board first
        self.requests: Channel[str] = Channel()
        self.new_rounds: Channel[str] = Channel()  # the `key=value`s in which one should differ
        self.remarks: Channel[str] = Channel()  # for the caption; empty to renew the scoreboard
        self.board: Board
        self.is_waiting = False

    def _ready(self) -> None:
        self.cursor.places = self.places
        self.cursor.moved.connect(self.gestures.hovered.emit)
        self.cursor.chosen.connect(self.choose)

    def hear(self, event: object) -> None:
        """A subclass calls this first, so that `board` is up to date."""
        if hasattr(event, "board"):
            self.board = event.board
        if isinstance(event, Opened):
            self.gestures.cancel()
        elif isinstance(event, Settled):
            self.is_waiting, self.cursor.visible = event.is_waiting, not event.is_paused
            if event.is_paused:
                self.gestures.cancel()
            self.cursor.settle()

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        """How a finger makes this move now. A text is the name of a tool to tap."""
        raise NotImplementedError

    def places(self) -> Sequence[Vector3]:
        """Where the keyboard's cursor can go."""
        return ()

    def choose(self, at: Vector2) -> None:
        """The keyboard's cursor was pressed here."""
        self.gestures.press(at)
        self.gestures.release(at)

    def step_back(self) -> bool:
        """Back was pressed. True if that put something down, such as a chosen tool."""
        return False
