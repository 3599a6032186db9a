"""What a Host is told of a match whose other player is on another device."""

from collections.abc import Sequence

NEWS = "news"  # the request that makes a Session look at its Remote again


class Remote:
    def __init__(self) -> None:
        self.seat = 0  # of the player at this screen
        self.name = ""  # the other player's; empty while there is none
        self.face = ""
        self.moves: Sequence[str] = ()  # all that are known, which may be more than are shown
        self.is_over = False  # perhaps before the round is, by resigning
