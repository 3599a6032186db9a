"""Merge and Double as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import isqrt
from typing import Any

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Option, Options
from py_scripts.core.rng import MAX_SEED, Rng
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
from py_scripts.merge.ai.climber import best_climb
from py_scripts.merge.ai.solver import best_move
from py_scripts.merge.rules.board import Board, Charges
from py_scripts.merge.rules.climb import climb_after
from py_scripts.merge.rules.dealer import first_tiles
from py_scripts.merge.rules.grid import Tiles, grid_of
from py_scripts.merge.rules.moves import Action, Event, Move
from py_scripts.merge.rules.notation import parse_tile
from py_scripts.merge.rules.options import LARGEST_SIZE, MergeOptions

LONGEST_POSITION = 4000
# A checkpoint holds exponents, and the score in hexadecimal: play can outgrow what setup takes.
HIGHEST_EXPONENT = 8192
FORMS: Mapping[Action, str] = {
    "tap": "tap ROW COL",
    "hammer": "hammer ROW COL",
    "swap": "swap ROW COL ROW COL",
    "shuffle": "shuffle",
}
SNAPSHOT = "TILES BEST SCORE CHANCE HAMMERS SWAPS SHUFFLES REWARDS"
OPTIONS: Mapping[str, Option] = MergeOptions.released()


class Merge(Game[Board, Move, Event]):
    name = "merge"
    version = 1
    options_class, options = MergeOptions, OPTIONS

    def start(self, options: Options) -> Board:
        if MergeOptions.of(options).merges:
            raise InputError(damage("merges can be set only with a given position"))
        rng = Rng(options.seed)
        tiles = first_tiles(grid_of(MergeOptions.of(options).size), rng)
        return board_of(options, tiles)._replace(chance=rng.state)

    def setup(self, options: Options, position: str) -> Board:
        if len(position) > LONGEST_POSITION:
            raise InputError(damage(f"a position has at most {LONGEST_POSITION} characters"))
        rows = [row.split() for row in position.split("/")]
        size = len(rows)
        if size not in sizes_for(options):
            allowed = " or ".join(map(str, sizes_for(options)))
            raise InputError(damage(f"the board must have {allowed} rows, not {size}"))
        for number, row in enumerate(rows):
            if len(row) != size:
                raise InputError(damage(f"row {number} must have {size} tiles, not {len(row)}"))
        return board_of(options, [parse_tile(tile) for row in rows for tile in row])

    def parse_move(self, text: str) -> Move:
        word = text.partition(" ")[0]
        for action, form in FORMS.items():
            if word == action:
                places = [parse_index(place) for place in words(text, form)[1:]]
                return Move(action, tuple(zip(places[::2], places[1::2], strict=True)))
        raise InputError(
            "unknown move {text}; the moves are {known}",
            text=quoted(text),
            known=", ".join(FORMS.values()),
        )

    def play(self, state: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return state.play(move)

    def moves(self, state: Board) -> list[Move]:
        return state.moves()

    def hint(self, state: Board) -> Search[Move | None]:
        return best_climb(state) if state.climb else best_move(state)

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.score

    def status(self, state: Board) -> Status:
        return state.status

    def details(self, state: Board) -> Mapping[str, object]:
        climb = state.climb
        floor = {"floor": climb.floor, "merges_left": climb.left} if climb else {}
        return {"charges": state.charges._asdict(), **floor}

    def mode(self, options: Options) -> str:
        chosen = MergeOptions.of(options)
        return f"{chosen.size}x{chosen.size}-{chosen.spawn}"

    def keeps_help_apart(self, options: Options) -> bool:
        return MergeOptions.of(options).spawn == "climb"

    def puzzles(self) -> Game[Any, Move, Event]:
        return self._puzzles

    @cached_property
    def _puzzles(self) -> Game[Any, Move, Event]:
        from py_scripts.merge.puzzles import MergePuzzles  # only a puzzle needs it, and it is large

        return MergePuzzles(self)

    def snapshot(self, state: Board) -> str:
        tiles = ",".join([str(value.bit_length() - 1) for value in state.tiles])
        merges = [state.climb.merges] if state.climb else []
        counts = " ".join(map(str, (state.chance, *state.charges, state.rewards, *merges)))
        return f"{tiles} {state.best.bit_length() - 1} {state.score:x} {counts}"

    def restore(self, options: Options, snapshot: str) -> Board:
        form = SNAPSHOT + " MERGES" * (MergeOptions.of(options).spawn == "climb")
        tiles, best, score, chance, *counts = words(snapshot, form)
        if tiles.count(",") + 1 not in [size**2 for size in sizes_for(options)]:
            raise InputError(damage("the checkpoint's tiles don't fill the board"))
        if score.strip("0123456789abcdef") or len(score) > HIGHEST_EXPONENT // 3:
            raise InputError(
                damage(f"the score must be hexadecimal and in range, not {quoted(score)}")
            )
        board = board_of(options, [parse_exponent(tile) for tile in tiles.split(",")])
        numbers = [whole_number(count, stored("a count"), 0, HIGHEST_EXPONENT) for count in counts]
        hammers, swaps, shuffles, rewards, *merges = numbers
        return board._replace(
            best=max(board.best, parse_exponent(best)),
            score=int(score, 16),
            chance=whole_number(chance, stored("the dealer's state"), 0, MAX_SEED),
            charges=Charges(hammers, swaps, shuffles),
            rewards=rewards,
            climb=climb_after(*merges) if merges else None,
        )


def sizes_for(options: Options) -> range:
    """A position shows its own size, so five rows need no `size=5`."""
    return range(MergeOptions.of(options).size, LARGEST_SIZE + 1)


def board_of(options: Options, tiles: Tiles) -> Board:
    chosen, grid = MergeOptions.of(options), grid_of(isqrt(len(tiles)))
    if chosen.merges and chosen.spawn != "climb":
        raise InputError("merges can be set only with spawn=climb")
    climb = climb_after(chosen.merges) if chosen.spawn == "climb" else None
    return Board(grid, chosen.spawn == "rising", tuple(tiles), chosen.seed, max(tiles), climb=climb)


def parse_index(text: str) -> int:
    """The board says which rows and columns there are."""
    if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
        raise InputError(
            "a row or column must be a whole number from 0, not {text}", text=quoted(text)
        )
    return int(text)


def parse_exponent(text: str) -> int:
    return 1 << whole_number(text, stored("a tile's exponent"), 1, HIGHEST_EXPONENT)


GAME = register(Merge())
