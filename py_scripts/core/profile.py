"""The player's preferences and progress, as a JSON file. docs/formats.md describes it."""

from __future__ import annotations

import json
from typing import TypeVar, cast

from py_scripts.core.document import of_type, parse_document
from py_scripts.core.progress import Progress
from py_scripts.core.save import NewerVersionError

FORMAT = 1
LONGEST_PROFILE = 4_000_000

Preference = bool | int | str
P = TypeVar("P", bound=Preference)


class Profile:
    def __init__(self, device: str) -> None:
        self.device = device
        self.preferences: dict[str, Preference] = {}  # these stay on the device
        self.progress = Progress()

    def preference(self, key: str, default: P) -> P:
        value = self.preferences.get(key)
        return cast(P, value) if type(value) is type(default) else default

    def __str__(self) -> str:
        document = {
            "format": FORMAT,
            "device": self.device,
            "preferences": self.preferences,
            "progress": self.progress.to_json(),
        }
        return json.dumps(document, separators=(",", ":"))

    @staticmethod
    def parse(text: str) -> Profile:
        document = parse_document(text, "the profile", LONGEST_PROFILE)
        version = of_type(document.get("format"), int, "the profile's format")
        if version > FORMAT:
            raise NewerVersionError(f"the profile has format {version}, from a newer Quintet")
        profile = Profile(of_type(document.get("device"), str, "the device"))
        profile.preferences = of_type(document.get("preferences"), dict, "the preferences")
        profile.progress = Progress.from_json(document.get("progress"))
        return profile
