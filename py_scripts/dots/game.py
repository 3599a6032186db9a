"""Dots & Boxes as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Choice, Number, Option, Options, Value
from py_scripts.core.search import Search
from py_scripts.core.text import MOST_DIGITS, InputError, quoted, whole_number, words
from py_scripts.dots.ai.adaptive import FIRST_STRENGTH, STRONGEST
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.daily import daily_lines
from py_scripts.dots.rules.board import Board, Event
from py_scripts.dots.rules.grid import Line, grid_of

LONGEST_SIDE = 8


class Side(Number):
    """Also reads a side of 1, which only `setup` takes."""

    def parse(self, key: str, text: str) -> int:
        return 1 if text == "1" else super().parse(key, text)


OPTIONS: Mapping[str, Option] = {
    "rows": Side(5, 2, LONGEST_SIDE),
    "cols": Side(5, 2, LONGEST_SIDE),
    "level": Choice("adaptive", ("easy", "medium", "hard", "adaptive")),
    "strength": Number(FIRST_STRENGTH, 0, STRONGEST),
    "first": Number(0, 0, 1),
    "players": Number(1, 1, 2),
}


class Dots(Game[Board, Line, Event]):
    name = "dots"
    version = 1
    options = OPTIONS

    def start(self, options: Options) -> Board:
        rows, cols = (
            whole_number(options.word(side), side, 2, LONGEST_SIDE) for side in ("rows", "cols")
        )
        grid = grid_of(rows, cols)
        drawn = daily_lines(grid, options.seed) if options.daily else 0
        return Board(options, grid, drawn, options.number("first"))

    def daily_options(self, seed: int) -> Mapping[str, Value]:
        return {"level": "hard"}

    def setup(self, options: Options, position: str) -> Board:
        rows, cols, bits = words(position, "ROWS COLS BITS")
        grid = grid_of(
            whole_number(rows, "rows", 1, LONGEST_SIDE), whole_number(cols, "cols", 1, LONGEST_SIDE)
        )
        if bits.strip("01"):
            raise InputError(f"BITS must be 0s and 1s, not {quoted(bits)}")
        if len(bits) != len(grid.lines):
            raise InputError(f"{rows}x{cols} boxes have {len(grid.lines)} lines, not {len(bits)}")
        return Board(options, grid, int(bits[::-1], 2), options.number("first"))

    def parse_move(self, text: str) -> Line:
        if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
            raise InputError(f"a line must be a whole number, counted from 0, not {quoted(text)}")
        return int(text)

    def play(self, state: Board, move: Line) -> tuple[Board, Sequence[Event]]:
        return state.draw(move)

    def moves(self, state: Board) -> list[Line]:
        return state.grid.free(state.drawn)

    def hint(self, state: Board) -> Search[Line | None]:
        return (yield from choose_line(state)) if state.status == "playing" else None

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.scores[0]

    def status(self, state: Board) -> Status:
        return state.status

    def details(self, state: Board) -> Mapping[str, object]:
        return {"turn": state.turn, "boxes": list(state.scores)}

    def mode(self, options: Options) -> str:
        rival = options.word("level") if options.number("players") == 1 else "two-players"
        return f"{options.number('rows')}x{options.number('cols')}-{rival}"

    def snapshot(self, state: Board) -> str:
        return " ".join(map(str, (state, state.turn, *state.lines_of, *state.boxes_of)))

    def restore(self, options: Options, snapshot: str) -> Board:
        rows, cols, bits, turn, *owned = words(snapshot, "ROWS COLS BITS TURN L0 L1 B0 B1")
        board = self.setup(options, f"{rows} {cols} {bits}")
        lines = [whole_number(mask, "a player's lines", 0, board.drawn) for mask in owned[:2]]
        every_box = (1 << len(board.grid.boxes)) - 1
        boxes = [whole_number(mask, "a player's boxes", 0, every_box) for mask in owned[2:]]
        return board._replace(
            turn=whole_number(turn, "the turn", 0, 1),
            lines_of=(lines[0], lines[1]),
            boxes_of=(boxes[0], boxes[1]),
        )


GAME = Dots()
