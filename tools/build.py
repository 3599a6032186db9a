"""Makes the checkout ready to run: SCons, then Godot's import. Each runs only when it must."""

import os
from pathlib import Path

from tools.paths import ADDON, ROOT, WORK
from tools.shell import Command, Environment, require, run
from tools.steps import fingerprint, locked, step
from tools.toolchain.godot import editor
from tools.toolchain.hosts import host
from tools.toolchain.python import python

SOUNDS = ROOT / "assets" / "sounds"
STUBS = ADDON / "build" / "stubs"
IMPORTED_KINDS = {".svg", ".png", ".webp", ".jpg", ".ttf", ".otf", ".ogg", ".wav", ".glb", ".obj"}


def ready_editor() -> Path:
    """The Godot editor, with the project built and imported."""
    godot = build()
    step(
        "import",
        "Importing the assets",
        lambda: run([godot, "--headless", "--path", ROOT, "--import"]),
        key=fingerprint([godot, *imported_files()]),
        makes=[ROOT / ".godot" / "imported"],
        folder=WORK,
    )
    return godot


def build() -> Path:
    """Builds the extension and its stubs, and renders the sounds. Returns the editor."""
    if not STUBS.exists():
        require(os.environ.get("CC", host().compiler), host().compiler_package)
    godot, interpreter = editor(), python("build")
    step(
        "build",
        "Building the extension and the sounds",
        lambda: scons(f"godot={godot}"),
        key=fingerprint([godot, interpreter, *sources()]),
        makes=[STUBS, ADDON / "bin", ROOT / ".godot" / "extension_list.cfg", *_sound_outputs()],
        folder=WORK,
    )
    return godot


def scons(*arguments: str, env: Environment | None = None) -> None:
    command: Command = [
        python("build"),
        "-m",
        "SCons",
        "-Q",
        f"-j{os.cpu_count() or 1}",
        *arguments,
    ]
    with locked("scons", WORK):  # all platforms share one record of what is built
        run(command, env=env)


def sources() -> list[Path]:
    return [
        ROOT / "SConstruct",
        ADDON / "SConscript",
        *(file for folder in ("godot", "src", "tools") for file in (ADDON / folder).glob("*")),
        *ROOT.glob("py_scripts/synth/**/*.py"),
        *ROOT.glob("py_scripts/*/sounds*.py"),
    ]


def _sound_outputs() -> list[Path]:
    return [SOUNDS / file.parent.name / ".rendered" for file in ROOT.glob("py_scripts/*/sounds.py")]


def imported_files() -> list[Path]:
    files = [*ROOT.glob("assets/**/*"), *ROOT.glob("scenes/**/*")]
    return [file for file in files if file.suffix in IMPORTED_KINDS]
