"""The Godot editor: $GODOT, then PATH, else a copy of our own."""

import os
import shutil
from pathlib import Path

from tools.paths import CACHE, TOOLCHAIN
from tools.shell import ToolError, run
from tools.steps import empty_folder, step
from tools.toolchain import bootstrap, debian, pins
from tools.toolchain.hosts import host

RELEASES = "https://github.com/godotengine/godot/releases/download"
FOLDER = TOOLCHAIN / "godot"
OWN_COPY = FOLDER / host().editor


def editor() -> Path:
    series = pins.version("godot").rsplit(".", 1)[0]
    if chosen := os.environ.get("GODOT"):
        program = shutil.which(chosen)
        if not program or not _is_of(series, Path(program)):
            raise ToolError(f"$GODOT is {chosen}, which is not a Godot {series} editor.")
        return Path(program).absolute()
    for program in map(shutil.which, ("godot", "godot4")):
        if program and _is_of(series, Path(program)):
            return Path(program).absolute()

    def fetch() -> None:
        (_unpack_debian if debian.is_host() else unpack_official)(empty_folder(FOLDER))
        if not _is_of(series, OWN_COPY):
            raise ToolError(f"the Godot on offer is not {series}: install {series} and set $GODOT.")

    step("godot", f"Fetching Godot {series} (about a minute)", fetch, key=series, makes=[OWN_COPY])
    return OWN_COPY


def version_of(program: Path) -> str:
    """Such as 4.6.3, or 4.6 for the first of a series."""
    last_line = run([program, "--version"]).strip().rpartition("\n")[2]
    return ".".join(part for part in last_line.split(".")[:3] if part.isdigit())


def _is_of(series: str, program: Path) -> bool:
    try:
        return f"{version_of(program)}.".startswith(f"{series}.")
    except (ToolError, OSError):
        return False


def download_official(version: str, ending: str) -> Path:
    from tools.toolchain.download import download_listed  # urllib would slow every start

    name = f"Godot_v{version}-stable_{ending}"
    return download_listed(f"{RELEASES}/{version}-stable", name, CACHE / "godot")


def unpack_official(folder: Path) -> None:
    system = host()
    shutil.unpack_archive(download_official(pins.version("godot"), system.editor_download), folder)
    (folder / system.editor).parent.mkdir(parents=True, exist_ok=True)
    for pattern, name in system.renamed.items():
        next(folder.glob(pattern)).rename(folder / name)
    (folder / system.editor).chmod(0o755)


def _unpack_debian(root: Path) -> None:
    """Debian testing's editor and Linux templates, pointed at testing's own libraries."""
    programs = ["godot", "godot-template-debug", "godot-template-release"]
    debian.Suite("forky").unpack(programs, root)
    patchelf = bootstrap.packages() / "bin" / "patchelf"
    loader = next(root.glob("usr/lib/*-linux-gnu/ld-linux*.so.*"))
    libraries = loader.parent
    pulse = next(libraries.glob("pulseaudio/libpulsecommon-*.so"))
    for name in programs:
        program = root / "usr" / "bin" / name
        run([patchelf, "--set-interpreter", loader, program])
        run([patchelf, "--force-rpath", "--set-rpath", f"{libraries}:{pulse.parent}", program])
        run([patchelf, "--add-needed", pulse.name, program])
