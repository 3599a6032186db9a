"""Linux: a folder that carries its own CPython, and the same as an archive."""

import platform as host
import shutil
import tarfile
from pathlib import Path

from tools.export.target import Target
from tools.shell import ToolError, require, run
from tools.toolchain import bootstrap, python

# On the web and on Windows these are part of CPython itself. Here each is a file.
NATIVE_MODULES = """
    _bisect _contextvars _datetime _heapq _json _opcode _random _sha2 _struct array binascii math
"""


class Linux(Target):
    platform = "linux"
    program = "quintet"

    @staticmethod
    def check_tools() -> None:
        if (host.system(), host.machine()) != ("Linux", "x86_64"):
            raise ToolError("the Linux export is built on x86-64 Linux.")
        require("strip", "a C compiler (build-essential on Debian)")

    def python_prefix(self) -> Path:
        return python.PREFIX

    def python_licence(self) -> Path:
        return self.standard_library() / "LICENSE.txt"

    def build_extension(self) -> None:
        """The editor's own build serves."""

    def finish(self, release: Path) -> None:
        modules = release / "lib-dynload"
        modules.mkdir()
        shutil.copy(self.python_prefix() / "lib" / "libz.so.1", modules)  # for binascii
        for name in NATIVE_MODULES.split():
            shutil.copy(next(self.standard_library().glob(f"lib-dynload/{name}.*.so")), modules)
        run(["strip", "--strip-unneeded", *release.rglob("*.so*")])
        # As built, they would look for libraries two folders up, outside the release.
        run(
            [
                bootstrap.packages() / "bin" / "patchelf",
                "--set-rpath",
                "$ORIGIN",
                *modules.iterdir(),
            ]
        )

    def archive(self, release: Path) -> Path:
        file = release.with_name("quintet-linux.tar.gz")
        with tarfile.open(file, "w:gz", compresslevel=6) as archive:
            archive.add(release, "quintet", filter=_without_owner)
        return file


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
