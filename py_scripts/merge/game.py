"""Merge and Double as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence
from math import isqrt

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Choice, Number, Option, Options
from py_scripts.core.rng import MAX_SEED, Rng
from py_scripts.core.search import Search
from py_scripts.core.text import MOST_DIGITS, InputError, quoted, whole_number, words
from py_scripts.merge.ai.solver import best_move
from py_scripts.merge.rules.board import Board, Charges
from py_scripts.merge.rules.dealer import SMALLEST, first_tiles
from py_scripts.merge.rules.grid import Tiles, grid_of
from py_scripts.merge.rules.moves import Action, Event, Move

LARGEST_SIZE = 5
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
OPTIONS: Mapping[str, Option] = {
    "size": Number(4, 4, LARGEST_SIZE),
    "spawn": Choice("rising", ("rising", "classic")),
}


class Merge(Game[Board, Move, Event]):
    name = "merge"
    version = 1
    options = OPTIONS

    def start(self, options: Options) -> Board:
        rng = Rng(options.seed)
        tiles = first_tiles(grid_of(options.number("size")), rng)
        return board_of(options, tiles)._replace(chance=rng.state)

    def setup(self, options: Options, position: str) -> Board:
        if len(position) > LONGEST_POSITION:
            raise InputError(f"a position has at most {LONGEST_POSITION} characters")
        rows = [row.split() for row in position.split("/")]
        size = len(rows)
        if size not in sizes_for(options):
            allowed = " or ".join(map(str, sizes_for(options)))
            raise InputError(f"the board must have {allowed} rows, not {size}")
        for number, row in enumerate(rows):
            if len(row) != size:
                raise InputError(f"row {number} must have {size} tiles, not {len(row)}")
        return board_of(options, [parse_tile(tile) for row in rows for tile in row])

    def parse_move(self, text: str) -> Move:
        word = text.partition(" ")[0]
        for action, form in FORMS.items():
            if word == action:
                places = [parse_index(place) for place in words(text, form)[1:]]
                return Move(action, tuple(zip(places[::2], places[1::2], strict=True)))
        raise InputError(f"unknown move {quoted(text)}; the moves are {', '.join(FORMS.values())}")

    def play(self, state: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return state.play(move)

    def moves(self, state: Board) -> list[Move]:
        return state.moves()

    def hint(self, state: Board) -> Search[Move | None]:
        return best_move(state)

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.score

    def status(self, state: Board) -> Status:
        return state.status

    def details(self, state: Board) -> Mapping[str, object]:
        return {"charges": state.charges._asdict()}

    def mode(self, options: Options) -> str:
        size = options.number("size")
        return f"{size}x{size}-{options.word('spawn')}"

    def snapshot(self, state: Board) -> str:
        tiles = ",".join([str(value.bit_length() - 1) for value in state.tiles])
        counts = " ".join(map(str, (state.chance, *state.charges, state.rewards)))
        return f"{tiles} {state.best.bit_length() - 1} {state.score:x} {counts}"

    def restore(self, options: Options, snapshot: str) -> Board:
        tiles, best, score, chance, *counts = words(snapshot, SNAPSHOT)
        if tiles.count(",") + 1 not in [size**2 for size in sizes_for(options)]:
            raise InputError("the checkpoint's tiles don't fill the board")
        if score.strip("0123456789abcdef") or len(score) > HIGHEST_EXPONENT // 3:
            raise InputError(f"the score must be hexadecimal and in range, not {quoted(score)}")
        board = board_of(options, [parse_exponent(tile) for tile in tiles.split(",")])
        *charges, rewards = [whole_number(n, "a count", 0, HIGHEST_EXPONENT) for n in counts]
        return board._replace(
            best=max(board.best, parse_exponent(best)),
            score=int(score, 16),
            chance=whole_number(chance, "the dealer's state", 0, MAX_SEED),
            charges=Charges(*charges),
            rewards=rewards,
        )


def sizes_for(options: Options) -> range:
    """A position shows its own size, so five rows need no `size=5`."""
    return range(options.number("size"), LARGEST_SIZE + 1)


def board_of(options: Options, tiles: Tiles) -> Board:
    grid, is_rising = grid_of(isqrt(len(tiles))), options.word("spawn") == "rising"
    return Board(grid, is_rising, tuple(tiles), options.seed, max(tiles))


def parse_index(text: str) -> int:
    """The board says which rows and columns there are."""
    if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
        raise InputError(f"a row or column must be a whole number from 0, not {quoted(text)}")
    return int(text)


def parse_tile(text: str) -> int:
    if len(text) > MOST_DIGITS:
        raise InputError(f"a tile has at most {MOST_DIGITS} digits, not {quoted(text)}")
    value = int(text) if text.isascii() and text.isdigit() else 0
    if value < SMALLEST or value.bit_count() != 1:
        raise InputError(f"a tile must be a power of two from 2 up, not {quoted(text)}")
    return value


def parse_exponent(text: str) -> int:
    return 1 << whole_number(text, "a tile's exponent", 1, HIGHEST_EXPONENT)


GAME = Merge()
