"""What the Android, iOS and macOS exports share."""

import os
import re
import shutil
from abc import abstractmethod
from pathlib import Path
from typing import ClassVar

from tools.export.phone_artwork import ARTWORK
from tools.export.target import Target
from tools.paths import ROOT
from tools.shell import ToolError
from tools.toolchain import device_python, pins

APP_ID = "games.quintet.app"


def app_id() -> str:
    """Only what both stores take: Android refuses hyphens, and Apple underscores."""
    chosen = os.environ.get("QUINTET_APP_ID") or APP_ID
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*(\.[A-Za-z][A-Za-z0-9]*)+", chosen):
        raise ToolError(f"$QUINTET_APP_ID is {chosen!r}, not letters and digits like {APP_ID}.")
    return chosen


def build_number() -> int:
    """A store wants it to rise with every release: 1.2.3 is 10203."""
    major, minor, patch = map(int, pins.project_version().split("."))
    return major * 10_000 + minor * 100 + patch


class Device(Target):
    """CPython is built from source and linked into the extension."""

    architectures: ClassVar[tuple[str, ...]]

    @abstractmethod
    def python_for(self, arch: str) -> Path: ...

    def python_prefix(self) -> Path:
        return self.python_for(self.architectures[0])

    def standard_library(self) -> Path:
        return device_python.source() / "Lib"

    def python_licence(self) -> Path:
        return device_python.source() / "LICENSE"

    def libraries(self) -> Path:
        return device_python.FOLDER / f"extension-{self.platform}" / "bin"

    def build_extension(self) -> None:
        for arch in self.architectures:
            self.compile(arch, self.python_for(arch), f"output={self.libraries().parent}")

    def prepare(self, stage: Path) -> None:
        """An app is installed without the folder around it, so the licences go in its pack."""
        self.write_licences(stage, stage / "assets" / "licences")
        artwork = stage / ARTWORK.relative_to(ROOT)
        shutil.copytree(ARTWORK, artwork)
        (artwork / ".gdignore").touch()  # the exporter reads it, and the game does not

    def finish(self, release: Path) -> None:
        """Godot's export is complete."""
