"""CPython for the platforms that we cross-build for. Each function returns its prefix."""

import os
import shutil
from pathlib import Path

from tools.paths import CACHE, TOOLCHAIN
from tools.shell import require, run
from tools.steps import empty_folder, step
from tools.toolchain import conda, debian
from tools.toolchain.download import download
from tools.toolchain.emscripten import CONDA_VERSION, emscripten
from tools.toolchain.prebuilt import prebuilt
from tools.toolchain.python import conda_spec, python

WEB_VERSION = "3.13.5"
WEB_SOURCE = f"https://www.python.org/ftp/python/{WEB_VERSION}/Python-{WEB_VERSION}.tar.xz"
WEB_SOURCE_SHA256 = "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640"
WEB_LIBRARIES = ["libpython3.13.a", "Modules/_hacl/libHacl_Hash_SHA2.a"]
NOT_ON_THE_WEB = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _csv
    _ctypes _ctypes_test _decimal _elementtree _hashlib _lsprof _lzma _multibytecodec _pickle
    _socket _sqlite3 _ssl _uuid _zoneinfo cmath mmap pyexpat select unicodedata zlib
    xxlimited xxlimited_35 xxsubtype
"""


def windows_python() -> Path:
    prefix, spec = TOOLCHAIN / "python-windows", conda_spec()
    step(
        prefix.name,
        "Fetching CPython for Windows",
        lambda: conda.install(prefix, [spec], "win-64"),
        key=spec,
        makes=[prefix / "python.exe"],
    )
    return prefix


def web_python(emscripten_version: str) -> Path:
    """A static, position-independent wasm library, with its headers and standard library."""
    prefix = TOOLCHAIN / "python-web"
    archive = emscripten_version == CONDA_VERSION and prebuilt(f"python-{WEB_VERSION}-wasm.tar.xz")
    step(
        prefix.name,
        f"{'Unpacking' if archive else 'Building (about 5 minutes)'} CPython for the web",
        lambda: _untar(archive, prefix) if archive else build_for_web(prefix, emscripten_version),
        key=f"{WEB_VERSION} {emscripten_version}",
        makes=[prefix / "lib"],
    )
    return prefix


def _untar(archive: Path, folder: Path) -> None:
    run(["tar", "-xf", archive, "--strip-components=1"], cwd=empty_folder(folder))


def build_for_web(prefix: Path, emscripten_version: str) -> None:
    make, env = require("make", "make"), emscripten(emscripten_version)
    source = TOOLCHAIN / "source" / f"cpython-for-{emscripten_version}"
    build = source / "build"

    def configure() -> None:
        _fetch_source(source)
        config_site = {"CONFIG_SITE": str(source / "Tools/wasm/config.site-wasm32-emscripten")}
        run(_configure_command(source), cwd=empty_folder(build), env={**env, **config_site})
        makefile = build / "Makefile"  # binascii has a CRC of its own
        makefile.write_text(makefile.read_text().replace("-DUSE_ZLIB_CRC32", ""))

    step(source.name, "Configuring CPython", configure, key=WEB_VERSION, makes=[build])
    run(["emmake", make, f"-j{os.cpu_count()}", *WEB_LIBRARIES], cwd=build, env=env)

    shutil.copytree(source / "Include", empty_folder(prefix) / "include")
    shutil.copy(build / "pyconfig.h", prefix / "include")
    shutil.copy(source / "LICENSE", prefix)
    unused = shutil.ignore_patterns("test", "idlelib", "__pycache__")
    shutil.copytree(source / "Lib", prefix / "lib" / "python3.13", ignore=unused)
    for library in WEB_LIBRARIES:
        shutil.copy(build / library, prefix / "lib")


def _fetch_source(folder: Path) -> None:
    if debian.is_host():
        suite = debian.Suite("trixie")
        suite.update(sources=True)
        suite.unpack_upstream("python3.13", folder)
    else:
        _untar(download(WEB_SOURCE, CACHE / "python", WEB_SOURCE_SHA256), folder)


def _configure_command(source: Path) -> list[str]:
    # Flags of our own stop configure from asking Emscripten to download these libraries.
    ports = [
        f"{port}_{kind}" for port in ("ZLIB", "BZIP2", "LIBSQLITE3") for kind in ("CFLAGS", "LIBS")
    ]
    return [
        *("emconfigure", "../configure", "--host=wasm32-unknown-emscripten"),
        f"--build={run([source / 'config.guess']).strip()}",
        f"--with-build-python={python()}",
        *("--with-emscripten-target=browser", "--with-pymalloc", "--without-doc-strings"),
        *("--disable-test-modules", "--disable-ipv6", "CFLAGS=-fPIC", "OPT=-DNDEBUG -O2"),
        *(f"{flags}=-DNO_PORT" for flags in ports),
        *(f"py_cv_module_{module}=n/a" for module in NOT_ON_THE_WEB.split()),
    ]
