"""The game on a phone's processor: an export for arm64 Linux, which QEMU runs.

As on a phone, CPython is the static one with few modules, and is linked into the extension.
"""

import shutil
from pathlib import Path

from tools.build import ready_editor
from tools.export.device import Device
from tools.export.stage import QUINTET, Stage
from tools.export.target import Options
from tools.paths import TOOLCHAIN, WORK
from tools.shell import Command, Environment, require
from tools.steps import empty_folder, locked, step
from tools.toolchain import debian, device_python, pins, zig
from tools.toolchain.templates import Template

SYSTEM = TOOLCHAIN / "roots" / "godot-arm64"
TEMPLATE = SYSTEM / "usr/bin/godot-template-debug"  # the release one logs false errors
QEMU = TOOLCHAIN / "qemu" / "usr/bin/qemu-aarch64"


class Arm64Linux(Device):
    platform = "linux"
    program = "quintet"
    arch = "arm64"
    architectures = (arch,)

    @staticmethod
    def check_tools() -> None:
        require("make", "make")

    def python_for(self, arch: str) -> Path:
        return device_python.arm64_linux_python()

    def compiler_environment(self) -> Environment:
        return zig.environment()

    def libraries(self) -> Path:
        return WORK / "extension-linux-arm64" / "bin"

    def build_extension(self) -> None:
        options = [f"cc={zig.linux_compiler('aarch64')}", f"output={self.libraries().parent}"]
        self.compile(self.arch, self.python_prefix(), *options)

    def exports(self) -> dict[str, Options]:
        processor: Options = {"binary_format/architecture": self.arch}
        textures: Options = {"texture_format/etc2_astc": True, "texture_format/s3tc_bptc": False}
        return {self.program: super().exports()[self.program] | processor | textures}

    def finish(self, release: Path) -> None:
        (release / "libpython3.13.so.1.0").unlink()  # this machine's, which Godot takes for Linux


def export(folder: Path) -> Command:
    """Makes `folder`, and gives the command that starts the game in it."""
    Arm64Linux.check_tools()
    step(
        "godot-arm64",
        "Fetching Godot for arm64",
        _fetch_template,
        key=pins.version("godot"),
        makes=[TEMPLATE],
    )
    step(
        "qemu",
        "Fetching QEMU",
        lambda: debian.Suite("trixie").unpack_alone("qemu-user", QEMU.parents[2]),
        key="trixie",
        makes=[QEMU],
    )
    target = Arm64Linux(ready_editor(), Template(TEMPLATE))
    with locked("export-linux", WORK):
        target.build_extension()
        release = Stage(QUINTET, target).export()
        target.finish(release)
        shutil.move(release, folder)
    return [QEMU, "-L", SYSTEM, folder / target.program]


def _fetch_template() -> None:
    debian.Suite("forky", "arm64").unpack([TEMPLATE.name], empty_folder(SYSTEM))
    (SYSTEM / "lib").symlink_to("usr/lib")
