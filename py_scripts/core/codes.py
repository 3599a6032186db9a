"""A round as a code that survives a chat app. docs/formats.md describes it."""

import re
from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from py_scripts.core.game import parse_options
from py_scripts.core.options import join_pairs
from py_scripts.core.round import AnyRound
from py_scripts.core.save import FIELD, HIGHEST_VERSION, ITEM, NewerVersionError
from py_scripts.core.text import InputError, stored, whole_number, words

FORMAT = 1
NOTE = "VS1"  # opens what may follow a code
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LOOK_ALIKES = str.maketrans("OIL", "011")
LENGTH_DIGITS, CHECK_BYTES = 3, 4
MOST_BYTES = 16_000
LONGEST_TEXT = 100_000
OPENING = re.compile(r"QT([1-9])")
NOT_A_DIGIT = re.compile(r"%[0-9A-F]{2}|[^0-9A-Z]")


class SharedRound(NamedTuple):
    game: str
    rules: int
    options: str
    log: Sequence[str]


def code_of(played: AnyRound, with_moves: bool = False) -> str:
    if not played.is_dealt:
        raise InputError("only a dealt round has a code")
    game, values = played.game, played.options.values
    defaults = parse_options(game, "").values
    chosen = {key: value for key, value in values.items() if value != defaults.get(key)}
    chosen.pop("attempt", None)  # for the friend it is a first try
    options = join_pairs({"daily": values["daily"]} if played.options.daily else chosen)
    log = ITEM.join(played.log) if with_moves else ""
    body = FIELD.join((f"{game.name} {game.version}", options, log)).encode()
    return f"QT{FORMAT}-{checked_digits(body)}"


def with_note(code: str, note: str) -> str:
    """The first release reads the code, and takes the note for the words round it."""
    return f"{code}-{NOTE}{checked_digits(note.encode())}"


def note_in(text: str) -> str | None:
    """None if the code has no note, and empty if that is damaged."""
    rest = find_code(text)[1]
    return checked_body(rest.removeprefix(NOTE)) if rest.startswith(NOTE) else None


def checked_digits(body: bytes) -> str:
    data = body + crc32(body).to_bytes(CHECK_BYTES)
    if len(data) > MOST_BYTES:
        raise InputError("this round has too many moves for a code")
    length = to_digits(len(data), LENGTH_DIGITS)
    return f"{length}{to_digits(int.from_bytes(data), digits_for(len(data)))}"


def parse_code(text: str) -> SharedRound:
    """Finds the code in any text. Case, line breaks and punctuation don't matter."""
    return parse_body(find_code(text)[0])


def find_code(text: str) -> tuple[str, str]:
    """The code's body, and the digits that follow it."""
    if len(text) > LONGEST_TEXT:
        raise InputError("This is too long to be a code.")
    digits = NOT_A_DIGIT.sub("", text.upper())
    openings = [found for found, _ in zip(OPENING.finditer(digits), range(8), strict=False)]
    if not openings:
        raise InputError("There is no code in this: one starts with QT.")
    for opening in openings:
        rest = digits[opening.end() :].translate(LOOK_ALIKES)
        if body := checked_body(rest):
            if int(opening[1]) > FORMAT:
                raise NewerVersionError("This code is from a newer Quintet.")
            return body, rest[LENGTH_DIGITS + digits_for(from_digits(rest[:LENGTH_DIGITS])) :]
    raise InputError("This code is cut off or damaged.")


def checked_body(digits: str) -> str:
    length = from_digits(digits[:LENGTH_DIGITS])
    if not CHECK_BYTES < length <= MOST_BYTES:
        return ""
    number = from_digits(digits[LENGTH_DIGITS:][: digits_for(length)])
    if not 0 <= number < 256**length:
        return ""
    data = number.to_bytes(length)
    body, check = data[:-CHECK_BYTES], data[-CHECK_BYTES:]
    return body.decode(errors="replace") if crc32(body).to_bytes(CHECK_BYTES) == check else ""


def parse_body(body: str) -> SharedRound:
    title, _, rest = body.partition(FIELD)
    options, _, log = rest.partition(FIELD)
    game, rules = words(title, "GAME RULES")
    version = whole_number(rules, stored("the rules version"), 1, HIGHEST_VERSION)
    return SharedRound(game, version, options, log.split(ITEM) if log else [])


def digits_for(length: int) -> int:
    return -(-length * 8 // 5)


def to_digits(number: int, count: int) -> str:
    bits = f"{number:0{5 * count}b}"
    return "".join(DIGITS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))


def from_digits(digits: str) -> int:
    """-1 if they are not digits."""
    if not digits or "U" in digits:
        return -1
    return int("".join(f"{DIGITS.index(digit):05b}" for digit in digits), 2)
