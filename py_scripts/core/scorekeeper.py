"""Keeps one round's records while it is played, so that a best that was shown never falls."""

from py_scripts.core.library import Library
from py_scripts.core.progress import Record
from py_scripts.core.round import AnyRound
from py_scripts.core.seat import spend_first_try


class Scorekeeper:
    def __init__(self, library: Library | None, played: AnyRound) -> None:
        """Without a library, or for a position that was set up, it keeps nothing."""
        self._library, self._round = library if played.is_dealt else None, played
        self._mode, self._score = played.record_mode, played.score
        self.best_before = self._record.score
        self._has_passed = self._score >= self.best_before

    @property
    def best(self) -> int:
        return max(self._record.score, self._score if self._library else 0)

    @property
    def is_new_best(self) -> bool:
        is_counted = self._library is not None and not self._round.options.is_puzzle
        return is_counted and self.best_before < self._score == self.best

    def follow(self) -> bool:
        """Call after every change. True the one time that the score passes an earlier best."""
        mode, score = self._round.record_mode, self._round.score
        if score < self._score or mode != self._mode:
            self._keep_score()
        self._score = score
        if mode != self._mode:  # from its first help on, the round competes with other helped ones
            if self._library:
                spend_first_try(self._library, self._round)
            self._mode = mode
            self.best_before = self._record.score
            self._has_passed = score >= self.best_before
        has_just_passed = self.is_new_best and not self._has_passed
        self._has_passed |= has_just_passed
        return has_just_passed

    @property
    def _record(self) -> Record:
        if self._library is None:
            return Record()
        return self._library.profile.progress.record(self._round.game.name, self._mode)

    def _keep_score(self) -> None:
        if self._library and not self._round.options.is_puzzle:
            self._library.note_record(self._round.game.name, self._mode, Record(self._score))
