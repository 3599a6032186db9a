"""The 10x10 grid as one integer: bit `10 * row + col` is set where a block lies."""

from collections.abc import Iterator

Blocks = int
Cell = tuple[int, int]  # row, column

SIDE = 10
EVERY_CELL = (1 << SIDE * SIDE) - 1
TOP_ROW = (1 << SIDE) - 1
LEFT_COLUMN = EVERY_CELL // TOP_ROW
RIGHT_COLUMN = LEFT_COLUMN << SIDE - 1
LINES = [TOP_ROW << SIDE * n for n in range(SIDE)] + [LEFT_COLUMN << n for n in range(SIDE)]


def indexes(blocks: Blocks) -> Iterator[int]:
    """The numbers of the bits that are set, in reading order."""
    while blocks:
        lowest = blocks & -blocks
        yield lowest.bit_length() - 1
        blocks ^= lowest


def cells(blocks: Blocks) -> tuple[Cell, ...]:
    return tuple([divmod(index, SIDE) for index in indexes(blocks)])


def drawn(rows: list[str]) -> Blocks:
    return sum(
        1 << SIDE * row + col
        for row, marks in enumerate(rows)
        for col, mark in enumerate(marks)
        if mark == "#"
    )


def drawing(blocks: Blocks) -> str:
    marks = f"{blocks:0{SIDE * SIDE}b}"[::-1].replace("0", ".").replace("1", "#")
    return "/".join(marks[start : start + SIDE] for start in range(0, len(marks), SIDE))


def full_rows(blocks: Blocks) -> Blocks:
    """The first cell of each full row. Runs of 2 make runs of 4, and 4 + 4 + 2 make a row."""
    twos = blocks & blocks >> 1
    fours = twos & twos >> 2
    return fours & fours >> 4 & twos >> 8 & LEFT_COLUMN


def full_columns(blocks: Blocks) -> Blocks:
    """The top cell of each full column."""
    twos = blocks & blocks >> SIDE
    fours = twos & twos >> 2 * SIDE
    return fours & fours >> 4 * SIDE & twos >> 8 * SIDE


def full_lines(blocks: Blocks) -> Blocks:
    """Every block in a full row or column."""
    return full_rows(blocks) * TOP_ROW | full_columns(blocks) * LEFT_COLUMN


def around(blocks: Blocks) -> Blocks:
    """These cells and the eight neighbours of each."""
    wide = blocks | (blocks & ~RIGHT_COLUMN) << 1 | (blocks & ~LEFT_COLUMN) >> 1
    return (wide | wide << SIDE | wide >> SIDE) & EVERY_CELL
