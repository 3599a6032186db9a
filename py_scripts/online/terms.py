"""What the game and the server agree on: names, boards, slots, marks and the form of progress."""

import re
from typing import Literal

from py_scripts.core.progress import Progress
from py_scripts.core.save import Save, checksum
from py_scripts.core.text import InputError, quoted, single_spaced

LONGEST_NAME = 32
JOINERS = "\u200c\u200d"  # unprintable, but Persian and emoji need them
LONGEST_PROGRESS = 2_000_000
MOST_ENTRIES = 200_000  # in a log: moves, undos and hints
UNRANKED = ("dots",)  # its save supplies the computer's lines too

SLOT = r"^(ordinary|shared|daily-[0-9]{4}-[0-9]{2}-[0-9]{2})$"
ROUND_ID = r"^[0-9a-f]{16}$"
MARK = r"^[0-9]{1,7}-[0-9a-f]{8}$"
WORD = r"[a-z0-9][a-z0-9_.-]{0,63}"

Outcome = Literal["stored", "behind", "diverged", "closed"]


def parse_name(text: str) -> str:
    name = single_spaced(text)
    if not 1 <= len(name) <= LONGEST_NAME or not name.strip(JOINERS + " "):
        raise InputError(f"a name has 1 to {LONGEST_NAME} characters")
    if name != printable(name):
        raise InputError("a name can't hold control or invisible characters")
    return name


def printable(text: str) -> str:
    return "".join(sign if sign.isprintable() or sign in JOINERS else "?" for sign in text)


def board_of(game: str, mode: str) -> str | None:
    """`mode` is a `Round.mode`."""
    return None if game in UNRANKED else f"{game}-{mode}"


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
    word, pair = re.compile(WORD), re.compile(f"{WORD}/{WORD}")
    for key in (*progress.records, *progress.tallies):
        if not pair.fullmatch(key):
            raise InputError(f"expected GAME/MODE or GAME/DEVICE, not {quoted(key)}")
    for game, results in progress.results.items():
        for text in {game, *(row.mode for row in results), *(row.status for row in results)}:
            if not word.fullmatch(text):
                raise InputError(f"{quoted(text)} can't name a game, a mode or a status")
    return progress
