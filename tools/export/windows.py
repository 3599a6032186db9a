"""Windows: cross-built with MinGW, as a folder and a zip."""

import shutil
import sys
import zipfile
from pathlib import Path

from tools.export.target import Target
from tools.shell import require
from tools.toolchain.target_python import windows_python

NEEDED_BY_PYTHON = ("vcruntime140.dll", "zlib.dll")


class Windows(Target):
    platform = "windows"
    program = "quintet.exe"

    @staticmethod
    def check_tools() -> None:
        compiler = "gcc" if sys.platform == "win32" else "x86_64-w64-mingw32-gcc"
        require(compiler, "MinGW-w64 (gcc-mingw-w64-x86-64-posix on Debian)")

    def python_prefix(self) -> Path:
        return windows_python()

    def standard_library(self) -> Path:
        return self.python_prefix() / "Lib"

    def python_licence(self) -> Path:
        return self.python_prefix() / "LICENSE_PYTHON.txt"

    def finish(self, release: Path) -> None:
        for name in NEEDED_BY_PYTHON:
            shutil.copy(self.python_prefix() / name, release)

    def archive(self, release: Path) -> Path:
        file = release.with_name("quintet-windows.zip")
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for entry in sorted(release.rglob("*")):
                archive.write(entry, "quintet" / entry.relative_to(release))
        return file
