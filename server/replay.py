"""Proves a score by playing its round again. This runs in worker processes."""

import os
import signal
import threading
from datetime import datetime, timedelta, timezone
from multiprocessing import parent_process
from time import process_time
from typing import NamedTuple

from py_scripts.core.document import LARGEST_NUMBER
from py_scripts.core.round import Round
from py_scripts.core.save import NewerVersionError, Save, parse_save
from py_scripts.core.text import InputError
from py_scripts.games import NAMES, find_game
from py_scripts.online.terms import MOST_ENTRIES, UNRANKED, board_of, date_of

from . import limits
from .limits import RefusalError

FIRST_ZONE = timezone(timedelta(hours=14))  # Kiribati's, where each date begins


class Verdict(NamedTuple):
    board: str
    score: int
    assisted: bool


def verify(text: str, is_quick: bool) -> Verdict | None:
    """None if a quick replay ran out of time."""
    try:
        return replay(ranked_save(text), is_quick)
    except NewerVersionError as error:
        raise RefusalError(409, f"{error} than this server") from None
    except InputError as error:
        raise RefusalError(422, str(error)) from None


def read_save(text: str) -> Save:
    save = parse_save(text)
    if len(save.log) > MOST_ENTRIES:
        cause = f"a log has at most {MOST_ENTRIES} moves, undos and hints, not {len(save.log)}"
        raise RefusalError(413, cause)
    return save


def ranked_save(text: str) -> Save:
    save = read_save(text)
    if save.game in UNRANKED:
        raise InputError(f"{save.game} has no board, since a save supplies both sides' moves")
    if not save.is_dealt:
        raise InputError("the round began from a hand-made position, not from a seed")
    latest = datetime.now(FIRST_ZONE) + timedelta(seconds=limits.CLOCK_SKEW_SECONDS)
    if (day := date_of(save)) and day > latest.date():
        raise InputError(f"the daily round of {day} has not begun")
    return save


def replay(save: Save, is_quick: bool) -> Verdict | None:
    played = Round.opening(find_game(save.game), save)
    began = process_time()  # after the deal, whose cost the save can't raise
    for count, _ in enumerate(played.follow(save.log), 1):
        spent = process_time() - began
        if is_quick and spent > limits.QUICK_REPLAY_SECONDS:
            return None
        earned = limits.REPLAY_SECONDS + count * limits.REPLAY_SECONDS_AN_ENTRY
        if spent > (allowed := min(earned, limits.LONGEST_REPLAY_SECONDS)):
            cause = f"the replay is too much work: over {allowed:.0f} s for {count} entries"
            raise RefusalError(413, cause)
    if not played.is_over:
        raise InputError("the round is not finished")
    if played.is_practice:
        raise InputError("a practice try at a challenge has no board")
    board = board_of(save.game, played.mode)
    assert board is not None
    return Verdict(board, min(played.score, LARGEST_NUMBER), played.is_assisted)


def start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    for name in NAMES:
        find_game(name)


def end_with_parent() -> None:
    """A killed server can't stop its workers itself."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
