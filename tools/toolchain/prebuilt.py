"""A cache of what takes long to build. Everything works without it."""

import os
from pathlib import Path

from tools.paths import ROOT


def prebuilt(name: str) -> Path | None:
    folder = os.environ.get("QUINTET_PREBUILT") or ROOT.parent / "shared" / "toolchain" / "prebuilt"
    file = Path(folder, name).absolute()
    return file if file.is_file() else None
