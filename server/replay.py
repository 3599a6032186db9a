"""Proves a score by playing its round again. This runs in worker processes."""

import os
import signal
import threading
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, timezone
from multiprocessing import parent_process
from time import process_time
from typing import NamedTuple

from py_scripts.core.document import LARGEST_NUMBER
from py_scripts.core.puzzles import Puzzles
from py_scripts.core.round import HINTED, UNDO, AnyRound, Round
from py_scripts.core.save import NewerVersionError, Save, parse_save
from py_scripts.core.search import Search, finish
from py_scripts.core.text import InputError, quoted
from py_scripts.core.versions import rules_for
from py_scripts.games import NAMES, find_game
from py_scripts.online.terms import (
    MOST_ENTRIES,
    board_of,
    can_be_ranked,
    date_of,
    without_checkpoints,
)

from . import limits
from .limits import RefusalError

FIRST_ZONE = timezone(timedelta(hours=14))  # Kiribati's, where each date begins


class Verdict(NamedTuple):
    board: str
    score: int
    assisted: bool
    clean: bool = False  # without help, and at a pace that a person could keep
    save: str = ""  # of a challenge, for others to watch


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
    if not can_be_ranked(save):
        cause = "has no board but for its puzzles, since a save supplies both sides' moves"
        raise InputError(f"{save.game} {cause}")
    if not save.is_dealt:
        raise InputError("the round began from a hand-made position, not from a seed")
    latest = datetime.now(FIRST_ZONE) + timedelta(seconds=limits.CLOCK_SKEW_SECONDS)
    if (day := date_of(save)) and day > latest.date():
        raise InputError(f"the daily round of {day} has not begun")
    return save


def replay(save: Save, is_quick: bool) -> Verdict | None:
    began = process_time()
    for _ in making_challenge(save):
        if not is_current(save) and is_out_of_time(began, 0, is_quick):
            return None
    played = Round.opening(find_game(save.game), save)
    began = process_time()  # after the deal, whose cost the save can't raise
    clocks: list[int] = []
    for count in following(played, save.log, clocks):
        if is_out_of_time(began, count, is_quick):
            return None
    if not played.is_over:
        raise InputError("the round is not finished")
    if played.is_practice:
        raise InputError("a practice try at a challenge has no board")
    board = board_of(save.game, played.mode)
    assert board is not None
    is_clean = not played.is_assisted and is_human_pace(clocks)
    shown = without_checkpoints(played.save()) if played.options.challenge else ""
    return Verdict(board, min(played.score, LARGEST_NUMBER), played.is_assisted, is_clean, shown)


def making_challenge(save: Save) -> Search[None]:
    """The rules keep the level, so that the deal which follows is quick."""
    rules, options = rules_for(find_game(save.game), save.options, save.rules)
    if isinstance(rules, Puzzles) and options.challenge:
        yield from rules.challenge(options.challenge)


def is_current(save: Save) -> bool:
    """Its date may still be someone's today. So few levels can be made whatever they cost."""
    day = date_of(save)
    return day is not None and (datetime.now(FIRST_ZONE).date() - day).days <= 2


def following(played: AnyRound, log: Sequence[str], clocks: list[int]) -> Iterator[int]:
    """Plays the log, and notes a timed round's clock after each entry.

    In a puzzle, each move of the rival must be the one that its search gives.
    """
    game, entries = played.game, played.follow(log)
    is_timed = "time_ms" in played.details
    for number, entry in enumerate(log, 1):
        if isinstance(game, Puzzles) and entry not in (UNDO, HINTED):
            rival = game.rivals_move(played.state.board)
        else:
            rival = None
        next(entries)
        if rival and played.line[-1] != (due := str(finish(rival))):
            cause = f"the rival plays {due} here"
            raise InputError(f"entry {number} of the log, {quoted(entry)}: {cause}")
        if is_timed and isinstance(clock := played.details["time_ms"], int):
            clocks.append(clock)
        yield number


def is_out_of_time(began: float, entries: int, is_quick: bool) -> bool:
    """True if a quick replay must move to the long lane. A long one is refused."""
    spent = process_time() - began
    if is_quick and spent > limits.QUICK_REPLAY_SECONDS:
        return True
    earned = limits.REPLAY_SECONDS + entries * limits.REPLAY_SECONDS_AN_ENTRY
    if spent > (allowed := min(earned, limits.LONGEST_REPLAY_SECONDS)):
        cause = f"the replay is too much work: over {allowed:.0f} s for {entries} entries"
        raise RefusalError(413, cause)
    return False


def is_human_pace(clocks: Sequence[int]) -> bool:
    """Judges each burst too, or one long pause would excuse a hundred moves at once."""
    times = [0, *clocks]
    bursts = zip(times, times[limits.BURST_MOVES :], strict=False)
    is_steady = all(end - start >= limits.FASTEST_BURST_MS for start, end in bursts)
    return is_steady and times[-1] >= len(clocks) * limits.FASTEST_MOVE_MS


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
