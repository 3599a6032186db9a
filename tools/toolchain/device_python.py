"""CPython for Android, iOS and macOS releases. Each function returns a prefix.

The options follow Android/android-env.sh, iOS/README.rst and Mac/README.rst in CPython's source.
Only the static library is made. It goes into the extension, so an app has one library to sign.
"""

import os
import shutil
from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.shell import Environment, require, run
from tools.steps import empty_folder, step
from tools.toolchain import android_sdk, cpython_source, zig

FOLDER = TOOLCHAIN / "devices"
OLDEST_IOS = "15.0"
OLDEST_MACOS = "11.0"
APPLE_SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin:/Library/Apple/usr/bin"

# Emscripten leaves these out by itself. Most would need a library that a device lacks.
ALSO_LEFT_OUT = """
    _curses _curses_panel _dbm _gdbm _interpchannels _interpqueues _interpreters _multiprocessing
    _posixshmem _posixsubprocess _scproxy _tkinter fcntl grp readline resource syslog termios
"""
# These keep out the libraries that happen to be on the machine that builds.
SELF_CONTAINED = [
    "--with-pkg-config=no",
    "ac_cv_header_libintl_h=no",
    "ac_cv_lib_intl_textdomain=no",
]
# configure finds these two in new SDKs, but iOS's headers lack them and older Macs crash on them.
NOT_ON_APPLE = ["ac_cv_func_dup3=no", "ac_cv_func_pipe2=no"]


def source() -> Path:
    folder = FOLDER / "cpython"
    step(
        "source-cpython",
        "Fetching CPython's source",
        lambda: cpython_source.fetch(folder),
        key=cpython_source.VERSION,
        makes=[folder / "configure"],
    )
    return folder


def android_python(arch: str) -> Path:
    host = {"arm64": "aarch64"}.get(arch, arch) + "-linux-android"
    programs = android_sdk.ndk_programs()
    compiler = programs / f"{host}{android_sdk.OLDEST_API}-clang"
    env = {
        "CC": str(compiler),
        "CXX": f"{compiler}++",
        **{name.upper(): str(programs / f"llvm-{name}") for name in ("ar", "ranlib", "readelf")},
        "CFLAGS": "-fPIC -D__BIONIC_NO_PAGE_SIZE_MACRO",
        "LDFLAGS": "-lm",
    }
    return static_python(f"android-{arch}", cpython_source.cross_options(source(), host), env)


def ios_python(arch: str) -> Path:
    """arm64 is for devices, and x86_64 for the simulator."""
    host = f"{arch}-apple-ios{OLDEST_IOS}" + ("-simulator" if arch == "x86_64" else "")
    env = {
        "PATH": f"{source() / 'iOS' / 'Resources' / 'bin'}:{APPLE_SYSTEM_PATH}",
        "IPHONEOS_DEPLOYMENT_TARGET": OLDEST_IOS,
    }
    options = ["--enable-framework", *NOT_ON_APPLE, *cpython_source.cross_options(source(), host)]
    return static_python(f"ios-{arch}", options, env)


def macos_python() -> Path:
    options = ["--enable-universalsdk", "--with-universal-archs=universal2", *NOT_ON_APPLE]
    env = {"PATH": APPLE_SYSTEM_PATH, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return static_python("macos-universal", options, env)


def arm64_linux_python() -> Path:
    """Made as a phone's is, to run under an emulator."""
    env = {
        **zig.environment(),
        "CC": str(zig.linux_compiler("aarch64")),
        "AR": f"{zig.program()} ar",
        "READELF": "readelf",
        "CFLAGS": "-fPIC -g0 -Wno-date-time",  # zig refuses the date that CPython notes
    }
    options = cpython_source.cross_options(source(), "aarch64-linux-gnu")
    options += ["ac_cv_file__dev_ptmx=no", "ac_cv_file__dev_ptc=no"]  # a cross build can't look
    return static_python("linux-arm64", options, env)


def static_python(name: str, options: list[str], env: Environment) -> Path:
    prefix, build, tree = FOLDER / f"python-{name}", FOLDER / f"build-{name}", source()
    options = [*options, *SELF_CONTAINED, "--without-mimalloc", "MODULE_BUILDTYPE=static"]
    options += cpython_source.lean_options(ALSO_LEFT_OUT)

    def make() -> None:
        run([tree / "configure", *options], cwd=empty_folder(build), env=env)
        cpython_source.do_without_zlib(build)
        jobs = f"-j{os.cpu_count() or 1}"
        run([require("make", "make"), jobs, *cpython_source.LIBRARIES], cwd=build, env=env)
        cpython_source.install(tree, build, prefix)
        shutil.rmtree(build)

    message = f"Building CPython for {name} (some minutes, once)"
    key = " ".join([cpython_source.VERSION, *options, *env.values()])
    step(prefix.name, message, make, key=key, makes=[prefix / "lib"])
    return prefix
