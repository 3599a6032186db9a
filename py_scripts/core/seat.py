"""A player's seat at one game: which round is in play, where it is kept, and what comes next."""

from py_scripts.core.daily import day_of
from py_scripts.core.game import AnyGame, parse_options
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.options import changed, join_pairs
from py_scripts.core.rng import fresh_seed
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.text import InputError


class Seat:
    def __init__(self, library: Library, game: AnyGame, slot: str, first_options: str = "") -> None:
        self.library, self.game, self.slot = library, game, slot
        self._first_options, self._options_key = first_options, f"{game.name}/options"
        library.reclaim_rounds(game, slot)
        self.round: AnyRound | None = library.open_round(game, slot)

    @property
    def options(self) -> str:
        """Those of the ordinary round in play, else those remembered for the next; no seed."""
        if self.round and self.slot == ORDINARY:
            return join_pairs(self.round.options.chosen)
        remembered = self.library.profile.preference(self._options_key, self._first_options)
        try:
            parse_options(self.game, remembered)
        except InputError:  # from another release
            return self._first_options
        return remembered

    def resume(self, changes: str = "") -> AnyRound:
        """The round in the slot, else its daily round, else a new ordinary one."""
        if self.round is None and (day := day_of(self.slot)):
            return self.take(Round.new(self.game, f"daily={day}"))
        if self.round is None and self.slot != ORDINARY:
            self.slot, self.round = ORDINARY, self.library.open_round(self.game, ORDINARY)
        return self.round or self.deal(changes)

    def deal(self, changes: str = "") -> AnyRound:
        """Replaces the ordinary round with a new one."""
        options = changed(self.options, changes)
        dealt = Round.new(self.game, changed(f"seed={fresh_seed()}", options))
        self._give_up(self.ordinary_round())
        self.slot, self.round = ORDINARY, dealt
        self.library.prefer(self._options_key, self.options)
        return dealt

    def take(self, given: AnyRound) -> AnyRound:
        """Replaces the round in this slot."""
        self._give_up(self.round)
        self.round = given
        return given

    def ordinary_round(self) -> AnyRound | None:
        return self.round if self.slot == ORDINARY else self.library.open_round(self.game, ORDINARY)

    def keep(self, now: int, next_changes: str = "") -> bool:
        """Call after every change. True when the round has just ended for the first time."""
        if self.round is None:
            return False
        if not self.round.is_over:
            self.library.save_round(self.round, self.slot)
            return False
        if self.slot == ORDINARY:
            self.library.prefer(self._options_key, changed(self.options, next_changes))
        return self.library.finish_round(self.round, self.slot, now)

    def _give_up(self, played: AnyRound | None) -> None:
        if played:
            self.library.note_score(played)


def is_at_stake(played: AnyRound | None) -> bool:
    """Replacing this round would lose the player something."""
    return played is not None and bool(played.line) and not played.is_over
