"""A round's every moment, for watching it again. A moment is a count of log entries."""

from py_scripts.core.rng import fresh_seed
from py_scripts.core.round import HINTED, UNDO, AnyRound, Round
from py_scripts.core.search import Search
from py_scripts.core.text import InputError


class Recording:
    def __init__(self, played: AnyRound) -> None:
        self.game, self.log = played.game, played.log[:]
        self._round = played.at_start()
        self._states = [self._round.state]

    @property
    def length(self) -> int:
        """The last moment that `develop` has reached."""
        return len(self._states) - 1

    def develop(self) -> Search[str]:
        """Plays the log through. Returns what is wrong with it, if anything."""
        try:
            for _ in self._round.follow(self.log):
                self._states.append(self._round.state)
                yield
        except InputError as error:
            return error.cause
        return ""

    def still(self, moment: int) -> AnyRound:
        """The board at a moment, with no history."""
        return Round(self.game, self._round.options, self._states[moment], is_dealt=False)

    def move_after(self, moment: int) -> object:
        """None if what came next was an undo or a hint."""
        entry = self.log[moment]
        return None if entry in (UNDO, HINTED) else self.game.parse_move(entry)

    def branch(self, moment: int) -> AnyRound:
        """The round as it was, to play on. Having seen what comes next counts as a hint.

        It is another attempt, so that its ending never replaces the recorded one.
        """
        branched = self._round.at_start(attempt=fresh_seed()).after(self.log[:moment])
        branched.note_hint()
        return branched
