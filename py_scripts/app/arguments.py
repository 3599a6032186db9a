"""The command line after `--`: [GAME] [--seed N] [--self-test] [--screenshot FILE] [--probe]."""

from collections.abc import Sequence
from typing import NamedTuple

from py_scripts.core.options import SEED
from py_scripts.core.text import InputError, quoted
from py_scripts.games import NAMES


class Arguments(NamedTuple):
    game: str = ""
    seed: int | None = None
    self_test: bool = False
    screenshot: str = ""
    probe: bool = False


def parse_arguments(given: Sequence[str]) -> Arguments:
    found, rest = Arguments(), iter(given)
    for argument in rest:
        flag, _, value = argument.partition("=")
        if flag in ("--seed", "--screenshot") and not (value := value or next(rest, "")):
            raise InputError(f"{flag} needs a value")
        if flag == "--seed":
            found = found._replace(seed=SEED.parse("the seed", value))
        elif flag == "--screenshot":
            found = found._replace(screenshot=value)
        elif argument == "--self-test":
            found = found._replace(self_test=True)
        elif argument == "--probe":
            found = found._replace(probe=True)
        elif argument.lower() in NAMES and not found.game:
            found = found._replace(game=argument.lower())
        else:
            games = ", ".join(NAMES)
            raise InputError(f"unexpected argument {quoted(argument)}; the games are {games}")
    return found
