"""Boa as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence

from py_scripts.boa.ai.hints import Guide
from py_scripts.boa.daily import DAILY_NAME, daily_level
from py_scripts.boa.rules.board import OFFSETS, Board, Level
from py_scripts.boa.rules.events import Event
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.boa.rules.notation import (
    LONGEST_ROUTE,
    board_text,
    parse_board,
    parse_route,
    route_text,
)
from py_scripts.boa.rules.run import LIVES, Move, Run
from py_scripts.core.game import Game, Status
from py_scripts.core.options import Choice, Number, Option, Options
from py_scripts.core.search import Search
from py_scripts.core.text import InputError, quoted, whole_number, words

MOVES: tuple[Move, ...] = (*OFFSETS, "retry", "next")
OPTIONS: Mapping[str, Option] = {
    "level": Number(1, 1, LEVEL_COUNT),
    "mode": Choice("puzzle", ("puzzle", "arcade")),
    "speed": Number(2, 1, 3),
}
PART = " & "
LARGEST_COUNT = 10**9


class Boa(Game[Run, Move, Event]):
    name = "boa"
    version = 1
    options = OPTIONS

    def __init__(self) -> None:
        self.guide = Guide()

    def start(self, options: Options) -> Run:
        level = daily_level(options.seed) if options.daily else level_at(options.number("level"))
        return _begin(options, level)

    def setup(self, options: Options, position: str) -> Run:
        return _begin(options, Level(parse_board(position)))

    def parse_move(self, text: str) -> Move:
        for move in MOVES:
            if move == text:
                return move
        raise InputError(f"a move is one of {', '.join(MOVES)}, not {quoted(text)}")

    def play(self, state: Run, move: Move) -> tuple[Run, Sequence[Event]]:
        return state.play(move)

    def moves(self, state: Run) -> list[Move]:
        return state.moves

    def hint(self, state: Run) -> Search[Move | None]:
        """`guide.advise` also gives the whole route, or why there is none."""
        if state.has_next:
            return "next"
        advice = yield from self.guide.advise(state)
        return advice.route[0] if advice.route else None

    def position(self, state: Run) -> str:
        return board_text(state.board)

    def score(self, state: Run) -> int:
        return state.score

    def status(self, state: Run) -> Status:
        return state.status

    def is_over(self, state: Run) -> bool:
        return state.status in ("won", "lost") and not state.has_next

    def details(self, state: Run) -> Mapping[str, object]:
        stars = {"stars": state.stars} if state.stars else {}
        return {"lives": state.lives, "level": state.number, **stars}

    def mode(self, options: Options) -> str:
        level = options.number("level")
        if options.word("mode") == "puzzle":
            return f"puzzle-{level}"
        return f"arcade-{options.number('speed')}" + (f"-from-{level}" if level > 1 else "")

    def snapshot(self, state: Run) -> str:
        """A level that is not in the pack is written out, so it need never be made again."""
        counts = (state.number, state.lives, state.score, state.banked, state.steps)
        parts = [" ".join(map(str, counts)), board_text(state.board)]
        level = state.level
        if level.name in ("", DAILY_NAME):
            parts += [board_text(level.start), f"{level.par} {route_text(level.route)}".strip()]
        return PART.join(parts)

    def restore(self, options: Options, snapshot: str) -> Run:
        parts = snapshot.split(PART, 4)
        if len(parts) not in (2, 4):
            raise InputError(f"a snapshot of Boa has 2 or 4 parts, not {quoted(snapshot)}")
        number_text, lives, *counts = words(parts[0], "LEVEL LIVES SCORE BANKED STEPS")
        number = whole_number(number_text, "the level", 1, LEVEL_COUNT)
        level = _written_level(options, *parts[2:]) if parts[2:] else level_at(number)
        return Run(
            options.word("mode") == "arcade",
            number,
            level,
            _board_in(level, parts[1]),
            whole_number(lives, "lives", 0, LIVES),
            *(whole_number(count, "a score or step count", 0, LARGEST_COUNT) for count in counts),
        )


def _begin(options: Options, level: Level) -> Run:
    return Run(options.word("mode") == "arcade", options.number("level"), level, level.start)


def _written_level(options: Options, position: str, solution: str) -> Level:
    par, _, route = solution.partition(" ")
    return Level(
        parse_board(position),
        DAILY_NAME if options.daily else "",
        whole_number(par, "par", 0, LONGEST_ROUTE),
        parse_route(route),
    )


def _board_in(level: Level, position: str) -> Board:
    written = parse_board(position)
    board = Board(level.start.maze, written.snake, written.food & level.start.food)
    if board_text(board) != position:
        raise InputError("the saved position can't come from its level")
    return board


GAME = Boa()
