"""Checkers that are not Python packages."""

from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.steps import step
from tools.toolchain import conda, pins


def actionlint() -> Path:
    prefix, spec = TOOLCHAIN / "actionlint", f"actionlint =={pins.version('actionlint')}"
    program = prefix / "bin" / "actionlint"
    step(
        prefix.name,
        "Fetching actionlint",
        lambda: conda.install(prefix, [spec]),
        key=spec,
        makes=[program],
    )
    return program
