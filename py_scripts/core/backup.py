"""All of a library as one file. Taking one in adds to what is there, and overwrites no round."""

import json
from collections.abc import Callable

from py_scripts.core.document import of_type, parse_document
from py_scripts.core.library import Library, parse_file_name
from py_scripts.core.profile import Profile
from py_scripts.core.round import AnyRound
from py_scripts.core.save import NewerVersionError, parse_save
from py_scripts.core.text import InputError, quoted

FORMAT = 1
KIND = "quintet-profile"
LONGEST_BACKUP = 32_000_000
MOST_ROUNDS = 5_000


def backup_of(library: Library) -> str:
    store = library.store
    saves = {name: store.read(name, parse_save) for name in library.round_files()}
    rounds = {name: str(save) for name, save in saves.items() if save}
    return json.dumps({KIND: FORMAT, "profile": str(library.profile), "rounds": rounds}, indent=1)


def take_in(library: Library, text: str, load_round: Callable[[str], AnyRound]) -> None:
    """Checks the whole file before it changes anything."""
    document = parse_document(text, "the file", LONGEST_BACKUP)
    if KIND not in document:
        raise InputError("this is not a Quintet profile")
    if of_type(document[KIND], int, "the format") > FORMAT:
        raise NewerVersionError("this profile is from a newer Quintet")
    profile = Profile.parse(of_type(document.get("profile"), str, "the profile"))
    saves = of_type(document.get("rounds"), dict, "the rounds")
    if len(saves) > MOST_ROUNDS:
        raise InputError(f"a profile has at most {MOST_ROUNDS} rounds")
    rounds = [checked(name, save, load_round) for name, save in saves.items()]
    library.add_profile(profile)
    # The finished ones first, so that they can tell which of the others are over.
    for slot, played in sorted(rounds, key=lambda each: not each[1].is_over):
        library.add_round(played, slot)


def checked(name: str, save: object, load_round: Callable[[str], AnyRound]) -> tuple[str, AnyRound]:
    try:
        game, slot = parse_file_name(name)
        played = load_round(of_type(save, str, "a save"))
        if played.game.name != game:
            raise InputError(f"it holds a round of {played.game.name}")
    except InputError as error:
        raise type(error)(f"the round {quoted(name)}: {error}") from error
    return slot, played
