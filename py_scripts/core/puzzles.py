"""The rules that all journeys and challenges share: goals, a limit on moves, stars and hints.

A game subclasses `Puzzles` in its `puzzles.py`, and says only how its board moves and what it
counts. The result is a `Game` like any other, whose state is an `Attempt`.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from py_scripts.core.assets import read_asset, reading
from py_scripts.core.daily import challenge_mode, journey_mode
from py_scripts.core.game import AnyGame, Event_co, Game, Move, Status
from py_scripts.core.goals import Counts, parse_goals
from py_scripts.core.levels import MOST_MOVES, Level, at_line, parse_journey
from py_scripts.core.options import Options
from py_scripts.core.rng import seed_from
from py_scripts.core.search import Search, finish
from py_scripts.core.text import Cause, InputError, damage, quoted, stored, whole_number

Board = TypeVar("Board", bound=Hashable)

MEDALS = (None, "bronze", "silver", "gold")  # by stars
LONGEST_CHALLENGE = 80  # in moves of the player
DIFFICULTIES = (0, 1, 2, 3, 4, 5, 3)  # from Monday to Sunday
SPARE_MOVE_POINTS = 10
SOLVER_NODES, NODES_A_SLICE = 30_000, 8
CHALLENGES_KEPT = 8
PART, ITEM = "^", "`"  # in a snapshot; no position or move has them


class Attempt(NamedTuple, Generic[Board]):
    """A level, as far as it has been played."""

    level: Level
    board: Board
    path: tuple[str, ...] = ()  # the moves so far
    spent: int = 0  # how many of them count against the limit and par

    @property
    def moves_left(self) -> int:
        return (self.level.limit or MOST_MOVES) - self.spent


class Puzzles(Game[Attempt[Board], Move, Event_co]):
    def __init__(self, base: AnyGame) -> None:
        self.base, self.name, self.version = base, base.name, base.version
        self.options_class, self.options = base.options_class, base.options
        self._challenges: dict[str, Level] = {}
        self._found: tuple[Level, tuple[str, ...]] | None = None  # the last route that a hint found

    # Each game writes these, and `parse_move`.

    @abstractmethod
    def read_board(self, rows: Sequence[str]) -> Board:
        """Reads the lines under a level's `board:`. Raises InputError."""

    @abstractmethod
    def board_text(self, board: Board) -> str:
        """The position, on one line."""

    @abstractmethod
    def step(self, board: Board, move: Move) -> tuple[Board, Sequence[Event_co]]:
        """Like `Game.play`."""

    @abstractmethod
    def steps(self, board: Board) -> Sequence[Move]:
        """The legal moves. With none, the level is lost."""

    @abstractmethod
    def counts(self, board: Board) -> Counts:
        """What goals can ask for, by the kinds of `core.goals`. It must have `score`."""

    @abstractmethod
    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        """A level whose route earns gold, from 0 (Monday) to 5 (Saturday). Frozen once released."""

    # A game may write these.

    def is_hopeless(self, state: Attempt[Board]) -> bool:
        """Whether a quick count shows that the goals can no longer be met."""
        return False

    def rivals_move(self, board: Board) -> Search[Move] | None:
        """The search for the rival's move if it is the rival's turn."""
        return None

    def cost(self, board: Board, move: Move) -> int:
        """What a move counts against the limit and par: 0 for a rival's."""
        return 1

    def grade(self, state: Attempt[Board]) -> int:
        """The stars of a win: three in par, and two within a third more."""
        over = state.spent - state.level.par
        return 3 if over <= 0 else 2 if over <= max(1, state.level.par // 3) else 1

    def board_details(self, board: Board) -> Mapping[str, object]:
        """What the game's text replies add."""
        return {}

    def solve(self, state: Attempt[Board]) -> Search[Sequence[Move] | None]:
        """A shortest way to win, by breadth-first search. None if the budget finds none."""
        seen, queue = {state.board}, deque([state])
        while queue and len(seen) < SOLVER_NODES:
            before = queue.popleft()
            for number, move in enumerate(self.steps(before.board)):
                if number % NODES_A_SLICE == 0:
                    yield
                after = self._advance(before, move)[0]
                if after.board not in seen:
                    seen.add(after.board)
                    if (status := self.status(after)) == "won":
                        return [self.parse_move(text) for text in after.path[len(state.path) :]]
                    if status == "playing":
                        queue.append(after)
        return None

    # The levels.

    @cached_property
    def journey(self) -> tuple[Level, ...]:
        with reading(self.journey_file):
            text = read_asset(self.journey_file)
        try:
            return parse_journey(text)
        except InputError as error:
            raise InputError("{file}, {error}", file=self.journey_file, error=error) from error

    @property
    def journey_file(self) -> str:
        return f"{self.name}/journey.txt"

    def challenge(self, day: str) -> Search[Level]:
        """The day's level. The last few are kept, so the app can make one ahead, in slices."""
        if day not in self._challenges:
            difficulty = DIFFICULTIES[date.fromisoformat(day).weekday()]
            seed = seed_from(f"{self.name} challenge {day}")
            level = yield from self.make_challenge(seed, difficulty)
            limit = min(level.limit or LONGEST_CHALLENGE, LONGEST_CHALLENGE)
            recent = list(self._challenges.items())[-CHALLENGES_KEPT:]
            self._challenges = {**dict(recent), day: level._replace(limit=limit)}
        return self._challenges[day]

    def begin(self, level: Level) -> Attempt[Board]:
        """The level before its first move. Raises InputError if it is not a sound one."""
        state = Attempt(level, self.read_board(level.rows))
        for goal in level.goals:
            if goal.kind not in self.counts(state.board):
                raise InputError(
                    "{game} has no goal {text}", game=self.name, text=quoted(goal.kind)
                )
        if (status := self.status(state)) != "playing":
            cause = Cause("the level is over before its first move")
            raise InputError(cause.in_place_of(f"the level is {status} before its first move"))
        if level.route and self.status(self.follow(state, level.route)) != "won":
            raise InputError("the level's route does not win it")
        return state

    def follow(self, state: Attempt[Board], moves: Sequence[str]) -> Attempt[Board]:
        for move in moves:
            try:
                state = self.play(state, self.parse_move(move))[0]
            except InputError as error:
                raise InputError(
                    "the move {text}: {error}", text=quoted(move), error=error
                ) from error
        return state

    # The Game protocol.

    def start(self, options: Options) -> Attempt[Board]:
        if options.challenge:
            return self.begin(finish(self.challenge(options.challenge)))
        if options.journey > len(self.journey):
            raise InputError(
                "{file} has only {count} levels", file=self.journey_file, count=len(self.journey)
            )
        level = self.journey[options.journey - 1]
        try:
            with at_line(level.line):
                return self.begin(level)
        except InputError as error:
            raise InputError("{file}, {error}", file=self.journey_file, error=error) from error

    def setup(self, options: Options, position: str) -> Attempt[Board]:
        raise InputError(
            damage("a journey's level or a challenge can't start from a given position")
        )

    def play(self, state: Attempt[Board], move: Move) -> tuple[Attempt[Board], Sequence[Event_co]]:
        if (status := self.status(state)) != "playing":
            cause = Cause("the level is over")
            raise InputError(cause.in_place_of(f"the level is {status}: undo, or start it again"))
        return self._advance(state, move)

    def moves(self, state: Attempt[Board]) -> Sequence[Move]:
        return self.steps(state.board) if self.status(state) == "playing" else ()

    def hint(self, state: Attempt[Board]) -> Search[Move | None]:
        if self.status(state) != "playing":
            return None
        if rival := self.rivals_move(state.board):
            return (yield from rival)
        route = yield from self.route(state)
        return route[0] if route else None

    def route(self, state: Attempt[Board]) -> Search[Sequence[Move] | None]:
        """The rest of a known winning route if the player is on one, else of a new one."""
        depth, known = len(state.path), [state.level.route]
        if self._found and self._found[0] == state.level:
            known.append(self._found[1])
        for route in known:
            if route[:depth] == state.path and route[depth:]:
                return [self.parse_move(text) for text in route[depth:]]
        if found := (yield from self.solve(state)):
            self._found = state.level, (*state.path, *map(str, found))
        return found

    def position(self, state: Attempt[Board]) -> str:
        return self.board_text(state.board)

    def score(self, state: Attempt[Board]) -> int:
        """A win earns points for each move left unused, so that a shorter one ranks first."""
        spare = state.moves_left if state.level.limit and self.is_won(state) else 0
        return self.counts(state.board)["score"] + SPARE_MOVE_POINTS * spare

    def is_won(self, state: Attempt[Board]) -> bool:
        counts = self.counts(state.board)
        return all(goal.is_met(counts) for goal in state.level.goals)

    def status(self, state: Attempt[Board]) -> Status:
        if self.is_won(state):
            return "won"
        is_spent = state.moves_left <= 0 and self.rivals_move(state.board) is None
        is_lost = is_spent or self.is_hopeless(state) or not self.steps(state.board)
        return "lost" if is_lost else "playing"

    def details(self, state: Attempt[Board]) -> Mapping[str, object]:
        level, status, counts = state.level, self.status(state), self.counts(state.board)
        stars = self.grade(state) if status == "won" else 0
        return {
            **self.board_details(state.board),
            "goals": [{**goal._asdict(), "count": counts[goal.kind]} for goal in level.goals],
            "par": level.par,
            "moves_left": state.moves_left if level.limit else None,
            **({"stars": stars} if stars else {}),
            **({"medal": MEDALS[stars]} if status != "playing" and not level.number else {}),
        }

    def mode(self, options: Options) -> str:
        day = options.challenge
        return challenge_mode(day) if day else journey_mode(options.journey)

    def snapshot(self, state: Attempt[Board]) -> str:
        """The moves so far. A challenge's level is written out too, so it is never made again."""
        level, parts = state.level, [ITEM.join(state.path)]
        if not level.number:
            goals = ",".join(map(str, level.goals))
            parts += [ITEM.join(level.rows), goals, str(level.par), str(level.limit)]
            parts.append(ITEM.join(level.route))
        return PART.join(parts)

    def restore(self, options: Options, snapshot: str) -> Attempt[Board]:
        path, *written = snapshot.split(PART)
        if len(written) != (5 if options.challenge else 0):
            raise InputError(damage(f"a puzzle's checkpoint can't be {quoted(snapshot)}"))
        start = self.begin(_written_level(*written)) if written else self.start(options)
        return self.follow(start, _items(path))

    def _advance(
        self, state: Attempt[Board], move: Move
    ) -> tuple[Attempt[Board], Sequence[Event_co]]:
        board, events = self.step(state.board, move)
        if board is state.board:
            return state, events
        spent = state.spent + self.cost(state.board, move)
        return Attempt(state.level, board, (*state.path, str(move)), spent), events


AnyPuzzles = Puzzles[Any, Any, object]


def board_of(state: object) -> Any:
    """The board in a puzzle's state. Any other round's state is its board."""
    return state.board if isinstance(state, Attempt) else state


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.split(ITEM)) if text else ()


def _written_level(rows: str, goals: str, par: str, limit: str, route: str) -> Level:
    return Level(
        _items(rows),
        parse_goals(goals),
        whole_number(par, "par", 1, MOST_MOVES),
        whole_number(limit, stored("the limit"), 1, LONGEST_CHALLENGE),
        _items(route),
    )
