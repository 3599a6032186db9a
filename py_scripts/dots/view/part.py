"""What every part of the 3D view knows: the skin, who sits where, and whether to move at all."""

from godot import Node3D, onready

from py_scripts.app.board.cues import Dressed
from py_scripts.app.board.effects import Effects
from py_scripts.core.events import Moved, Opened, Undone
from py_scripts.dots.events import Seated
from py_scripts.dots.view.skin import DotsSkin


class Part(Node3D):
    effects = onready(Effects, "../Effects")

    def __init__(self) -> None:
        self.skin: DotsSkin
        self.seated: Seated
        self.has_moved = False  # False while a round that opened already finished shows its end

    def hear(self, event: object) -> None:
        """A subclass calls this first."""
        if isinstance(event, Dressed):
            self.skin = event.skin
        elif isinstance(event, Seated):
            self.seated = event
        elif isinstance(event, Opened | Undone | Moved):
            self.has_moved = isinstance(event, Moved)
