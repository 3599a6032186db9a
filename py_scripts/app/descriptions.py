"""How a game describes itself to the screens that all games share. Texts are in English."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from godot import Color, Image

from py_scripts.app.words import tr
from py_scripts.core.daily import day_of
from py_scripts.core.text import phrase


class About(NamedTuple):
    """A game's card on the home screen. Its picture is scenes/GAME/card.webp."""

    title: str
    blurb: str
    accent: Color
    mode_name: Callable[[str], str]  # a mode as the player reads it, translated


def about(game: str) -> About:
    found: About = import_module(f"py_scripts.{game}.about").ABOUT
    return found


def mode_name(game: str, mode: str) -> str:
    return f"{tr('Daily')} {day_of(mode)}" if day_of(mode) else about(game).mode_name(mode)


class Action(NamedTuple):
    """A button, under the board or in a dialog."""

    name: str  # the node's name
    label: str
    icon: str  # a file's name in assets/icons
    run: Callable[[], object] | None = None
    is_enabled: bool = True
    is_on: bool = False
    badge: str = ""
    keeps_dialog: bool = False


class Stat(NamedTuple):
    """A figure above the board."""

    label: str
    value: str
    icon: str = ""
    color: Color | None = None
    is_lit: bool = False


class Verdict(NamedTuple):
    """The dialog for a round that has ended or is stuck. Its texts are already translated."""

    title: str
    text: str = ""
    stars: int | None = None
    main: Action | None = None  # a finished round's is "Play again" if none is given
    others: Sequence[Action] = ()
    delay: float = 0.9  # lets the last move be seen
    again: str = phrase("Play again")


class Picker(NamedTuple):
    """A row of the New game dialog. Each label stands for some options, as `key=value ...`."""

    title: str
    choices: Mapping[str, str]
    only_with: str = ""  # hidden unless this `key=value` is chosen


class LevelCard(NamedTuple):
    number: int
    name: str
    group: str
    stars: int
    note: str
    picture: Callable[[], Image]  # called only for the group that is showing


class Page(NamedTuple):
    """A page of the how-to-play: a real round, and moves that a drawn finger makes in it.

    With `answers`, the player is to find one of them instead.
    """

    title: str
    text: str
    position: str  # empty for the round that the options deal
    moves: Sequence[str] = ()
    options: str = ""
    answers: Sequence[str] = ()
    praise: str = ""
    retry: str = ""
