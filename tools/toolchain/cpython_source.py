"""CPython as a static library, with the modules that a game needs built in."""

import shutil
from pathlib import Path

from tools.paths import CACHE
from tools.shell import run
from tools.steps import empty_folder
from tools.toolchain import debian
from tools.toolchain.download import download
from tools.toolchain.python import python

VERSION = "3.13.5"
SOURCE = f"https://www.python.org/ftp/python/{VERSION}/Python-{VERSION}.tar.xz"
SOURCE_SHA256 = "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640"
LIBRARIES = ["libpython3.13.a", "Modules/_hacl/libHacl_Hash_SHA2.a"]
LEFT_OUT = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _csv
    _ctypes _ctypes_test _decimal _elementtree _hashlib _lsprof _lzma _multibytecodec _pickle
    _socket _sqlite3 _ssl _uuid _zoneinfo cmath mmap pyexpat select unicodedata zlib
    xxlimited xxlimited_35 xxsubtype
"""


def fetch(folder: Path) -> None:
    if debian.is_host():
        suite = debian.Suite("trixie")
        suite.update(sources=True)
        suite.unpack_upstream("python3.13", folder)
    else:
        untar(download(SOURCE, CACHE / "python", SOURCE_SHA256), folder)


def untar(archive: Path, folder: Path) -> None:
    run(["tar", "-xf", archive, "--strip-components=1"], cwd=empty_folder(folder))


def cross_options(source: Path, host: str) -> list[str]:
    this_machine = run([source / "config.guess"]).strip()
    return [f"--host={host}", f"--build={this_machine}", f"--with-build-python={python()}"]


def lean_options(also_left_out: str = "") -> list[str]:
    modules = [*LEFT_OUT.split(), *also_left_out.split()]
    return [
        *("--without-doc-strings", "--disable-test-modules", "--disable-ipv6", "OPT=-DNDEBUG -O2"),
        *(f"py_cv_module_{module}=n/a" for module in modules),
    ]


def do_without_zlib(build: Path) -> None:
    makefile = build / "Makefile"  # binascii has a CRC of its own
    makefile.write_text(makefile.read_text().replace("-DUSE_ZLIB_CRC32", ""))


def install(source: Path, build: Path, prefix: Path) -> None:
    """What the extension is compiled and linked with."""
    shutil.copytree(source / "Include", empty_folder(prefix) / "include")
    shutil.copy(build / "pyconfig.h", prefix / "include")
    (prefix / "lib").mkdir()
    for library in LIBRARIES:
        shutil.copy(build / library, prefix / "lib")
