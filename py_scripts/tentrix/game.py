"""TenTrix as a Game: its options and text forms."""

from collections.abc import Mapping, Sequence

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Choice, Option, Options
from py_scripts.core.rng import MAX_SEED, seed_from
from py_scripts.core.search import Search
from py_scripts.core.text import InputError, quoted, whole_number, words
from py_scripts.tentrix.ai.solver import best_move
from py_scripts.tentrix.rules.board import EMPTY_TRAY, Board, Event, Move, Tray
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE, Blocks, cells, drawn, full_lines
from py_scripts.tentrix.rules.shapes import COLOURS, SHAPE_OF

LONGEST_POSITION = 1000
HIGHEST_SCORE = 10**18
COLOUR_MARKS = "012345"
OPTIONS: Mapping[str, Option] = {"deal": Choice("fair", ("fair", "classic"))}


class TenTrix(Game[Board, Move, Event]):
    name = "tentrix"
    version = 1
    options = OPTIONS

    def start(self, options: Options) -> Board:
        return Board(options.word("deal") == "fair", options.seed).dealt()

    def setup(self, options: Options, position: str) -> Board:
        if len(position) > LONGEST_POSITION:
            raise InputError(f"a position has at most {LONGEST_POSITION} characters")
        rows, bar, pieces = position.partition("|")
        if not bar:
            raise InputError(f"expected BOARD | P P P, not {quoted(position)}")
        blocks, tray = parse_blocks(rows), parse_tray(pieces)
        is_fair = options.word("deal") == "fair"
        if tray == EMPTY_TRAY:  # as if the last piece had just been placed
            blocks ^= full_lines(blocks)
            # A save starts from the tray dealt here, so this deal must leave the dealer as it is.
            tray = Board(is_fair, seed_from(f"tray {options.seed}"), blocks).dealt().tray
        return Board(is_fair, options.seed, blocks, patchwork(blocks), tray)

    def parse_move(self, text: str) -> Move:
        slot, row, col = words(text, "SLOT ROW COL")
        return Move(
            whole_number(slot, "the slot", 0, SLOTS - 1),
            whole_number(row, "the row", 0, SIDE - 1),
            whole_number(col, "the column", 0, SIDE - 1),
        )

    def play(self, state: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return state.place(move)

    def moves(self, state: Board) -> list[Move]:
        return [move for slot in range(SLOTS) for move in state.moves_of(slot)]

    def hint(self, state: Board) -> Search[Move | None]:
        return best_move(state)

    def position(self, state: Board) -> str:
        return str(state)

    def score(self, state: Board) -> int:
        return state.score

    def status(self, state: Board) -> Status:
        return state.status

    def mode(self, options: Options) -> str:
        return options.word("deal")

    def snapshot(self, state: Board) -> str:
        marks = "".join(str(COLOURS.index(colour)) for _, colour in sorted(state.colours.items()))
        return f"{state} {marks or '-'} {state.score} {state.chance}"

    def restore(self, options: Options, snapshot: str) -> Board:
        *position, marks, score, chance = words(snapshot, "BOARD | P P P COLOURS SCORE CHANCE")
        board = self.setup(options, " ".join(position))
        return board._replace(
            painted=parse_colours(marks.removeprefix("-"), board.blocks),
            score=whole_number(score, "the score", 0, HIGHEST_SCORE),
            chance=whole_number(chance, "the dealer's state", 0, MAX_SEED),
        )


def parse_blocks(text: str) -> Blocks:
    rows = [row.strip() for row in text.split("/")]
    if len(rows) != SIDE:
        raise InputError(f"the board must have {SIDE} rows, not {len(rows)}")
    for number, row in enumerate(rows):
        if len(row) != SIDE or row.strip(".#"):
            raise InputError(f"row {number} must be {SIDE} of . and #, not {quoted(row)}")
    return drawn(rows)


def parse_tray(text: str) -> Tray:
    pieces = text.split()
    if len(pieces) != SLOTS:
        raise InputError(f"the tray must have {SLOTS} slots, not {len(pieces)}")
    for piece in pieces:
        if piece != "-" and piece not in SHAPE_OF:
            raise InputError(f"{quoted(piece)} is not one of the {len(SHAPE_OF)} shapes")
    return tuple(map(SHAPE_OF.get, pieces))


def parse_colours(marks: str, blocks: Blocks) -> tuple[Blocks, ...]:
    if len(marks) != blocks.bit_count() or marks.strip(COLOUR_MARKS):
        raise InputError(f"expected a colour from 0 to 5 for each block, not {quoted(marks)}")
    painted = [0] * len(COLOURS)
    for (row, col), mark in zip(cells(blocks), marks, strict=True):
        painted[int(mark)] |= 1 << SIDE * row + col
    return tuple(painted)


def patchwork(blocks: Blocks) -> tuple[Blocks, ...]:
    """A position names no colours, so its blocks get them in 2x2 patches."""
    marks = [COLOUR_MARKS[(row // 2 * 2 + col // 2) % len(COLOURS)] for row, col in cells(blocks)]
    return parse_colours("".join(marks), blocks)


GAME = TenTrix()
