"""The few packages that the user's own Python runs to fetch everything else."""

import sys
from importlib.util import find_spec
from pathlib import Path

from tools.paths import CACHE, TOOLCHAIN
from tools.shell import Command, ToolError, run
from tools.steps import empty_folder, step
from tools.toolchain import debian, pins

FOLDER = TOOLCHAIN / "bootstrap"


def packages() -> Path:
    wanted = pins.requirements("bootstrap")

    def install() -> None:
        target = empty_folder(FOLDER)
        run([*_pip(), "install", "--cache-dir", CACHE / "pip", "--target", target, *wanted])

    step("bootstrap", "Fetching the installers", install, key=" ".join(wanted), makes=[FOLDER])
    return FOLDER


def _pip() -> Command:
    """Some systems ship Python without pip, and Debian without ensurepip too."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    ensurepip = find_spec("ensurepip")
    wheels = list(Path(ensurepip.origin or "").parent.rglob("pip-*.whl")) if ensurepip else []
    if not wheels and debian.is_host():
        unpacked = debian.Suite("trixie").unpack_alone("python3-pip-whl", TOOLCHAIN / "pip")
        wheels = list(unpacked.rglob("pip-*.whl"))
    if not wheels:
        raise ToolError("this Python has no pip: install python3-pip.")
    return [sys.executable, wheels[0] / "pip"]
