"""The list of games. Each is imported when it is first needed."""

from importlib import import_module

from py_scripts.core.codes import parse_code
from py_scripts.core.game import AnyGame
from py_scripts.core.host import AnyHost, Host
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import parse_save
from py_scripts.core.text import InputError, quoted

NAMES = ("dots", "tentrix", "boa", "merge", "mahjong")


def find_game(name: str) -> AnyGame:
    if name not in NAMES:
        raise InputError(f"unknown game {quoted(name)}; the games are {', '.join(NAMES)}")
    game: AnyGame = import_module(f"py_scripts.{name}.game").GAME
    return game


def find_host(name: str) -> type[AnyHost]:
    """The `HOST` of the game's `host.py`, if it has one."""
    module = f"py_scripts.{name}.host"
    try:
        host: type[AnyHost] = import_module(module).HOST
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return Host
    return host


def load_round(text: str) -> AnyRound:
    save = parse_save(text)
    return Round.load(find_game(save.game), save)


def round_from_code(text: str) -> AnyRound:
    shared = parse_code(text)
    return Round.shared(find_game(shared.game), shared.rules, shared.options, shared.log)
