"""CPython for the platforms that we cross-build for. Each function returns its prefix."""

import os
import shutil
from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.shell import require, run
from tools.steps import empty_folder, step
from tools.toolchain import conda, cpython_source
from tools.toolchain.cpython_source import LIBRARIES, VERSION, untar
from tools.toolchain.emscripten import CONDA_VERSION, emscripten
from tools.toolchain.prebuilt import prebuilt
from tools.toolchain.python import conda_spec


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
    archive = emscripten_version == CONDA_VERSION and prebuilt(f"python-{VERSION}-wasm.tar.xz")
    step(
        prefix.name,
        "Unpacking CPython for the web"
        if archive
        else "Building CPython for the web (about 5 minutes, once)",
        lambda: untar(archive, prefix) if archive else build_for_web(prefix, emscripten_version),
        key=f"{VERSION} {emscripten_version}",
        makes=[prefix / "lib"],
    )
    return prefix


def build_for_web(prefix: Path, emscripten_version: str) -> None:
    make, env = require("make", "make"), emscripten(emscripten_version)
    source = TOOLCHAIN / "source" / f"cpython-for-{emscripten_version}"
    build = source / "build"

    def configure() -> None:
        cpython_source.fetch(source)
        config_site = {"CONFIG_SITE": str(source / "Tools/wasm/config.site-wasm32-emscripten")}
        run(_configure_command(source), cwd=empty_folder(build), env={**env, **config_site})
        cpython_source.do_without_zlib(build)

    step(source.name, "Configuring CPython", configure, key=VERSION, makes=[build])
    run(["emmake", make, f"-j{os.cpu_count()}", *LIBRARIES], cwd=build, env=env)

    cpython_source.install(source, build, prefix)
    shutil.copy(source / "LICENSE", prefix)
    unused = shutil.ignore_patterns("test", "idlelib", "__pycache__")
    shutil.copytree(source / "Lib", prefix / "lib" / "python3.13", ignore=unused)


def _configure_command(source: Path) -> list[str]:
    # Flags of our own stop configure from asking Emscripten to download these libraries.
    ports = [
        f"{port}_{kind}" for port in ("ZLIB", "BZIP2", "LIBSQLITE3") for kind in ("CFLAGS", "LIBS")
    ]
    return [
        *("emconfigure", "../configure"),
        *cpython_source.cross_options(source, "wasm32-unknown-emscripten"),
        *("--with-emscripten-target=browser", "--with-pymalloc", "CFLAGS=-fPIC"),
        *(f"{flags}=-DNO_PORT" for flags in ports),
        *cpython_source.lean_options(),
    ]
