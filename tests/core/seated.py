"""A Session with a seat and a library, and no engine."""

from py_scripts.core.events import Role, SaveDue
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.seat import Seat
from py_scripts.core.session import Session
from py_scripts.core.store import Store
from py_scripts.games import find_game, find_host


def library_in(folder):
    def fail(trouble):
        raise AssertionError(trouble)

    return Library(Store(folder, fail))


class Sitting:
    """Saves when it is told to, as the play screen does, and keeps every event."""

    def __init__(self, library, game, options=None, slot=ORDINARY):
        self.seat, self.heard = Seat(library, find_game(game), slot), []
        self.session = Session(find_host(game), Role.PLAY, self.seat, clock=lambda: 0.0)
        self.session.events.listen(self._hear)
        given = None if options is None else Round.new(find_game(game), options)
        self.session.open(self.seat.take(given) if given else self.seat.resume())

    @property
    def round(self):
        return self.session.round

    def last(self, kind):
        return next(event for event in reversed(self.heard) if isinstance(event, kind))

    def follow_hints(self, count=500):
        """Without asking for them on screen, so that the round stays clean."""
        for _ in range(count):
            if not self.round.is_over:
                self.session.make(finish(self.round.game.hint(self.round.state)))

    def ask_for_hint(self):
        self.session.hint()
        finish(self.session.work())

    def _hear(self, event):
        self.heard.append(event)
        if isinstance(event, SaveDue):
            self.session.save()
