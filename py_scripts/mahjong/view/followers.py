"""Pieces that go with some of the stones, such as their halos."""

from godot import onready

from py_scripts.app.board.pieces import Pieces


class Followers(Pieces):
    """They use the stones' clock, so that one `Piece` moves a stone and its follower together."""

    marble = onready(Pieces, "../Marble")

    @property
    def now(self) -> float:
        return self.marble.now
