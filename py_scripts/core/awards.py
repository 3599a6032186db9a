"""Achievements as data. Each names the signs that earn it: a Session's event, or a record.

An earned award is itself a record, so that it travels with the profile through any release.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from py_scripts.core.channel import Channel
from py_scripts.core.events import Ended, Moved, Opened
from py_scripts.core.library import Library
from py_scripts.core.progress import WON, Progress, Record
from py_scripts.core.round import AnyRound

APP = "app"  # awards are kept as records of this game, which no release has


class Happened(NamedTuple):
    """A Session's event, or an event of the rules in one of the player's moves."""

    kind: type
    is_enough: Callable[[Any], object] = lambda event: True
    only_with: str = ""  # the round's `key=value`s
    is_unaided: bool = False  # no hint or undo so far

    def is_in(self, events: Sequence[object], played: AnyRound) -> bool:
        is_seen = any(isinstance(it, self.kind) and self.is_enough(it) for it in events)
        is_fair = is_seen and not (self.is_unaided and played.is_assisted)
        return is_fair and played.options.has(self.only_with)


class Recorded(NamedTuple):
    """In `times` of a game's modes, the record is at least as good as `least`."""

    game: str
    modes: Sequence[str]
    least: Record = Record(outcome=WON)
    times: int = 1

    def is_in(self, progress: Progress) -> bool:
        records = (progress.record(self.game, mode) for mode in self.modes)
        return sum(record.merged(self.least) == record for record in records) >= self.times


class Proved(NamedTuple):
    """Any other test of the player's progress."""

    is_in: Callable[[Progress], bool]


class Award(NamedTuple):
    name: str  # stored in profiles, so it never changes
    title: str
    text: str
    sign: Happened | Recorded | Proved
    icon: str = "rosette"  # of assets/icons


def is_earned(progress: Progress, award: Award) -> bool:
    return bool(progress.record(APP, _mode_of(award)).outcome)


def grant(library: Library, award: Award) -> None:
    library.note_record(APP, _mode_of(award), Record(outcome=WON))


def grant_proved(library: Library, awards: Iterable[Award]) -> list[Award]:
    """Grants what the records already prove, however old they are. Gives those that are new."""
    progress = library.profile.progress
    waiting = _not_earned(progress, awards)
    proved = [it for it in waiting if not isinstance(it.sign, Happened) and it.sign.is_in(progress)]
    for award in proved:
        grant(library, award)
    return proved


class Judge:
    """Listens to a Session, and grants awards as they are earned."""

    def __init__(self, library: Library, awards: Sequence[Award]) -> None:
        self.granted: Channel[Award] = Channel()
        self._library, self._awards = library, awards
        self._round: AnyRound | None = None
        self._signs: dict[Award, Happened] = {}
        self._kinds: tuple[type, ...] = ()  # of the events that could earn one

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._round = event.round if event.round.is_dealt else None
            waiting = _not_earned(self._library.profile.progress, self._awards)
            self._signs = {it: it.sign for it in waiting if isinstance(it.sign, Happened)}
            self._kinds = tuple({sign.kind for sign in self._signs.values()})
        if self._round is None or (isinstance(event, Moved) and event.is_rivals):
            return
        heard = [event, *event.events] if isinstance(event, Moved) else [event]
        events = [it for it in heard if isinstance(it, self._kinds)]
        signs = self._signs.items() if events else ()
        for award in [it for it, sign in signs if sign.is_in(events, self._round)]:
            del self._signs[award]
            grant(self._library, award)
            self.granted.send(award)
        for award in grant_proved(self._library, self._awards) if isinstance(event, Ended) else ():
            self.granted.send(award)


def _not_earned(progress: Progress, awards: Iterable[Award]) -> Iterator[Award]:
    return (award for award in awards if not is_earned(progress, award))


def _mode_of(award: Award) -> str:
    return f"achievement-{award.name}"
