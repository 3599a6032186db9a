"""Reads the text of positions, checkpoints and puzzles."""

from collections.abc import Sequence

from py_scripts.core.text import InputError, damage, quoted
from py_scripts.tentrix.rules import terrain
from py_scripts.tentrix.rules.board import Board, Tray
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE, Blocks, cells, drawn
from py_scripts.tentrix.rules.shapes import COLOURS, SHAPE_OF, Colour, Shape
from py_scripts.tentrix.rules.terrain import Terrain

LONGEST_POSITION = 1000
LONGEST_RUN = 12
COLOUR_MARKS = "012345"


def parse_position(text: str) -> Board:
    """Reads `BOARD | P P P`. The caller sets the dealer."""
    if len(text) > LONGEST_POSITION:
        raise InputError(damage(f"a position has at most {LONGEST_POSITION} characters"))
    rows, bar, pieces = text.partition("|")
    if not bar:
        raise InputError("expected {form}, not {text}", form="BOARD | P P P", text=quoted(text))
    blocks = parse_blocks(rows)
    return Board(False, 0, blocks, patchwork(blocks), parse_tray(pieces))


def parse_puzzle(lines: Sequence[str]) -> Board:
    """Reads a level's board: its rows, and then lines of pieces that each start with `|`."""
    rows = [line for line in lines if not line.startswith("|")]
    pieces = " ".join(line[1:] for line in lines if line.startswith("|")).split()
    if not 0 < len(pieces) <= LONGEST_RUN:
        raise InputError(
            "a puzzle has 1 to {most} pieces after |, not {count}",
            most=LONGEST_RUN,
            count=len(pieces),
        )
    return puzzle(*parse_terrain(rows), tuple(map(parse_shape, pieces)))


def puzzle_lines(board: Board) -> tuple[str, ...]:
    """What `parse_puzzle` reads back, with a line for each tray."""
    pieces = [shape.text for shape in (*board.tray, *(board.run or ())) if shape]
    trays = (" ".join(["|", *pieces[at : at + SLOTS]]) for at in range(0, len(pieces), SLOTS))
    return (*board.terrain.drawing(board.blocks).split("/"), *trays)


def puzzle(blocks: Blocks, ground: Terrain, run: tuple[Shape, ...]) -> Board:
    own = _colour_of(ground)
    painted = tuple(blocks * (colour == own) for colour in COLOURS)
    return Board(False, 0, blocks, painted, run=run, terrain=ground).dealt()


def _colour_of(ground: Terrain) -> Colour:
    """A puzzle starts in one colour, so that its gems stand out. Each idea has its own."""
    rows, cols = ground.size
    if ground.bombs:
        return "red"
    if ground.holes.bit_count() > SIDE * SIDE - rows * cols:
        return "green"
    return "blue" if ground.ice else "purple" if ground.gems else "cyan"


def parse_blocks(text: str) -> Blocks:
    rows = [row.strip() for row in text.split("/")]
    if len(rows) != SIDE:
        raise InputError(damage(f"the board must have {SIDE} rows, not {len(rows)}"))
    for number, row in enumerate(rows):
        if len(row) != SIDE or row.strip(".#"):
            raise InputError(damage(f"row {number} must be {SIDE} of . and #, not {quoted(row)}"))
    return drawn(rows)


def parse_terrain(rows: list[str]) -> tuple[Blocks, Terrain]:
    width = len(rows[0]) if rows else 0
    if len(rows) > SIDE or not 0 < width <= SIDE:
        raise InputError(
            "a puzzle has 1 to {most} rows and columns, not {count} by {width}",
            most=SIDE,
            count=len(rows),
            width=width,
        )
    for number, row in enumerate(rows):
        if len(row) != width or row.strip(terrain.MARKS):
            raise InputError(
                "row {number} must be {wanted} of {known}, not {text}",
                number=number,
                wanted=width,
                known=terrain.MARKS,
                text=quoted(row),
            )
    if not "".join(rows).strip("x"):
        raise InputError("a puzzle needs a cell that is not a hole")
    return terrain.drawn(rows)


def parse_tray(text: str) -> Tray:
    pieces = text.split()
    if len(pieces) != SLOTS:
        raise InputError(damage(f"the tray must have {SLOTS} slots, not {len(pieces)}"))
    return tuple(None if piece == "-" else parse_shape(piece) for piece in pieces)


def parse_shape(text: str) -> Shape:
    if text not in SHAPE_OF:
        raise InputError(
            "{text} is not one of the {count} shapes", text=quoted(text), count=len(SHAPE_OF)
        )
    return SHAPE_OF[text]


def parse_colours(marks: str, blocks: Blocks) -> tuple[Blocks, ...]:
    if len(marks) != blocks.bit_count() or marks.strip(COLOUR_MARKS):
        raise InputError(
            damage(f"expected a colour from 0 to 5 for each block, not {quoted(marks)}")
        )
    painted = [0] * len(COLOURS)
    for (row, col), mark in zip(cells(blocks), marks, strict=True):
        painted[int(mark)] |= 1 << SIDE * row + col
    return tuple(painted)


def patchwork(blocks: Blocks) -> tuple[Blocks, ...]:
    """A position names no colours, so its blocks get them in 2x2 patches."""
    marks = [COLOUR_MARKS[(row // 2 * 2 + col // 2) % len(COLOURS)] for row, col in cells(blocks)]
    return parse_colours("".join(marks), blocks)
