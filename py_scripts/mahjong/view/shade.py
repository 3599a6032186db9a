"""The shade under the stones."""

from godot import onready

from py_scripts.app.board.pieces import Pieces


class Shade(Pieces):
    """Only some stones have any, so it keeps their time instead of counting its own."""

    marble = onready(Pieces, "../Marble")

    @property
    def now(self) -> float:
        return self.marble.now
