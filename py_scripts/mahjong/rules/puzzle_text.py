"""A puzzle's table as text: rows of stones in a level file, and one line as a position."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from py_scripts.core.text import Cause, InputError, quoted, whole_number
from py_scripts.mahjong.rules.faces import WILD, face_text, parse_suited
from py_scripts.mahjong.rules.notation import parse_place
from py_scripts.mahjong.rules.puzzle_board import Mark, PuzzleBoard, Setting
from py_scripts.mahjong.rules.table import Face, Place, Table

MOST_STONES = 48
LONGEST_EMBER = 9
GAP = "."
PLAIN_MARKS = {"gold": Mark("gold"), "key": Mark("key"), "lock": Mark("lock")}


def position(board: PuzzleBoard) -> str:
    """`X,Y,Z=FACE` for each stone, with `+gold`, `+key`, `+lock` or `+ember3` after some."""
    return " ".join(f"{place}={text}" for place, text in _stone_texts(board).items())


def rows_of(board: PuzzleBoard) -> tuple[str, ...]:
    """A line for each row of stones: the place of its first, then its stones from left to right."""
    texts, rows = _stone_texts(board), []

    def row_of(place: Place) -> tuple[int, int, int]:
        return place.z, place.y, place.x % 2

    for _, places in groupby(sorted(texts, key=lambda it: (row_of(it), it.x)), row_of):
        first, *others = places
        last = max([first, *others])
        run = (texts.get(first._replace(x=x), GAP) for x in range(first.x, last.x + 1, 2))
        rows.append(" ".join([str(first), *run]))
    return tuple(rows)


def parse_rows(rows: Sequence[str]) -> PuzzleBoard:
    stones = list(_stones(rows))
    if not 2 <= len(stones) <= MOST_STONES:
        raise InputError(
            "a puzzle has from 2 to {most} stones, not {count}", most=MOST_STONES, count=len(stones)
        )
    marks = {stone: mark for stone, (_, _, mark) in enumerate(stones) if mark}
    gold, keys, locks = (
        sum(1 << stone for stone, mark in marks.items() if mark == plain)
        for plain in PLAIN_MARKS.values()
    )
    if locks and not keys:
        raise InputError("a locked stone needs a key")
    embers = tuple((stone, mark.left) for stone, mark in marks.items() if mark.kind == "ember")
    table, faces = Table([place for place, _, _ in stones]), tuple(face for _, face, _ in stones)
    return PuzzleBoard(Setting(table, faces, gold, keys, locks, embers), table.everything)


def _stone_texts(board: PuzzleBoard) -> dict[Place, str]:
    texts = {place: face_text(face) for place, face in board.stones.items()}
    for place, (kind, left) in board.marks.items():
        texts[place] += f"+ember{left}" if kind == "ember" else f"+{kind}"
    return texts


def _stones(rows: Sequence[str]) -> Iterator[tuple[Place, Face, Mark | None]]:
    for row in rows:
        start, _, run = row.lower().partition(" ")
        first = parse_place(start)
        for step, text in enumerate(run.split()):
            if text != GAP:
                name, is_marked, mark = text.partition("+")
                face = WILD if name == face_text(WILD) else parse_suited(name)
                place = first._replace(x=first.x + 2 * step)
                yield place, face, _parse_mark(mark) if is_marked else None


def _parse_mark(text: str) -> Mark:
    if text.startswith("ember"):
        count = text.removeprefix("ember")
        return Mark("ember", whole_number(count, Cause("an ember's count"), 1, LONGEST_EMBER))
    if text not in PLAIN_MARKS:
        raise InputError(
            "unknown mark {text}; the marks are gold, key, lock and emberN", text=quoted(text)
        )
    return PLAIN_MARKS[text]
