"""CPython with its headers and shared library, and the pinned packages."""

import sys
from pathlib import Path

from tools.paths import CACHE, TOOLCHAIN
from tools.shell import run
from tools.steps import fingerprint, locked, step
from tools.toolchain import conda, pins

PREFIX = TOOLCHAIN / "python"
PROGRAM = PREFIX / ("python.exe" if sys.platform == "win32" else "bin/python3")


def python(*groups: str) -> Path:
    """The interpreter, with these dependency groups of pyproject.toml installed."""
    version = pins.version("python")
    step(
        "python",
        f"Fetching CPython {version}",
        lambda: conda.install(PREFIX, [conda_spec(), "pip"]),
        key=version,
        makes=[PROGRAM],
    )
    for group in groups:
        _install(group)
    return PROGRAM


def _install(group: str) -> None:
    wanted = pins.requirements(group)

    def install() -> None:
        with locked("pip"):
            run([PROGRAM, "-I", "-m", "pip", "install", "--cache-dir", CACHE / "pip", *wanted])

    key = " ".join([fingerprint([PROGRAM]), *wanted])
    step(f"packages-{group}", f"Installing the {group} packages", install, key=key)


def conda_spec() -> str:
    """Names the usual build, since the free-threaded one has another ABI."""
    version = pins.version("python")
    return f"python {version}.* *_cp{version.replace('.', '')}"
