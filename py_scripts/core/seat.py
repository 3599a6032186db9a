"""A player's seat at one game: which round is in play, where it is kept, and what comes next."""

from py_scripts.core.daily import TRIED, options_of_mode
from py_scripts.core.game import AnyGame, parse_options
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.options import changed, join_pairs
from py_scripts.core.progress import FINISHED, Record
from py_scripts.core.rng import fresh_seed
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.text import InputError


class Seat:
    def __init__(self, library: Library, game: AnyGame, slot: str, first_options: str = "") -> None:
        self.library, self.game, self.slot = library, game, slot
        self._first_options, self._options_key = first_options, f"{game.name}/options"
        self._choices_key = f"{game.name}/choices"
        library.reclaim_rounds(game, slot)
        self.round: AnyRound | None = library.open_round(game, slot)

    @property
    def options(self) -> str:
        """Those of the next ordinary round, without a seed: the last ones, and any new choices."""
        profile = self.library.profile
        if self.round and self.slot == ORDINARY:
            last = join_pairs(self.round.options.chosen)
        else:
            last = profile.preference(self._options_key, self._first_options)
        try:
            options = changed(last, profile.preference(self._choices_key, ""))
            parse_options(self.game, options)
        except InputError:  # from another release
            return self._first_options
        return options

    @property
    def has_choices(self) -> bool:
        return bool(self.library.profile.preference(self._choices_key, ""))

    def choose(self, changes: str) -> None:
        """Remembers some `key=value`s until the next ordinary round is dealt."""
        chosen = self.library.profile.preference(self._choices_key, "")
        self.library.prefer(self._choices_key, changed(chosen, changes))

    def resume(self, changes: str = "") -> AnyRound:
        """The round in the slot, else the one that the slot is for, else a new ordinary one."""
        if self.round is None and (options := options_of_mode(self.slot)):
            played = Round.new(self.game, options)
            return self.take(played.at_start(fresh_seed()) if self._is_spent(played) else played)
        if self.round is None and self.slot != ORDINARY:
            self.slot, self.round = ORDINARY, self.library.open_round(self.game, ORDINARY)
        return self.round or self.deal(changes)

    def move_to(self, slot: str) -> AnyRound:
        """Leaves this round in its slot, and goes on with another slot's."""
        self.slot, self.round = slot, self.library.open_round(self.game, slot)
        return self.resume()

    def again(self) -> AnyRound:
        """Starts this slot's round over. A dated round that has had help stays marked."""
        played = self.resume()
        if played.log:
            spend_first_try(self.library, played)
        fresh = played.at_start(fresh_seed() if self._is_spent(played) else None)
        if played.options.daily and played.is_assisted:
            fresh.note_hint()
        self.library.remove_round(self.game.name, self.slot)
        return self.take(fresh)

    def deal(self, changes: str = "") -> AnyRound:
        """Replaces the ordinary round with a new one."""
        options = changed(self.options, changes)
        dealt = Round.new(self.game, changed(f"seed={fresh_seed()}", options))
        self._give_up(self.ordinary_round())
        self.slot, self.round = ORDINARY, dealt
        if self.has_choices:
            self.library.prefer(self._choices_key, "")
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

    def _is_spent(self, played: AnyRound) -> bool:
        """It is a challenge, and its first try is over."""
        records = (played.mode, played.mode + TRIED) if played.options.challenge else ()
        return any(
            self.library.profile.progress.record(self.game.name, it).outcome for it in records
        )

    def _give_up(self, played: AnyRound | None) -> None:
        if played and not played.options.is_puzzle:
            self.library.note_score(played)


def is_at_stake(played: AnyRound | None) -> bool:
    """Replacing this round would lose the player something."""
    return played is not None and bool(played.line) and not played.is_over


def spend_first_try(library: Library, played: AnyRound) -> None:
    """Marks a challenge as tried, so that every later try at it is practice."""
    if played.options.challenge:
        library.note_record(played.game.name, played.mode + TRIED, Record(outcome=FINISHED))
