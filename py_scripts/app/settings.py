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
SERVER = Setting(library.SERVER, "")


def how_to_seen(game: str) -> Setting[bool]:
    return Setting(f"{game}/how-to-seen", False)
