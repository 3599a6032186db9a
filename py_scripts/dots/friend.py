"""A match against a friend on another device. Their lines are played as a rival's would be."""

from py_scripts.core.host import Table
from py_scripts.core.remote import NEWS, Remote
from py_scripts.core.search import Search
from py_scripts.core.text import phrase
from py_scripts.dots.events import Seated, Sitter
from py_scripts.dots.host import DotsHost
from py_scripts.dots.rules.grid import Line

ENTRANCE_SECONDS = 0.9  # a line that came while the match was closed waits for the board


class FriendHost(DotsHost):
    def __init__(self, table: Table, remote: Remote) -> None:
        super().__init__(table)
        self._remote = remote

    def seating(self) -> Seated:
        remote, me = self._remote, Sitter(phrase("You"))
        friend = Sitter(remote.name or phrase("Friend"), False, remote.face, bool(remote.name))
        return Seated((friend, me) if remote.seat else (me, friend), near=remote.seat)

    @property
    def is_rivals_turn(self) -> bool:
        """The player's own lines from another device arrive in the same way."""
        return self.has_rivals_move or self._remote.is_over or super().is_rivals_turn

    @property
    def has_rivals_move(self) -> bool:
        return len(self._remote.moves) > len(self.table.round.line)

    def rivals_move(self) -> Search[Line]:
        yield from ()
        return int(self._remote.moves[len(self.table.round.line)])

    @property
    def rivals_delay(self) -> float:
        pace = super().rivals_delay if self._run_so_far() else 0
        return max(pace, ENTRANCE_SECONDS - self.table.seconds)

    @property
    def can_undo(self) -> bool:
        return False

    def request(self, name: str) -> None:
        if name != NEWS:
            super().request(name)


FRIEND = FriendHost
