"""TenTrix as a Game: its options, and its rules behind the common interface."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Options
from py_scripts.core.rng import MAX_SEED, seed_from
from py_scripts.core.search import Search
from py_scripts.core.text import Cause, InputError, damage, quoted, stored, whole_number, words
from py_scripts.core.versions import register
from py_scripts.moved import keep_old_names
from py_scripts.tentrix.ai.solver import best_move
from py_scripts.tentrix.ai.streaks import streak_move
from py_scripts.tentrix.rules.board import EMPTY_TRAY, Board, Event, Move
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE, full_lines
from py_scripts.tentrix.rules.notation import parse_colours, parse_position, patchwork
from py_scripts.tentrix.rules.options import TenTrixOptions
from py_scripts.tentrix.rules.shapes import COLOURS
from py_scripts.tentrix.rules.streak import GRACE, NO_STREAK, TRAYS_A_ROUND, Streak

HIGHEST_SCORE = 10**18
OPTIONS = TenTrixOptions.released()


class TenTrix(Game[Board, Move, Event]):
    name = "tentrix"
    version = 1
    options_class = TenTrixOptions
    options = OPTIONS

    def start(self, options: Options) -> Board:
        return _under(options, Board(False, 0), TRAYS_A_ROUND).dealt()

    def setup(self, options: Options, position: str) -> Board:
        board = _under(options, parse_position(position), TRAYS_A_ROUND - 1)
        if board.tray == EMPTY_TRAY:  # as if the last piece had just been placed
            blocks = board.blocks ^ full_lines(board.blocks)
            # A save starts from the tray dealt here, so this deal must leave the dealer as it is.
            tray = Board(board.is_fair, seed_from(f"tray {options.seed}"), blocks).dealt().tray
            return board._replace(blocks=blocks, painted=patchwork(blocks), tray=tray)
        return board

    def parse_move(self, text: str) -> Move:
        slot, row, col = words(text, "SLOT ROW COL")
        return Move(
            whole_number(slot, Cause("the slot"), 0, SLOTS - 1),
            whole_number(row, Cause("the row"), 0, SIDE - 1),
            whole_number(col, Cause("the column"), 0, SIDE - 1),
        )

    def play(self, state: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return state.place(move)

    def moves(self, state: Board) -> list[Move]:
        return [move for slot in range(SLOTS) for move in state.moves_of(slot)]

    def hint(self, state: Board) -> Search[Move | None]:
        return best_move(state) if state.streak is None else streak_move(state)

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.score

    def status(self, state: Board) -> Status:
        return state.status

    def details(self, state: Board) -> Mapping[str, object]:
        if state.streak is None:
            return {}
        length, left = state.streak
        return {"streak": length, "streak_left": left, "trays_left": state.trays_left}

    def mode(self, options: Options) -> str:
        chosen = TenTrixOptions.of(options)
        if chosen.scoring == "streak":
            return "streak" if chosen.deal == "fair" else "streak-classic"
        return chosen.deal

    def keeps_help_apart(self, options: Options) -> bool:
        return TenTrixOptions.of(options).scoring == "streak"

    def puzzles(self) -> Game[Any, Move, Any]:
        return self._puzzles

    @cached_property
    def _puzzles(self) -> Game[Any, Move, Any]:
        from py_scripts.tentrix.puzzles import TenTrixPuzzles  # not needed by an ordinary round

        return TenTrixPuzzles(self)

    def snapshot(self, state: Board) -> str:
        marks = "".join(str(COLOURS.index(colour)) for _, colour in sorted(state.colours.items()))
        streak = "" if state.streak is None else ",{},{},{}".format(*state.streak, state.trays_left)
        return f"{state} {marks or '-'} {state.score} {state.chance}{streak}"

    def restore(self, options: Options, snapshot: str) -> Board:
        *position, marks, score, counts = words(snapshot, "BOARD | P P P COLOURS SCORE CHANCE")
        board = _under(options, parse_position(" ".join(position)), 0)
        board = board._replace(
            painted=parse_colours(marks.removeprefix("-"), board.blocks),
            score=whole_number(score, stored("the score"), 0, HIGHEST_SCORE),
        )
        if board.streak is None:
            return board._replace(
                chance=whole_number(counts, stored("the dealer's state"), 0, MAX_SEED)
            )
        most_clears = SLOTS * TRAYS_A_ROUND
        chance, length, left, trays = _counts(counts, MAX_SEED, most_clears, GRACE, TRAYS_A_ROUND)
        return board._replace(chance=chance, streak=Streak(length, left), trays_left=trays)


def _under(options: Options, board: Board, trays_left: int) -> Board:
    """The board with the dealer and the scoring that the options name."""
    chosen = TenTrixOptions.of(options)
    board = board._replace(is_fair=chosen.deal == "fair", chance=chosen.seed)
    if chosen.scoring == "streak":
        return board._replace(streak=NO_STREAK, trays_left=trays_left)
    return board


def _counts(text: str, *limits: int) -> list[int]:
    counts = text.split(",")
    if len(counts) != len(limits):
        raise InputError(
            damage(f"expected {len(limits)} numbers joined by commas, not {quoted(text)}")
        )
    return [
        whole_number(n, stored("a count"), 0, most) for n, most in zip(counts, limits, strict=True)
    ]


GAME = register(TenTrix())

keep_old_names(__name__)
