"""What a stone shows: a number from 1 to 9, alone or in one of four suits.

A face is ten times its suit plus its number, so two stones match when their faces are equal.
"""

from py_scripts.core.text import InputError, quoted, stored, whole_number
from py_scripts.mahjong.rules.table import FACES, Face

SUITS = "abcd"  # suits 1 to 4; a plain number has suit 0
WILD: Face = 50  # only in puzzles


def face_of(number: int, suit: int) -> Face:
    return 10 * suit + number


def number_of(face: Face) -> int:
    return face % 10


def suit_of(face: Face) -> int:
    return face // 10


def are_alike(one: Face, other: Face) -> bool:
    return one == other or WILD in (one, other)


def face_text(face: Face) -> str:
    if face == WILD:
        return "wild"
    suit = suit_of(face)
    return f"{number_of(face)}{SUITS[suit - 1]}" if suit else str(face)


def faces_in(suits: int) -> list[Face]:
    """Every face of the first few suits."""
    return [face_of(number, suit) for suit in range(1, suits + 1) for number in FACES]


_SUITED = {face_text(face): face for face in faces_in(len(SUITS))}


def parse_number(text: str) -> Face:
    return whole_number(text, stored("a face"), FACES[0], FACES[-1])


def parse_suited(text: str) -> Face:
    if text.lower() not in _SUITED:
        raise InputError(
            "a face in suits must be a number from 1 to 9 and a suit from a to d, such as 7b, "
            "not {text}",
            text=quoted(text),
        )
    return _SUITED[text.lower()]
