"""How a game describes itself to the screens that all games share. Texts are in English."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from godot import Color, Control, Image

from py_scripts.app.controls import KEYS
from py_scripts.app.words import figure, tr
from py_scripts.core.daily import options_of_mode
from py_scripts.core.options import Options
from py_scripts.core.progress import Progress
from py_scripts.core.round import HELPED, AnyRound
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
    """A mode or a record's name as the player reads it, translated."""
    if mode.endswith(HELPED):
        return tr("{mode}, with help", mode=mode_name(game, mode.removesuffix(HELPED)))
    kind, _, value = options_of_mode(mode).partition("=")
    if kind == "journey":
        return f"{tr('Journey')} {value}"
    if kind:
        return f"{tr('Daily') if kind == 'daily' else tr('Challenge')} {value}"
    return about(game).mode_name(mode)


def occasion(played: AnyRound) -> str:
    """What sets a round apart from an ordinary one, for under the game's title."""
    options = played.options
    if options.journey:
        return tr("Level {number}", number=options.journey)
    return tr("Practice") if played.is_practice else options.daily or options.challenge


def round_name(played: AnyRound) -> str:
    game = played.game.name
    score = tr("Score: {score}", score=figure(played.score))
    return f"{tr(about(game).title)} · {mode_name(game, played.mode)} · {score}"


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
    """The result card of a round that has ended or is stuck. Its texts are already translated."""

    title: str
    text: str = ""
    stars: int | None = None
    main: Action | None = None  # without one, a finished round offers Next level or Play again
    others: Sequence[Action] = ()
    delay: float = 0  # until the card shows, if not the scoreboard's `ending_seconds`
    again: str = phrase("Play again")
    counts_score: bool = True  # the card counts up the score of a finished round
    mood: str = ""  # won, lost or draw, if the card's colour is not the round's own
    extra: Callable[[], Control] | None = None  # makes something to show under the score


class Picker(NamedTuple):
    """A row of the New game dialog. Each label stands for some options, as `key=value ...`."""

    title: str
    choices: Mapping[str, str]
    only_with: str = ""  # hidden unless this `key=value` is chosen
    otherwise: str = ""  # the label that is on when no choice's options hold


class LevelCard(NamedTuple):
    number: int
    name: str
    group: str
    stars: int
    note: str
    picture: Callable[[], Image]  # called only for the group that is showing
    is_locked: bool = False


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
    only_with: str = ""  # left out unless the round in play has this `key=value`


class Menus(NamedTuple):
    """What the screens round a view need to know of its game."""

    pages: Sequence[Page] = ()
    pickers: Sequence[Picker] = ()
    level_cards: Callable[[Options, Progress], Sequence[LevelCard]] | None = None
    replay_seconds: float = 0.6  # from one move to the next
    has_restart_tool: bool = False  # else Restart is only in the pause menu
    levels_title: str = phrase("Levels")  # of the dialog with the level cards, and of its button
    level_option: str = "level"  # the option that a level card sets
    keys: str = KEYS  # the how-to-play adds this where there is a keyboard
