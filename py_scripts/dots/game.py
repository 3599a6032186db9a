"""Dots & Boxes as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Options, Value
from py_scripts.core.search import Search
from py_scripts.core.text import (
    MOST_DIGITS,
    InputError,
    damage,
    quoted,
    stored,
    whole_number,
    words,
)
from py_scripts.core.versions import register
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.daily import daily_lines
from py_scripts.dots.rules.board import Board, Event
from py_scripts.dots.rules.grid import Line, grid_of
from py_scripts.dots.rules.ladder import ladder_mode, stars_for
from py_scripts.dots.rules.options import LONGEST_SIDE, DotsOptions
from py_scripts.dots.rules.options import Side as Side

OPTIONS = DotsOptions.released()


class Dots(Game[Board, Line, Event]):
    name = "dots"
    version = 1
    options_class = DotsOptions
    options = OPTIONS

    def start(self, options: Options) -> Board:
        own = DotsOptions.of(options).in_force
        grid = grid_of(
            whole_number(str(own.rows), "rows", 2, LONGEST_SIDE),
            whole_number(str(own.cols), "cols", 2, LONGEST_SIDE),
        )
        return Board(own, grid, daily_lines(grid, own.seed) if own.daily else 0, own.first)

    def daily_options(self, seed: int) -> Mapping[str, Value]:
        return {"level": "hard"}

    def setup(self, options: Options, position: str) -> Board:
        rows, cols, bits = words(position, "ROWS COLS BITS")
        grid = grid_of(
            whole_number(rows, "rows", 1, LONGEST_SIDE), whole_number(cols, "cols", 1, LONGEST_SIDE)
        )
        if bits.strip("01"):
            raise InputError(damage(f"BITS must be 0s and 1s, not {quoted(bits)}"))
        if len(bits) != len(grid.lines):
            raise InputError(
                damage(f"{rows}x{cols} boxes have {len(grid.lines)} lines, not {len(bits)}")
            )
        own = DotsOptions.of(options).in_force
        return Board(own, grid, int(bits[::-1], 2), own.first)

    def parse_move(self, text: str) -> Line:
        if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
            raise InputError(
                "a line must be a whole number, counted from 0, not {text}", text=quoted(text)
            )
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
        details = {"turn": state.turn, "boxes": list(state.scores)}
        if state.status == "won" and DotsOptions.of(state.options).ladder:
            details["stars"] = stars_for(state.scores[0], sum(state.scores))
        return details

    def mode(self, options: Options) -> str:
        own = DotsOptions.of(options)
        if own.ladder:
            return ladder_mode(own.ladder)
        return f"{own.rows}x{own.cols}-{own.level if own.players == 1 else 'two-players'}"

    def keeps_help_apart(self, options: Options) -> bool:
        return bool(DotsOptions.of(options).ladder)

    def puzzles(self) -> Game[Any, Line, Event]:
        return self._puzzles

    @cached_property
    def _puzzles(self) -> Game[Any, Line, Event]:
        from py_scripts.dots.puzzles import DotsPuzzles  # an ordinary round opens without it

        return DotsPuzzles(self)

    def snapshot(self, state: Board) -> str:
        return " ".join(map(str, (state, state.turn, *state.lines_of, *state.boxes_of)))

    def restore(self, options: Options, snapshot: str) -> Board:
        rows, cols, bits, turn, *owned = words(snapshot, "ROWS COLS BITS TURN L0 L1 B0 B1")
        board = self.setup(options, f"{rows} {cols} {bits}")
        lines = [
            whole_number(mask, stored("a player's lines"), 0, board.drawn) for mask in owned[:2]
        ]
        every_box = (1 << len(board.grid.boxes)) - 1
        boxes = [whole_number(mask, stored("a player's boxes"), 0, every_box) for mask in owned[2:]]
        return board._replace(
            turn=whole_number(turn, stored("the turn"), 0, 1),
            lines_of=(lines[0], lines[1]),
            boxes_of=(boxes[0], boxes[1]),
        )


GAME = register(Dots())
