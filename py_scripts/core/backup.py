"""All of a library as one file. Taking one in adds to what is there, and overwrites no round."""

import json
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from py_scripts.core.daily import day_of
from py_scripts.core.document import of_type, parse_document
from py_scripts.core.library import FILE_NAME, IMPORTED, Library, file_of, parse_file_name
from py_scripts.core.profile import Profile
from py_scripts.core.round import AnyRound
from py_scripts.core.save import NewerVersionError, parse_save
from py_scripts.core.store import UnwritableError
from py_scripts.core.text import Cause, InputError, quoted, stored
from py_scripts.games import NAMES

FORMAT = 1
KIND = "quintet-profile"
LONGEST_BACKUP = 32_000_000
MOST_ROUNDS = 50_000


class LeftOut(NamedTuple):
    """The parts of a file that an import could not open."""

    damaged: list[str]
    newer: list[str]  # these are kept, and open after an update


def backup_of(library: Library) -> str:
    """Rounds from a newer release go in as they are, even those that were set aside."""
    store, rounds = library.store, {}
    for name in library.round_files():
        text = store.peek(name, sound_text)
        if text and not is_unplayed_daily(name, text):
            rounds[name] = text

    def add_beside(name: str, text: str) -> bool:
        game = parse_file_name(name)[0]
        spares = (file_of(game, f"{IMPORTED}-{number}") for number in count(1))
        if rounds.setdefault(name, text) != text:
            rounds[next(spare for spare in spares if spare not in rounds)] = text
        return False  # the library has yet to take it back

    for name in library.round_files_set_aside():
        store.reclaim(name, sound_text, partial(add_beside, name))
    return json.dumps({KIND: FORMAT, "profile": str(library.profile), "rounds": rounds}, indent=1)


def sound_text(text: str) -> str:
    """A save whose checksum holds, in this release's format or a later one."""
    try:
        return str(parse_save(text))
    except NewerVersionError:
        return text.strip()


def is_unplayed_daily(name: str, text: str) -> bool:
    try:
        return bool(day_of(parse_file_name(name)[1])) and not parse_save(text).log
    except NewerVersionError:
        return False


def take_in(library: Library, text: str, load_round: Callable[[str], AnyRound]) -> LeftOut:
    """Takes all that is sound. It reads the whole file before it changes anything."""
    is_other_kind = text.lstrip("\ufeff \t\r\n")[:1] not in ("", "{", "[")
    document = {} if is_other_kind else parse_document(text, Cause("the file"), LONGEST_BACKUP)
    if KIND not in document:
        raise InputError("this is not a Quintet profile")
    if of_type(document[KIND], int, stored("the format")) > FORMAT:
        raise NewerVersionError("this profile is from a newer Quintet")
    saves = of_type(document.get("rounds"), dict, stored("the rounds"))
    if len(saves) > MOST_ROUNDS:
        raise InputError("a profile has at most {most} rounds", most=MOST_ROUNDS)
    left_out = LeftOut([], [])
    rounds = sound_rounds(saves, load_round, left_out)
    try:
        profile = Profile.parse(of_type(document.get("profile"), str, Cause("the profile")))
    except InputError as error:
        if not rounds or isinstance(error, NewerVersionError):
            raise
        profile = Profile("")
        left_out.damaged.append("profile")
    # The finished ones first, so that they can tell which of the others are over.
    rounds.sort(key=lambda each: not each[1].is_over)
    is_written = (
        library.add_profile(profile)
        and all(library.add_round(played, slot) for slot, played in rounds)
        and all(library.store.write_aside(name, saves[name]) for name in left_out.newer)
    )
    library.restore_results(load_round)
    if not is_written:
        raise UnwritableError
    return left_out


def sound_rounds(
    saves: dict[str, object], load_round: Callable[[str], AnyRound], left_out: LeftOut
) -> list[tuple[str, AnyRound]]:
    """Damage costs one round. A name that no damage explains refuses the file, as forged."""
    rounds = []
    for name, save in saves.items():
        try:
            rounds.append(checked(name, save, load_round))
        except InputError:
            if ".." in name.split("/") or is_of_another_game(name, save):
                raise
            (left_out.newer if is_newer(name, save) else left_out.damaged).append(name)
    return rounds


def is_of_another_game(name: str, save: object) -> bool:
    folder = name.partition("/")[0]
    try:
        return folder in NAMES and parse_save(str(save)).game != folder
    except InputError:
        return False


def is_newer(name: str, save: object) -> bool:
    """It doesn't open though its checksum holds: it has a later format, game, rule or option."""
    try:
        return bool(FILE_NAME.fullmatch(name) and sound_text(of_type(save, str, stored("a save"))))
    except InputError:
        return False


def checked(name: str, save: object, load_round: Callable[[str], AnyRound]) -> tuple[str, AnyRound]:
    try:
        game, slot = parse_file_name(name)
        played = load_round(of_type(save, str, stored("a save")))
        if played.game.name != game:
            raise InputError("it holds a round of {game}", game=played.game.name)
    except InputError as error:
        raise type(error)(
            Cause("the round {text}: {error}", text=quoted(name), error=error)
        ) from error
    return slot, played
