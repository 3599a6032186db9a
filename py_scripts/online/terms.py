"""What the game and the server agree on: names, boards, slots, marks and the form of progress."""

import json
import re
from datetime import date
from typing import Literal

from py_scripts.core.daily import parse_day
from py_scripts.core.document import DEEPEST, is_deeper
from py_scripts.core.options import split_pairs
from py_scripts.core.progress import PUZZLES, Progress
from py_scripts.core.round import AnyRound
from py_scripts.core.save import Save, checksum
from py_scripts.core.text import InputError, quoted, single_spaced

LONGEST_NAME = 32
JOINERS = "\u200c\u200d"  # unprintable, but Persian and emoji need them
# Letters and symbols to Unicode, but drawn as nothing: fillers, blank Braille and the like.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
LONGEST_PROGRESS = 2_000_000
MOST_ENTRIES = 200_000  # in a log: moves, undos and hints
UNRANKED = ("dots",)  # but for its puzzles, where the rival's lines can be checked

SLOT = r"^(ordinary|shared|daily-[0-9]{4}-[0-9]{2}-[0-9]{2})$"
# The first release knows only the slots above. These include journey-7 and challenge-2027-01-05.
ANY_SLOT = r"^(ordinary|shared|[a-z]{1,20}-[0-9][0-9-]{0,19})$"
DEVICE_ID, DEVICE_KIND = r"^[0-9a-f]{16}$", r"^[A-Za-z0-9 ]{0,20}$"
ROUND_ID = r"^[0-9a-f]{16}$"
MARK = r"^[0-9]{1,7}-[0-9a-f]{8}$"
WORD = r"[a-z0-9][a-z0-9_.-]{0,63}"
PAIR = re.compile(f"{WORD}/{WORD}")
DIGEST = r"^[0-9a-f]{1,8}$"

Outcome = Literal["stored", "behind", "diverged", "closed"]


def parse_name(text: str) -> str:
    name = single_spaced(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"a name has 1 to {LONGEST_NAME} characters")
    if name != printable(name):
        raise InputError("a name can't hold control or invisible characters")
    if is_blank(name):
        raise InputError("a name can't show as nothing: give it a letter, a digit or a symbol")
    return name


def is_blank(name: str) -> bool:
    return all(sign in f" {JOINERS}{BLANKS}" or is_mark(sign) for sign in name)


def is_mark(sign: str) -> bool:
    """An accent or a selector, which needs another sign to sit on.

    The web build has no `unicodedata`. These are what an identifier may hold besides letters,
    digits and the underscore.
    """
    return f"a{sign}".isidentifier() and not sign.isalnum() and sign != "_"


def printable(text: str) -> str:
    return "".join(sign if sign.isprintable() or sign in JOINERS else "?" for sign in text)


def board_of(game: str, mode: str) -> str | None:
    """`mode` is a `Round.mode`."""
    return None if game in UNRANKED and not mode.startswith(PUZZLES) else f"{game}-{mode}"


def can_be_ranked(save: Save) -> bool:
    is_puzzle = not split_pairs(save.options).keys().isdisjoint(("journey", "challenge"))
    return is_puzzle or save.game not in UNRANKED


def is_ranked(played: AnyRound) -> bool:
    """It has a place on a board."""
    is_proved = played.is_dealt and played.is_over and not played.is_practice
    return is_proved and board_of(played.game.name, played.mode) is not None


def date_of(save: Save) -> date | None:
    """The date of a daily round or a challenge."""
    options = split_pairs(save.options)
    day = options.get("daily", options.get("challenge"))
    return None if day is None else parse_day(day)


def is_numbered(slot: str) -> bool:
    """The slot of one date or level. A player can have any number of these."""
    return "-" in slot


def without_checkpoints(save: Save) -> str:
    """A save as it travels. Whoever takes it replays it."""
    return str(save._replace(checkpoints={}))


def mark_of(save: Save, entries: int | None = None) -> str:
    """Names a round as it stood after so many entries of its log, by default all of them."""
    log = save.log[:entries]
    return f"{len(log)}-{checksum(';'.join((save.game, save.options, save.start, *log)))}"


def continues(save: Save, mark: str) -> bool:
    """Whether the round is at the mark, or has passed through it."""
    return mark_of(save, int(mark.partition("-")[0])) == mark


def parse_progress(document: object) -> Progress:
    """Stricter than a profile's reader, since what is merged stays for ever."""
    progress = Progress.from_json(document)
    word = re.compile(WORD)
    for key in (*progress.records, *progress.tallies):
        if not PAIR.fullmatch(key):
            raise InputError(f"expected GAME/MODE or GAME/DEVICE, not {quoted(key)}")
    for game, results in progress.results.items():
        for text in {game, *(row.mode for row in results), *(row.status for row in results)}:
            if not word.fullmatch(text):
                raise InputError(f"{quoted(text)} can't name a game, a mode or a status")
    for name, section in progress.unknown.items():
        if not is_sound_section(name, section):
            raise InputError(f"the section {quoted(name)} has a bad name, number or depth")
    return progress


def is_sound_section(name: str, section: object) -> bool:
    """For a section that a later release added. It must fit two levels down in a profile."""
    try:
        text = json.dumps(section, allow_nan=False)
    except ValueError:
        return False
    return bool(re.fullmatch(WORD, name)) and not is_deeper(text, DEEPEST - 2)
