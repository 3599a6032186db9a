"""One round of any game: its moves, undo and redo, and its save."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from py_scripts.core.daily import daily_mode
from py_scripts.core.game import Event_co, Game, Move, State, Status
from py_scripts.core.options import Options
from py_scripts.core.rng import seed_from
from py_scripts.core.save import Save, checksum
from py_scripts.core.text import InputError, damage, quoted, single_spaced
from py_scripts.core.versions import rules_for, versioned

UNDO, HINTED = "undo", "hinted"
HELPED = "-helped"  # ends the name of a record that was made with help, or in practice
CHECKPOINT_EVERY = 50


class Round(Generic[State, Move, Event_co]):
    """The log holds all that happened. The line is the moves that still stand.

    A depth is a count of moves along the line. Only checkpoints and the states since the last one
    are kept; Undo replays from the checkpoint before.
    """

    def __init__(
        self,
        game: Game[State, Move, Event_co],
        options: Options,
        state: State,
        is_dealt: bool,
    ) -> None:
        self.game, self.options, self.is_dealt = game, options, is_dealt
        self.start = game.position(state)
        self.log: list[str] = []
        self.line: list[str] = []
        self._redo: list[str] = []
        self._states = {0: state}
        self._checkpoints = {0: game.snapshot(state)}

    @staticmethod
    def new(game: Game[State, Move, Event_co], options: str = "") -> Round[State, Move, Event_co]:
        return Round._dealt(*rules_for(game, options))

    @staticmethod
    def _dealt(game: Game[State, Move, Event_co], options: Options) -> Round[State, Move, Event_co]:
        return Round(game, options, game.start(options), is_dealt=True)

    @staticmethod
    def setup(
        game: Game[State, Move, Event_co], options: str, position: str
    ) -> Round[State, Move, Event_co]:
        return Round._given(*rules_for(game, options), position)

    @staticmethod
    def _given(
        game: Game[State, Move, Event_co], options: Options, position: str
    ) -> Round[State, Move, Event_co]:
        if options.daily:
            raise InputError(damage("a daily round can't start from a given position"))
        return Round(game, options, game.setup(options, single_spaced(position)), is_dealt=False)

    @staticmethod
    def load(game: Game[State, Move, Event_co], save: Save) -> Round[State, Move, Event_co]:
        """Opens a save at once, by trusting its checkpoints."""
        if 0 not in save.checkpoints:
            return Round.replay(game, save)
        game, options = _rules_of(game, save)
        loaded = Round(game, options, game.restore(options, save.checkpoints[0]), save.is_dealt)
        loaded.start, loaded._checkpoints = save.start, dict(save.checkpoints)
        loaded._read_log(save.log)
        if max(save.checkpoints) > len(loaded.line):
            raise InputError(damage("the save has a checkpoint past its last move"))
        loaded.state_at(len(loaded.line))
        return loaded

    @staticmethod
    def opening(game: Game[State, Move, Event_co], save: Save) -> Round[State, Move, Event_co]:
        """The saved round before its first move."""
        if not save.is_dealt:
            return Round._given(*_rules_of(game, save), save.start)
        dealt = Round._dealt(*_rules_of(game, save))
        if dealt.start != save.start:
            raise InputError(
                damage("the save's starting position is not the one that its seed deals")
            )
        return dealt

    @staticmethod
    def shared(
        game: Game[State, Move, Event_co], version: int, options: str, log: Sequence[str]
    ) -> Round[State, Move, Event_co]:
        """The round that a code describes, under the rules that it names."""
        return Round._dealt(*rules_for(game, options, version)).after(log)

    @staticmethod
    def replay(game: Game[State, Move, Event_co], save: Save) -> Round[State, Move, Event_co]:
        """Opens a save by playing its whole log under the rules, trusting nothing."""
        return Round.opening(game, save).after(save.log)

    @property
    def state(self) -> State:
        return self._states[len(self.line)]

    @property
    def position(self) -> str:
        return self.game.position(self.state)

    @property
    def score(self) -> int:
        return self.game.score(self.state)

    @property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def is_over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def is_assisted(self) -> bool:
        """Whether the log shows an undo or a hint."""
        return UNDO in self.log or HINTED in self.log or len(self.log) > len(self.line)

    @cached_property
    def mode(self) -> str:
        """Names the rounds that this one's score compares with."""
        options, version = self.options, self.game.version
        mode = daily_mode(options.daily) if options.daily else self.game.mode(options)
        # A date has one version, unless a release from before that version dealt the round.
        day = options.daily or options.challenge
        if day and rules_for(self.game, str(options))[0].version == version:
            return mode
        return f"{mode}-v{version}" if day else versioned(mode, version)

    @property
    def is_practice(self) -> bool:
        """It is a try at a challenge that can't be the day's result."""
        return bool(self.options.challenge) and (bool(self.options.attempt) or self.is_assisted)

    @property
    def record_mode(self) -> str:
        """The name of the record that this round can beat."""
        is_apart = self.game.keeps_help_apart(self.options) and self.is_assisted
        return self.mode + HELPED if is_apart or self.is_practice else self.mode

    @property
    def details(self) -> Mapping[str, object]:
        """The game's details of the state. In a journey, a hint on screen costs the third star."""
        details = self.game.details(self.state)
        if self.options.journey and details.get("stars") == 3 and HINTED in self.log:
            return {**details, "stars": 2}
        return details

    @cached_property
    def key(self) -> str:
        """The same for every stage of one round, on any device."""
        beginning = (
            f"{versioned(self.game.name, self.game.version)} {self.options} {checksum(self.start)}"
        )
        return f"{seed_from(beginning):016x}"

    def continues(self, earlier: Round[State, Move, Event_co]) -> bool:
        """It is the same round, at that stage or a later one."""
        return self.key == earlier.key and self.log[: len(earlier.log)] == earlier.log

    def at_start(self, attempt: int | None = None) -> Round[State, Move, Event_co]:
        """A copy from before the first move. With another `attempt`, it has a key of its own."""
        options = self.options if attempt is None else self.options.but(attempt=attempt)
        return Round.opening(self.game, self.save()._replace(options=str(options)))

    def after(self, log: Sequence[str]) -> Round[State, Move, Event_co]:
        """Carries out a log at once, and gives this round back."""
        for _ in self.follow(log):
            pass
        return self

    def history(self) -> list[State]:
        """The state at each depth."""
        return [self.state_at(depth) for depth in range(len(self.line) + 1)]

    def play(self, move: Move) -> Sequence[Event_co]:
        before = self.state
        after, events = self.game.play(before, move)
        if after is before:
            return events
        self._record(str(move), self.game.is_undoable(move))
        depth = len(self.line)
        is_replayable = depth not in self._states
        self._states[depth] = after
        if not is_replayable or depth % CHECKPOINT_EVERY == 0:
            self._checkpoints[depth] = self.game.snapshot(after)
        self._states.pop(depth - 2 * CHECKPOINT_EVERY, None)
        return events

    def play_text(self, move: str) -> Sequence[Event_co]:
        return self.play(self.game.parse_move(single_spaced(move).lower()))

    def undo(self) -> None:
        depth = len(self.line) - 1
        if depth < 0:
            raise InputError("there is no move to undo")
        before = self.state_at(depth)
        given_back = self.game.undone(before, self.state)
        self._record(UNDO)
        del self._states[depth + 1]
        self._checkpoints.pop(depth + 1, None)
        self._states[depth] = given_back
        if given_back is not before:
            self._checkpoints[depth] = self.game.snapshot(given_back)

    def redo(self) -> Sequence[Event_co]:
        if not self._redo:
            raise InputError("there is no move to redo")
        return self.play_text(self._redo[-1])

    def note_hint(self) -> None:
        """Records that a hint was shown on screen."""
        self._record(HINTED)

    def follow(self, log: Sequence[str]) -> Iterator[Sequence[Event_co]]:
        """Carries out a log, and gives each entry's events."""
        for number, entry in enumerate(log, 1):
            events: Sequence[Event_co] = ()
            try:
                if entry == UNDO:
                    self.undo()
                elif entry == HINTED:
                    self.note_hint()
                else:
                    events = self.play_text(entry)
            except InputError as error:
                raise InputError(
                    "entry {number} of the log, {text}: {error}",
                    number=number,
                    text=quoted(entry),
                    error=error,
                ) from error
            yield events

    def save(self) -> Save:
        game, options = self.game, str(self.options)
        checkpoints = dict(self._checkpoints)
        return Save(
            game.name, game.version, options, self.is_dealt, self.start, self.log[:], checkpoints
        )

    def _record(self, entry: str, is_undoable: bool = False) -> None:
        self.log.append(entry)
        if entry == UNDO:
            self._redo.append(self.line.pop())
        elif is_undoable:
            self.line.append(entry)
            if self._redo and self._redo.pop() != entry:
                self._redo.clear()

    def _read_log(self, log: Sequence[str]) -> None:
        """Finds the line without playing it. A long log repeats its moves, so each is read once."""
        moves = set(log) - {UNDO, HINTED}
        undoable = {move for move in moves if self.game.is_undoable(self.game.parse_move(move))}
        for entry in log:
            if entry == UNDO and not self.line:
                raise InputError(damage("the save undoes a move that was never made"))
            self._record(entry, entry in undoable)

    def state_at(self, depth: int) -> State:
        """The state after the first `depth` moves that still stand."""
        known = depth
        while known not in self._states and known not in self._checkpoints:
            known -= 1
        if known not in self._states:
            self._states[known] = self.game.restore(self.options, self._checkpoints[known])
        for step in range(known, depth):
            move = self.game.parse_move(self.line[step])
            self._states[step + 1] = self.game.play(self._states[step], move)[0]
        return self._states[depth]


AnyRound = Round[Any, Any, object]


def _rules_of(
    game: Game[State, Move, Event_co], save: Save
) -> tuple[Game[State, Move, Event_co], Options]:
    if save.game != game.name:
        raise InputError(damage(f"the save is of {quoted(save.game)}, not of {game.name}"))
    return rules_for(game, save.options, save.rules)
