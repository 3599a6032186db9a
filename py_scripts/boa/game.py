"""Boa as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from py_scripts.boa.ai.hints import Guide
from py_scripts.boa.daily import DAILY_NAME, daily_level
from py_scripts.boa.puzzles import BoaPuzzles
from py_scripts.boa.rules.board import OFFSETS, Board, Level
from py_scripts.boa.rules.chain import CHAIN_STEPS, LONGEST_CHAIN, Chain
from py_scripts.boa.rules.events import Event
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.boa.rules.notation import (
    LONGEST_ROUTE,
    board_text,
    parse_board,
    parse_route,
    route_text,
)
from py_scripts.boa.rules.options import BoaOptions
from py_scripts.boa.rules.run import LIVES, Move, Run
from py_scripts.core.game import Game, Status
from py_scripts.core.options import Options
from py_scripts.core.search import Search
from py_scripts.core.text import InputError, damage, quoted, stored, whole_number, words
from py_scripts.core.versions import register

MOVES: tuple[Move, ...] = (*OFFSETS, "retry", "next")
OPTIONS = BoaOptions.released()
PART = " & "
LARGEST_COUNT = 10**9


class Boa(Game[Run, Move, Event]):
    name = "boa"
    version = 1
    options_class, options = BoaOptions, OPTIONS

    def __init__(self) -> None:
        self.guide = Guide()

    def start(self, options: Options) -> Run:
        own = BoaOptions.of(options)
        return _begin(own, daily_level(own.seed) if own.daily else level_at(own.level))

    def setup(self, options: Options, position: str) -> Run:
        return _begin(BoaOptions.of(options), Level(parse_board(position)))

    def parse_move(self, text: str) -> Move:
        for move in MOVES:
            if move == text:
                return move
        raise InputError(
            "a move is one of {known}, not {text}", known=", ".join(MOVES), text=quoted(text)
        )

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
        chain = {"chain": state.chain._asdict()} if state.chain else {}
        return {"lives": state.lives, "level": state.number, **stars, **chain}

    def mode(self, options: Options) -> str:
        own = BoaOptions.of(options)
        if not own.is_arcade:
            return f"puzzle-{own.level}"
        name = f"{'chain' if own.has_chain else 'arcade'}-{own.speed}"
        return f"{name}-from-{own.level}" if own.level > 1 else name

    def keeps_help_apart(self, options: Options) -> bool:
        return BoaOptions.of(options).has_chain

    def puzzles(self) -> BoaPuzzles:
        return self._puzzles

    @cached_property
    def _puzzles(self) -> BoaPuzzles:
        return BoaPuzzles(self)

    def snapshot(self, state: Run) -> str:
        """A level that is not in the pack is written out, so it need never be made again."""
        counts = (state.number, state.lives, state.score, state.banked, state.steps)
        parts = [" ".join(map(str, (*counts, *(state.chain or ())))), board_text(state.board)]
        level = state.level
        if level.name in ("", DAILY_NAME):
            parts += [board_text(level.start), f"{level.par} {route_text(level.route)}".strip()]
        return PART.join(parts)

    def restore(self, options: Options, snapshot: str) -> Run:
        parts = snapshot.split(PART, 4)
        if len(parts) not in (2, 4):
            raise InputError(damage(f"a snapshot of Boa has 2 or 4 parts, not {quoted(snapshot)}"))
        own = BoaOptions.of(options)
        form = "LEVEL LIVES SCORE BANKED STEPS" + " LINKS LEFT" * own.has_chain
        number_text, lives, *counts = words(parts[0], form)
        score, banked, steps = (
            whole_number(count, stored("a score or step count"), 0, LARGEST_COUNT)
            for count in counts[:3]
        )
        number = whole_number(number_text, stored("the level"), 1, LEVEL_COUNT)
        level = _written_level(options, *parts[2:]) if parts[2:] else level_at(number)
        return Run(
            own.is_arcade,
            number,
            level,
            _board_in(level, parts[1]),
            whole_number(lives, stored("lives"), 0, LIVES),
            score,
            banked,
            steps,
            _read_chain(*counts[3:]) if own.has_chain else None,
        )


def _begin(options: BoaOptions, level: Level) -> Run:
    chain = Chain() if options.has_chain else None
    return Run(options.is_arcade, options.level, level, level.start, chain=chain)


def _read_chain(links: str, steps_left: str) -> Chain:
    return Chain(
        whole_number(links, stored("a chain's links"), 0, LONGEST_CHAIN),
        whole_number(steps_left, stored("a chain's steps"), 0, CHAIN_STEPS),
    )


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
        raise InputError(damage("the saved position can't come from its level"))
    return board


GAME = register(Boa())
