"""What the Host of Dots & Boxes publishes, each just before the Session's event that caused it."""

from typing import NamedTuple

from py_scripts.core.game import Status
from py_scripts.dots.ai.coach import Mistake
from py_scripts.dots.rules.board import Board, Player


class Sitter(NamedTuple):
    """One of the two players."""

    name: str
    is_here: bool = True  # moves by touching this screen
    face: str = ""  # a file's name in scenes/dots/rivals, if the player is shown across the board
    is_typed: bool = False  # a person typed the name, so it is never translated


class Seated(NamedTuple):
    """Who plays. It comes before each `Opened`."""

    sitters: tuple[Sitter, Sitter]  # player 0, then player 1
    near: Player = 0  # sits on the screen's side of the board, and is blue

    @property
    def far(self) -> Player:
        return 1 - self.near

    @property
    def shares_screen(self) -> bool:
        return all(sitter.is_here for sitter in self.sitters)

    def side_of(self, player: Player) -> int:
        """0 for the near player, and 1 for the far one."""
        return player ^ self.near

    def winning_side(self, status: Status) -> int | None:
        """A round's status is player 0's. None for a draw."""
        return self.side_of(int(status == "lost")) if status in ("won", "lost") else None


class Climbed(NamedTuple):
    """Where the player stands on the ladder. It comes before each `Opened` and `Ended`."""

    rung: int = 0  # the one in play; 0 off the ladder, and in a replay
    stars: tuple[int, ...] = ()  # of every rung


class Ran(NamedTuple):
    """A line closed a box."""

    player: Player
    boxes: int  # how many the player has closed in this turn
    is_over: bool  # none is left to take


class Gave(NamedTuple):
    """A line ended the turn and left boxes to be taken."""

    player: Player
    boxes: int
    is_deal: bool  # the player could have taken a box, and chose not to


class Reviewed(NamedTuple):
    """The coach has looked for the move that lost the round. Undo now goes back to it."""

    mistake: Mistake | None
    before: Board  # the board on which it was made, or the last one if none was found
