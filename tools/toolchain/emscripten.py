"""Emscripten. It promises no stable ABI, so everything for the web is built with one version."""

import os
import shutil
import sys
from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.shell import Environment, require, run
from tools.steps import empty_folder, step
from tools.toolchain import conda

CONDA_VERSION = "4.0.9"  # the newest on conda-forge, which our own web template is built with
EMSDK = "https://github.com/emscripten-core/emsdk.git"

# conda-forge pairs Emscripten with a Binaryen that rejects two of the flags that emcc passes.
BINARYEN_WRAPPER = """#!/bin/sh
for word; do
    shift
    case $word in
    --enable-bulk-memory-opt | --enable-call-indirect-overlong) ;;
    *) set -- "$@" "$word" ;;
    esac
done
exec "$0.real" "$@"
"""


def emscripten(version: str) -> Environment:
    """The environment in which `emcc` is this version."""
    if shutil.which("emcc") and run(["emcc", "-dumpversion"]).strip().split("-")[0] == version:
        return {}
    folder = TOOLCHAIN / f"emscripten-{version}"
    install, programs = (
        (_install_from_conda, folder / "bin")
        if version == CONDA_VERSION
        else (_install_with_emsdk, folder / "upstream" / "emscripten")
    )
    step(
        folder.name,
        f"Fetching Emscripten {version} (about a minute, 2 GB on disk)",
        lambda: install(folder, version),
        key=version,
        makes=[programs / "emcc"],
    )
    return {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}


def _install_from_conda(folder: Path, version: str) -> None:
    conda.install(folder, [f"emscripten={version}"])
    for name in ("wasm-opt", "wasm-metadce", "wasm-emscripten-finalize"):
        program = folder / "bin" / name
        program.rename(f"{program}.real")
        program.write_text(BINARYEN_WRAPPER)
        program.chmod(0o755)


def _install_with_emsdk(folder: Path, version: str) -> None:
    git = require("git", "git")
    run([git, "clone", "--depth=1", f"--branch={version}", EMSDK, empty_folder(folder)])
    for action in ("install", "activate"):
        run([sys.executable, folder / "emsdk.py", action, version])
