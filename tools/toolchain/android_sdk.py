"""The user's Android SDK and JDK. We install neither: their licences are the user's to accept."""

import os
import re
import shutil
import sys
from pathlib import Path

from tools.shell import ToolError

NDK = "27.2.12479018"  # the one that CPython 3.13.5 is tested with
OLDEST_API = 24
OLDEST_JAVA, NEWEST_JAVA = 17, 23  # Godot's Gradle 8.11 can't run on 24
# What sdkmanager calls each package, and a file in it. Godot's Gradle project sets the versions.
PACKAGES = {
    "platform-tools": "adb",
    "platforms;android-36": "android.jar",
    "build-tools;36.1.0": "apksigner",
    f"ndk;{NDK}": "toolchains/llvm/prebuilt",
}


def sdk() -> Path:
    usual = "Library/Android/sdk" if sys.platform == "darwin" else "Android/Sdk"
    return Path(os.environ.get("ANDROID_HOME") or Path.home() / usual).absolute()


def ndk_programs() -> Path:
    host = "darwin-x86_64" if sys.platform == "darwin" else "linux-x86_64"  # on Apple silicon too
    return sdk() / "ndk" / NDK / "toolchains" / "llvm" / "prebuilt" / host / "bin"


def jdk() -> Path | None:
    if home := os.environ.get("JAVA_HOME"):
        return Path(home).absolute()
    compiler = shutil.which("javac")
    return Path(compiler).resolve().parent.parent if compiler else None


def check() -> None:
    """Names all that is missing in one message."""
    if sys.platform == "win32":
        raise ToolError("the Android export is built on Linux or macOS, since CPython for it is.")
    missing = [*_missing_from_sdk(), *_missing_java()]
    missing += [program for program in ("make", "tar") if not shutil.which(program)]
    if missing:
        raise ToolError(f"the Android export needs {'; '.join(missing)}.")


def _missing_from_sdk() -> list[str]:
    absent = [
        f'"{package}"'
        for package, file in PACKAGES.items()
        if not sdk().joinpath(*package.split(";"), file).exists()
    ]
    install = f"`sdkmanager {' '.join(absent)}`"
    if not sdk().is_dir():
        return [f"the Android SDK, which is not in {sdk()} (set $ANDROID_HOME, then {install})"]
    return [f"more of the Android SDK in {sdk()} ({install})"] if absent else []


def _missing_java() -> list[str]:
    home, wanted = jdk(), f"a JDK, {OLDEST_JAVA} to {NEWEST_JAVA}"
    if not home or not all((home / file).is_file() for file in ("bin/javac", "release")):
        return [f"{wanted} (set $JAVA_HOME)"]
    version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text(encoding="utf-8"))
    if not version or OLDEST_JAVA <= int(version[1]) <= NEWEST_JAVA:
        return []
    age = "older" if int(version[1]) < OLDEST_JAVA else "newer"
    return [f"{wanted}, and {home} is {age} (set $JAVA_HOME)"]
