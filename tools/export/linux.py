"""Linux: a folder that carries its own CPython, and the same as an archive."""

import platform as host
import re
import shutil
import tarfile
from pathlib import Path

from tools.export.linux_bundle import FILES, bundle, patchelf
from tools.export.target import Target
from tools.paths import ADDON, ROOT, WORK
from tools.shell import Environment, ToolError, require, run
from tools.toolchain import python, zig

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

    def libraries(self) -> Path:
        return WORK / "extension-linux" / "bin"

    def compiler_environment(self) -> Environment:
        return zig.environment()

    def build_extension(self) -> None:
        """The editor's own build needs this machine's glibc, and names its CPython's folder."""
        options = [f"cc={zig.linux_compiler(self.arch)}", "flags=-g0", "home="]
        self.compile(self.arch, self.python_prefix(), *options, f"output={self.libraries().parent}")
        _forget_prefix(next(self.libraries().glob("libpython*")), self.python_prefix())

    def prepare(self, stage: Path) -> None:
        """Both builds have one name, and the editor that exports can start only its own."""
        for library in self.libraries().iterdir():
            shutil.copy(ADDON / "bin" / library.name, stage / ADDON.relative_to(ROOT) / "bin")

    def finish(self, release: Path) -> None:
        shutil.copytree(self.libraries(), release, dirs_exist_ok=True)
        modules = release / "lib-dynload"
        modules.mkdir()
        shutil.copy(self.python_prefix() / "lib" / "libz.so.1", modules)  # for binascii
        for name in NATIVE_MODULES.split():
            shutil.copy(next(self.standard_library().glob(f"lib-dynload/{name}.*.so")), modules)
        run(["strip", "--strip-unneeded", *release.rglob("*.so*")])
        # As built, they would look for libraries two folders up, outside the release.
        patchelf("--set-rpath", "$ORIGIN", *modules.iterdir())
        if self.template.system:
            bundle(release / self.program, self.template.system)
        shutil.copy(ROOT / "assets" / "icon.svg", release / "quintet.svg")
        shutil.copy(FILES / "quintet.desktop", release)
        shutil.copy(FILES / "add-to-menu.sh", release)

    def archive(self, release: Path) -> Path:
        file = release.with_name("quintet-linux.tar.gz")
        with tarfile.open(file, "w:gz", compresslevel=6) as archive:
            archive.add(release, "quintet", filter=_without_owner)
        return file


def _forget_prefix(library: Path, prefix: Path) -> None:
    """Installing wrote the prefix into CPython's strings, as defaults that we never use."""
    pattern = re.escape(bytes(prefix)) + b"[^\0]*"

    def shortened(found: re.Match[bytes]) -> bytes:
        return found[0].replace(bytes(prefix), b"/usr").ljust(len(found[0]), b"\0")

    library.write_bytes(re.sub(pattern, shortened, library.read_bytes()))


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
