"""What set-up does differently on Linux, macOS and Windows."""

import os
import platform
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Host(NamedTuple):
    compiler: str
    compiler_package: str
    editor_download: str  # how the name of Godot's official archive ends
    editor: str  # where our own copy is, in its folder
    renamed: dict[str, str]  # the archive's files that hold the version in their names
    godot_data: Callable[[], Path]  # where an installed editor keeps its export templates


def _variable(name: str, in_home: str) -> Path:
    return Path(os.environ.get(name) or Path.home() / in_home)


def host() -> Host:
    system, machine = platform.system(), platform.machine()
    if system == "Darwin":
        return Host(
            compiler="cc",
            compiler_package="a C compiler (xcode-select --install)",
            editor_download="macos.universal.zip",
            editor="Godot.app/Contents/MacOS/Godot",
            renamed={},
            godot_data=lambda: Path.home() / "Library" / "Application Support" / "Godot",
        )
    if system == "Windows":
        return Host(
            compiler="gcc",
            compiler_package="MinGW-w64, with its gcc on PATH",
            editor_download="win64.exe.zip",
            editor="godot_console.exe",  # it prints to the terminal, and runs godot.exe
            renamed={"Godot_v*_console.exe": "godot_console.exe", "Godot_v*.exe": "godot.exe"},
            godot_data=lambda: _variable("APPDATA", "AppData/Roaming") / "Godot",
        )
    return Host(
        compiler="cc",
        compiler_package="a C compiler (build-essential on Debian)",
        editor_download=f"linux.{'arm64' if machine == 'aarch64' else machine}.zip",
        editor="usr/bin/godot",
        renamed={"Godot_v*": "usr/bin/godot"},
        godot_data=lambda: _variable("XDG_DATA_HOME", ".local/share") / "godot",
    )
