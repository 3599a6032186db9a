"""The player's preferences and progress, as a JSON file. docs/formats.md describes it."""

from __future__ import annotations

import json
from typing import Any, TypeVar, cast

from py_scripts.core.document import canonical, closed_off, joined, of_type, parse_document
from py_scripts.core.progress import PARTS, Progress
from py_scripts.core.save import NewerVersionError, checksum
from py_scripts.core.text import Cause, InputError, stored

FORMAT = 1
LONGEST_PROFILE = 4_000_000
KNOWN = ("format", "device", "folder", "preferences", "progress", "checksum")

Preference = bool | int | str
P = TypeVar("P", bound=Preference)


class Profile:
    def __init__(self, device: str) -> None:
        self.device = device
        self.folder = 0  # the `Store.identity` of the folder that `device` was chosen for
        self.preferences: dict[str, Preference] = {}  # these stay on the device
        self.progress = Progress()
        self.unknown: dict[str, Any] = {}  # the sections that a later release added

    def preference(self, key: str, default: P) -> P:
        value = self.preferences.get(key)
        return cast(P, value) if type(value) is type(default) else default

    def merge(self, other: Profile) -> None:
        """Takes all of `other` but its device and its preferences."""
        self.progress.merge(other.progress)
        self.unknown = joined(self.unknown, other.unknown)

    def __str__(self) -> str:
        document = {
            "format": FORMAT,
            "device": self.device,
            "folder": self.folder,
            "preferences": self.preferences,
            "progress": self.progress.to_json(),
            **self.unknown,
        }
        return json.dumps(document | {"checksum": checksum_of(document)}, separators=(",", ":"))

    @staticmethod
    def parse(text: str) -> Profile:
        document = parse_document(text, Cause("the profile"), LONGEST_PROFILE)
        profile = profile_from(document)
        if "checksum" in document and document["checksum"] != checksum_of(document):
            raise InputError("the profile is damaged: its checksum is wrong")
        return profile

    @staticmethod
    def salvage(text: str) -> Profile:
        """The preferences and the whole rows of a profile that was cut off."""
        document = parse_document(closed_off(text), Cause("the profile"), LONGEST_PROFILE)
        progress = of_type(document.get("progress", {}), dict, stored("the progress"))
        return profile_from(document | {"progress": {part: {} for part in PARTS} | progress})


def profile_from(document: dict[str, Any]) -> Profile:
    version = of_type(document.get("format"), int, stored("the profile's format"))
    if version > FORMAT:
        raise NewerVersionError(
            "the profile has format {version}, from a newer Quintet", version=version
        )
    profile = Profile(of_type(document.get("device"), str, stored("the device")))
    profile.folder = of_type(document.get("folder", 0), int, stored("the folder"))
    profile.preferences = of_type(document.get("preferences"), dict, stored("the preferences"))
    profile.progress = Progress.from_json(document.get("progress"))
    profile.unknown = {name: part for name, part in document.items() if name not in KNOWN}
    return profile


def checksum_of(document: dict[str, Any]) -> str:
    """Of the values and not the text, so that an editor's spacing and line ends do no harm."""
    parts = [document["progress"][part] for part in PARTS]
    return checksum(canonical([document["device"], document["preferences"], *parts]))
