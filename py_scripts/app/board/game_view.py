"""The root of a game's scene. It holds the parts of the view, and passes each event on to them.

A view knows nothing of the Session, saves or dialogs, so the same one serves in play, in a replay
and in the how-to-play. docs/adding-a-game.md walks through one.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Protocol

from godot import Control, Rect2, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Resized
from py_scripts.app.board.cursor import BoardCursor
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.gestures import Gestures
from py_scripts.app.board.input import BoardInput
from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.descriptions import Menus


class Listener(Protocol):
    def hear(self, event: object) -> None:
        """Takes an event of `core.events`, of `app.board.cues`, or of the game's Host."""


class GameView(Control):
    menus: Menus = Menus()

    camera = onready(BoardCamera, "Camera")
    gestures = onready(Gestures, "Gestures")
    cursor = onready(BoardCursor, "Cursor")
    effects = onready(Effects, "Effects")

    @cached_property
    def input(self) -> BoardInput[Any, Any]:
        """The scene's node named Input."""
        found = self.get_node("Input")
        if not isinstance(found, BoardInput):
            raise TypeError(f"{self.name}'s Input needs a script that extends BoardInput")
        return found

    @cached_property
    def scoreboard(self) -> Scoreboard[Any]:
        return self.make_scoreboard()

    def make_scoreboard(self) -> Scoreboard[Any]:
        return Scoreboard(self.input)

    def parts(self) -> Sequence[Listener]:
        """The board, its effects and whatever else listens, in the order in which they should."""
        raise NotImplementedError

    def hear(self, event: object) -> None:
        for listener in self._listeners:
            listener.hear(event)

    def set_area(self, area: Rect2) -> None:
        """Where on the screen the board may be."""
        self.gestures.cancel()
        self.cursor.position, self.cursor.size = area.position, area.size
        self.camera.set_area(area)
        self.hear(Resized(area))

    @cached_property
    def _listeners(self) -> Sequence[Listener]:
        return self.effects, *self.parts(), self.input, self.scoreboard
