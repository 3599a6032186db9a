"""Pictures that a test took outside the engine."""

import os
import shutil
from pathlib import Path


def keep(file):
    """Copies it to $QUINTET_SHOTS, if that is set."""
    if folder := os.environ.get("QUINTET_SHOTS"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder)
    return file
