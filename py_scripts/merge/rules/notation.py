"""Tiles and puzzle boards as text. docs/games/merge.md describes the forms."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from py_scripts.core.text import MOST_DIGITS, Cause, InputError, quoted, whole_number, words
from py_scripts.merge.rules.dealer import SMALLEST
from py_scripts.merge.rules.grid import GAP, grid_of
from py_scripts.merge.rules.options import LARGEST_SIZE
from py_scripts.merge.rules.puzzle import NO_CHARGES, ROCK, Puzzle, settle

SIGNS = {".": GAP, "o": ROCK}
SMALLEST_PUZZLE, LONGEST_QUEUE, MOST_CHARGES = 3, 3, 9
NEXT, POCKET, TOOLS = "next", "pocket", ("hammer", "swap")


def parse_tile(text: str) -> int:
    if len(text) > MOST_DIGITS:
        raise InputError(
            "a tile has at most {most} digits, not {text}", most=MOST_DIGITS, text=quoted(text)
        )
    value = int(text) if text.isascii() and text.isdigit() else 0
    if value < SMALLEST or value.bit_count() != 1:
        raise InputError("a tile must be a power of two from 2 up, not {text}", text=quoted(text))
    return value


def read_puzzle(lines: Sequence[str]) -> Puzzle:
    """Reads a board as a level draws it: `next` rows, its own rows, `pocket`, and any tools."""
    parts: dict[str, list[list[str]]] = {"": [], NEXT: [], POCKET: []}
    charges = NO_CHARGES
    for line in map(str.lower, lines):
        label, _, rest = line.strip().partition(" ")
        if label in TOOLS:
            count = whole_number(
                words(line, "TOOL COUNT")[1], Cause("a {tool} count", tool=label), 0, MOST_CHARGES
            )
            charges = charges._replace(**{label: count})
        elif label in (NEXT, POCKET):
            parts[label].append(rest.split())
        else:
            parts[""].append(line.split())
    size = _checked_size(parts)
    cells = [cell for row in parts[""] for cell in row]
    frozen = frozenset(n for n, cell in enumerate(cells) if cell[0] == "[" and cell[-1] == "]")
    tiles = [parse_tile(it[1:-1]) if n in frozen else _piece(it) for n, it in enumerate(cells)]
    queues = tuple(_queue([row[col] for row in parts[NEXT]]) for col in range(size))
    (wanted,) = parts[POCKET] or [["."] * size]
    pockets = tuple(GAP if cell == "." else parse_tile(cell) for cell in wanted)
    board = Puzzle(grid_of(size), tuple(tiles), queues, pockets, frozen=frozen, charges=charges)
    if not is_at_rest(board):
        raise InputError("a tile would fall before the first move")
    return board


def is_at_rest(board: Puzzle) -> bool:
    """No tile would fall into a gap or a pocket."""
    tiles, size = list(board.tiles), board.grid.size
    settle(board.grid, tiles, board.queues, board.frozen)
    bottom = [GAP if n in board.frozen else tiles[n] for n in range(len(tiles) - size, len(tiles))]
    is_taken = any(it and it == tile for it, tile in zip(board.pockets, bottom, strict=True))
    return tuple(tiles) == board.tiles and not is_taken


def puzzle_lines(board: Puzzle) -> list[str]:
    """What `read_puzzle` reads, in aligned columns."""
    rows = [(NEXT, row) for row in _queue_rows(board)] + [("", row) for row in _rows(board)]
    rows += [(POCKET, _pocket_row(board))] * bool(board.open_pockets)
    width = max(len(cell) for _, row in rows for cell in row) + 1
    lines = [f"{label:6}" + "".join(cell.rjust(width) for cell in row) for label, row in rows]
    counts = zip(TOOLS, board.charges, strict=False)
    return lines + [f"{tool} {count}" for tool, count in counts if count]


def puzzle_position(board: Puzzle) -> str:
    parts = [_joined(_rows(board))]
    parts += [f"{NEXT} {_joined(_queue_rows(board))}"] * any(board.queues)
    parts += [f"{POCKET} {_joined([_pocket_row(board)])}"] * bool(board.open_pockets)
    return " | ".join(parts)


def _checked_size(parts: dict[str, list[list[str]]]) -> int:
    size = len(parts[""])
    if not SMALLEST_PUZZLE <= size <= LARGEST_SIZE:
        raise InputError(
            "a board has {least} to {most} rows, not {count}",
            least=SMALLEST_PUZZLE,
            most=LARGEST_SIZE,
            count=size,
        )
    for row in (row for rows in parts.values() for row in rows):
        if len(row) != size:
            raise InputError(
                "the row {text} must have {wanted} cells", text=quoted(" ".join(row)), wanted=size
            )
    if len(parts[NEXT]) > LONGEST_QUEUE or len(parts[POCKET]) > 1:
        raise InputError(
            "a board has at most {most} next rows and one pocket row", most=LONGEST_QUEUE
        )
    return size


def _piece(text: str) -> int:
    return SIGNS[text] if text in SIGNS else parse_tile(text)


def _queue(downwards: Sequence[str]) -> tuple[int, ...]:
    pieces = [_piece(cell) for cell in reversed(downwards)]
    queue = tuple(takewhile(bool, pieces))
    if any(pieces[len(queue) :]):
        raise InputError("a queue has a gap under one of its tiles")
    return queue


def _sign(value: int) -> str:
    return "." if value == GAP else "o" if value == ROCK else str(value)


def _rows(board: Puzzle) -> list[list[str]]:
    cells = [f"[{it}]" if n in board.frozen else _sign(it) for n, it in enumerate(board.tiles)]
    size = board.grid.size
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _queue_rows(board: Puzzle) -> list[list[str]]:
    depths = reversed(range(max(map(len, board.queues))))
    return [[_sign(it[n]) if n < len(it) else "." for it in board.queues] for n in depths]


def _pocket_row(board: Puzzle) -> list[str]:
    return [_sign(GAP if col in board.filled else it) for col, it in enumerate(board.pockets)]


def _joined(rows: Iterable[Sequence[str]]) -> str:
    return "/".join(map(" ".join, rows))
