"""`run.py test`: the linters, the type checker and the tests."""

import os
import subprocess
import sys

from tools.build import build
from tools.paths import ROOT
from tools.shell import hand_over, say
from tools.toolchain.python import python

PYTEST = ["-m", "pytest", "-rsfE"]
CHECKS = {
    "ruff": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
    "pytest": [*PYTEST, "--numprocesses=logical", "--maxprocesses=4", "--durations=10"],
}


def main() -> int:
    interpreter = python("build", "test")
    os.chdir(ROOT)
    if arguments := sys.argv[1:]:
        hand_over([interpreter, *PYTEST, *arguments])
    build()  # mypy needs the generated stubs
    failed = []
    for name, arguments in CHECKS.items():
        say(f"== {name}")
        if subprocess.call([interpreter, *arguments]) != 0:
            failed.append(name)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0
