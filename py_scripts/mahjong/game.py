"""Number Mahjong as a Game."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Option, Options, Value
from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.search import Search
from py_scripts.core.versions import register
from py_scripts.mahjong.ai.solver import advise
from py_scripts.mahjong.puzzles import MahjongPuzzles
from py_scripts.mahjong.rules import dealer, notation, suit_dealer
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.faces import parse_number, parse_suited
from py_scripts.mahjong.rules.layouts import layout
from py_scripts.mahjong.rules.moves import Event, Hint, Move, Shuffle
from py_scripts.mahjong.rules.options import MahjongOptions
from py_scripts.mahjong.rules.table import Table

OPTIONS: Mapping[str, Option] = MahjongOptions.released()
DAILY_LEVELS = 100  # stays as it is if levels are added, or past days would change


class Mahjong(Game[Board, Move, Event]):
    name = "mahjong"
    version = 1
    options_class = MahjongOptions
    options = OPTIONS

    def start(self, options: Options) -> Board:
        chosen = layout(MahjongOptions.of(options).level)
        deal = suit_dealer.deal if _has_suits(options) else dealer.deal
        rng = Rng(seed_from(f"{chosen.level} {options.seed}"))
        return Board.opening(deal(Table(chosen.places), chosen.traps, rng), rng)

    def setup(self, options: Options, position: str) -> Board:
        deal = notation.parse_position(position, _face_reader(options))
        return Board.opening(deal, Rng(options.seed))

    def parse_move(self, text: str) -> Move:
        return notation.parse_move(text)

    def play(self, state: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return state.play(move)

    def moves(self, state: Board) -> list[Move]:
        moves: list[Move] = [*state.matches]
        if state.can_shuffle or state.status == "stuck":
            moves.append(Shuffle())
        if state.can_hint:
            moves.append(Hint())
        return moves

    def hint(self, state: Board) -> Search[Move | None]:
        """None both when the board is lost and when the solver can't tell; `advise` says which."""
        return (yield from advise(state)).match

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.score

    def status(self, state: Board) -> Status:
        return state.status

    def details(self, state: Board) -> Mapping[str, object]:
        details = {"combo": state.combo_at(state.clock), "time_ms": state.clock}
        return details | {"stars": state.stars} if state.status == "won" else details

    def mode(self, options: Options) -> str:
        return f"{'suits' if _has_suits(options) else 'level'}-{MahjongOptions.of(options).level}"

    def keeps_help_apart(self, options: Options) -> bool:
        return _has_suits(options)

    def puzzles(self) -> MahjongPuzzles:
        return self._puzzles

    @cached_property
    def _puzzles(self) -> MahjongPuzzles:
        return MahjongPuzzles(self)

    def is_undoable(self, move: Move) -> bool:
        return not isinstance(move, Hint)

    def undone(self, before: Board, after: Board) -> Board:
        return after.taken_back_to(before)

    def daily_options(self, seed: int) -> Mapping[str, Value]:
        return {"level": 1 + Rng(seed).below(DAILY_LEVELS)}

    def snapshot(self, state: Board) -> str:
        return notation.snapshot(state)

    def restore(self, options: Options, snapshot: str) -> Board:
        return notation.restore(snapshot, _face_reader(options))


def _has_suits(options: Options) -> bool:
    return MahjongOptions.of(options).faces == "suits"


def _face_reader(options: Options) -> notation.FaceReader:
    return parse_suited if _has_suits(options) else parse_number


GAME = register(Mahjong())
