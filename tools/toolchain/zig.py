"""Zig as a C compiler. It links for any processor and any glibc, whatever this machine has."""

import shlex
from pathlib import Path

from tools.paths import CACHE, TOOLCHAIN
from tools.shell import Environment
from tools.steps import step
from tools.toolchain.python import PREFIX, python

OLDEST_GLIBC = "2.28"  # as for Godot's official templates


def program() -> Path:
    python("zig")
    return next(PREFIX.glob("lib/python*/site-packages/ziglang/zig"))


def environment() -> Environment:
    return {f"ZIG_{kind}_CACHE_DIR": str(CACHE / "zig") for kind in ("LOCAL", "GLOBAL")}


def linux_compiler(processor: str) -> Path:
    """A script, since a build takes its compiler as one word."""
    target = f"{processor}-linux-gnu.{OLDEST_GLIBC}"
    script = TOOLCHAIN / "zig" / f"{target}-cc"
    text = f'#!/bin/sh\nexec {shlex.quote(str(program()))} cc -target {target} "$@"\n'

    def write() -> None:
        script.parent.mkdir(exist_ok=True)
        script.write_text(text, encoding="utf-8")
        script.chmod(0o755)

    step(f"zig-{target}", f"Setting up zig for {target}", write, key=text, makes=[script])
    return script
