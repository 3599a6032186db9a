"""Running other programs, and telling the user how it goes. All messages go to stderr."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from tools.paths import ROOT

Command = Sequence[str | Path]
Environment = Mapping[str, str]

HEARTBEAT_SECONDS = 15
LINES_SHOWN_ON_FAILURE = 40


class ToolError(Exception):
    """Something that the user can put right. The message says what."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def require(program: str, package: str) -> Path:
    if found := shutil.which(program):
        return Path(found)
    raise ToolError(f"{program} was not found: install {package}.")


def run(command: Command, *, cwd: Path = ROOT, env: Environment | None = None) -> str:
    """Returns what the program printed, which the user sees only if it fails."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        output = _wait_for(process)
    if process.returncode != 0:
        name = " ".join(Path(word).name for word in command[:3])
        tail = "\n".join(output.splitlines()[-LINES_SHOWN_ON_FAILURE:])
        raise ToolError(f"`{name} ...` failed with status {process.returncode}:\n{tail}")
    return output


def _wait_for(process: "subprocess.Popen[str]") -> str:
    waited = 0
    while True:
        try:
            return process.communicate(timeout=HEARTBEAT_SECONDS)[0]
        except subprocess.TimeoutExpired:
            waited += HEARTBEAT_SECONDS
            say(f"  still working ({waited // 60}:{waited % 60:02})")


def hand_over(command: Command) -> NoReturn:
    """Becomes the program, so that signals and the exit status are its own."""
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(command[0], [str(word) for word in command])


def require_display() -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        raise ToolError("there is no display: start this from a desktop, or under xvfb-run.")
