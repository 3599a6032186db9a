"""Number Mahjong as a Game."""

from collections.abc import Mapping, Sequence

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Number, Option, Options, Value
from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.search import Search
from py_scripts.mahjong.ai.solver import advise
from py_scripts.mahjong.rules import notation
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.dealer import deal
from py_scripts.mahjong.rules.layouts import LEVELS, layout
from py_scripts.mahjong.rules.moves import Event, Hint, Move, Shuffle
from py_scripts.mahjong.rules.table import Table

OPTIONS: Mapping[str, Option] = {"level": Number(1, 1, LEVELS)}
DAILY_LEVELS = 100  # stays as it is if levels are added, or past days would change


class Mahjong(Game[Board, Move, Event]):
    name = "mahjong"
    version = 1
    options = OPTIONS

    def start(self, options: Options) -> Board:
        chosen = layout(options.number("level"))
        rng = Rng(seed_from(f"{chosen.level} {options.seed}"))
        return Board.opening(deal(Table(chosen.places), chosen.traps, rng), rng)

    def setup(self, options: Options, position: str) -> Board:
        return Board.opening(notation.parse_position(position), Rng(options.seed))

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
        return f"level-{options.number('level')}"

    def is_undoable(self, move: Move) -> bool:
        return not isinstance(move, Hint)

    def undone(self, before: Board, after: Board) -> Board:
        return after.taken_back_to(before)

    def daily_options(self, seed: int) -> Mapping[str, Value]:
        return {"level": 1 + Rng(seed).below(DAILY_LEVELS)}

    def snapshot(self, state: Board) -> str:
        return notation.snapshot(state)

    def restore(self, options: Options, snapshot: str) -> Board:
        return notation.restore(snapshot)


GAME = Mahjong()
