"""The settings, each with its key in the profile and its default."""

from typing import Generic, NamedTuple

from py_scripts.core import library
from py_scripts.core.profile import P


class Setting(NamedTuple, Generic[P]):
    key: str
    default: P


MUSIC = Setting("music", 70)
EFFECTS = Setting("effects", 90)
VIBRATION = Setting("vibration", True)
REDUCED_MOTION = Setting("reduced-motion", False)
LARGER_TEXT = Setting("larger-text", False)
LANGUAGE = Setting("language", "")  # empty to follow the system
HELP_EXPLAINED = Setting("help-explained", False)
NAME_IN_LINKS = Setting("name-in-links", "")
MATCH_SIZE = Setting("match-size", "5x5")
SERVER = Setting(library.SERVER, "")
RANKS_GROUP = Setting("ranks-group", 0)  # 0 for everyone


def how_to_seen(game: str, only_with: str = "") -> Setting[bool]:
    """`only_with` names the pages of one mode, as `key=value`."""
    return Setting(f"{game}/how-to-seen {only_with}".strip(), False)


def skin(game: str) -> Setting[str]:
    return Setting(f"{game}/skin", "")


def last_played(game: str) -> Setting[str]:
    """`ordinary` for free play, or `journey`. Home offers that one first."""
    return Setting(f"{game}/last-played", "")
