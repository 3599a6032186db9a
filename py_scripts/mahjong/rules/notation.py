"""Reads positions and moves, and writes and reads checkpoints."""

from collections.abc import Callable

from py_scripts.core.rng import MAX_SEED
from py_scripts.core.text import Cause, InputError, damage, quoted, stored, whole_number, words
from py_scripts.mahjong.rules.board import BEST_COMBO, Board
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.faces import parse_number
from py_scripts.mahjong.rules.moves import Hint, Match, Move, Shuffle
from py_scripts.mahjong.rules.table import FARTHEST, Face, Line, Place, Table, both, each

FaceReader = Callable[[str], Face]

MOST_STONES = 288
LARGEST = 2**53 - 1  # of a clock or a score: JSON readers keep it exactly
COUNTERS = {
    "size": (1, MOST_STONES),
    "rng": (0, MAX_SEED),
    "score": (0, LARGEST),
    "earned": (0, LARGEST),
    "combo": (0, BEST_COMBO),
    "matched_at": (0, LARGEST),
    "clock": (0, LARGEST),
    "helps": (0, LARGEST),
}


def parse_place(text: str) -> Place:
    parts = text.split(",", 3)
    if len(parts) != 3:
        raise InputError("expected a place X,Y,Z, not {text}", text=quoted(text))
    x, y, z = (
        whole_number(part, axis, 0, FARTHEST) for part, axis in zip(parts, "XYZ", strict=True)
    )
    return Place(x, y, z)


def parse_position(text: str, parse_face: FaceReader = parse_number) -> Deal:
    entries = text.split(maxsplit=MOST_STONES)
    if not 1 <= len(entries) <= MOST_STONES:
        raise InputError(
            damage(f"a position has from 1 to {MOST_STONES} stones, written X,Y,Z=FACE")
        )
    places, faces = [], []
    for entry in entries:
        place, equals, face = entry.partition("=")
        if not equals:
            raise InputError(damage(f"expected a stone X,Y,Z=FACE, not {quoted(entry)}"))
        places.append(parse_place(place))
        faces.append(parse_face(face))
    return Deal(Table(places), tuple(faces))


def parse_move(text: str) -> Move:
    body, stamped, stamp = text.partition("@")
    at = (
        whole_number(stamp.strip(), Cause("the play time after @"), 0, LARGEST) if stamped else None
    )
    match body.split(maxsplit=3):
        case ["match", first, second]:
            return Match(parse_place(first), parse_place(second), at)
        case ["shuffle"]:
            return Shuffle(at)
        case ["hint"]:
            return Hint(at)
    raise InputError(
        "expected match X,Y,Z X,Y,Z, shuffle or hint, and perhaps @MS, not {text}",
        text=quoted(text),
    )


def snapshot(board: Board) -> str:
    """The last deal's stones | its winning line | the stones present, then the counters."""
    dealt = board._replace(present=board.table.everything)
    line = " ".join(str(stone) for pair in board.deal.line for stone in pair)
    counters = " ".join(str(getattr(board, name)) for name in COUNTERS)
    return f"{dealt}|{line}|{board.present} {counters}"


def restore(text: str, parse_face: FaceReader = parse_number) -> Board:
    parts = text.split("|", 3)
    if len(parts) != 3:
        raise InputError(damage(f"expected a checkpoint STONES|LINE|COUNTERS, not {quoted(text)}"))
    deal = parse_position(parts[0], parse_face)
    mask, *numbers = words(parts[2], " ".join(["present", *COUNTERS]).upper())
    present = whole_number(mask, stored("the stones present"), 0, deal.table.everything)
    if any(deal.table.below[stone] & ~present for stone in each(present)):
        raise InputError(damage("the checkpoint has a stone that floats"))
    counters = {
        name: whole_number(number, name, *COUNTERS[name])
        for name, number in zip(COUNTERS, numbers, strict=True)
    }
    return Board(deal._replace(line=_parse_line(parts[1], deal)), present, **counters)


def _parse_line(text: str, deal: Deal) -> Line:
    size, numbers = len(deal.faces), text.split(maxsplit=MOST_STONES)
    stones = [
        whole_number(number, stored("a stone of the line"), 0, size - 1) for number in numbers
    ]
    if stones and (size % 2 or sorted(stones) != list(range(size))):
        raise InputError(damage("the checkpoint's line must name every stone once, in pairs"))
    line, present = tuple(zip(stones[::2], stones[1::2], strict=True)), deal.table.everything
    for first, second in line:
        are_free = deal.table.is_free(first, present) and deal.table.is_free(second, present)
        if not are_free or deal.faces[first] != deal.faces[second]:
            raise InputError(damage("the checkpoint's line does not clear its stones"))
        present ^= both((first, second))
    return line
