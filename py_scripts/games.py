"""The list of games. Each is imported when it is first needed."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec

from py_scripts.core.awards import Award
from py_scripts.core.codes import parse_code
from py_scripts.core.game import AnyGame
from py_scripts.core.host import AnyHost, Host, Table
from py_scripts.core.remote import Remote
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.search import T
from py_scripts.core.text import InputError, quoted

NAMES = ("dots", "tentrix", "boa", "merge", "mahjong")


def find_game(name: str) -> AnyGame:
    if name not in NAMES:
        raise InputError(
            "unknown game {text}; the games are {known}", text=quoted(name), known=", ".join(NAMES)
        )
    game: AnyGame = import_module(f"py_scripts.{name}.game").GAME
    return game


@cache
def puzzle_games() -> tuple[str, ...]:
    """Those with a `puzzles.py`, and so with a journey and a daily challenge."""
    return tuple(name for name in NAMES if find_spec(f"py_scripts.{name}.puzzles"))


def find_host(name: str) -> type[AnyHost]:
    """The `HOST` of the game's `host.py`, if it has one."""
    return _optional(name, "host", Host)


def host_against(name: str, remote: Remote) -> Callable[[Table], AnyHost]:
    """The `FRIEND` of the game's `friend.py`, which seats a player on another device."""
    return partial(import_module(f"py_scripts.{name}.friend").FRIEND, remote=remote)


def find_awards(name: str) -> Sequence[Award]:
    """The `AWARDS` of the game's `awards.py`, if it has one."""
    return _optional(name, "awards", ())


def _optional(game: str, part: str, default: T) -> T:
    module = f"py_scripts.{game}.{part}"
    try:
        found: T = getattr(import_module(module), part.upper())
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return default
    return found


def load_round(text: str) -> AnyRound:
    save = parse_save(text)
    return Round.load(find_game(save.game), save)


def round_from_code(text: str) -> AnyRound:
    shared = parse_code(text)
    return Round.shared(find_game(shared.game), shared.rules, shared.options, shared.log)
