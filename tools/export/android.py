"""Android: an APK to install and an AAB for Google Play, both made by Godot's Gradle build."""

import os
import sys
from pathlib import Path

from tools.export.device import Device, app_id, build_number
from tools.export.target import Options
from tools.shell import Environment, ToolError, run
from tools.steps import empty_folder
from tools.toolchain import android_sdk, device_python

KEY_PATH, KEY_USER, KEY_PASSWORD = KEY_VARIABLES = tuple(
    f"GODOT_ANDROID_KEYSTORE_RELEASE_{part}" for part in ("PATH", "USER", "PASSWORD")
)
TEST_KEY = "quintet-test"  # its alias and its password


class Android(Device):
    platform = "android"
    program = "quintet.apk"
    architectures = ("arm64", "x86_64")
    start_up_modules = ("_android_support",)
    export_flags = ("--install-android-build-template",)

    @staticmethod
    def check_tools() -> None:
        android_sdk.check()
        app_id()
        _users_key()

    def python_for(self, arch: str) -> Path:
        return device_python.android_python(arch)

    def compiler_environment(self) -> Environment:
        return {"PATH": f"{android_sdk.ndk_programs()}{os.pathsep}{os.environ['PATH']}"}

    def exports(self) -> dict[str, Options]:
        shared: Options = {
            "gradle_build/android_source_template": self.template.file.as_posix(),
            "package/unique_name": app_id(),
            "version/code": build_number(),
        }
        return {
            file: {**shared, "gradle_build/export_format": number}
            for number, file in enumerate([self.program, "quintet.aab"])
        }

    def export_environment(self) -> Environment:
        # Godot reads the two paths from the environment only when its settings name none.
        settings = str(empty_folder(device_python.FOLDER / "editor-settings"))
        return {
            "HOME" if sys.platform == "darwin" else "XDG_CONFIG_HOME": settings,
            "ANDROID_HOME": str(android_sdk.sdk()),
            "JAVA_HOME": str(android_sdk.jdk()),
            "GRADLE_OPTS": f"{os.environ.get('GRADLE_OPTS', '')} -Dorg.gradle.daemon=false",
            **(_users_key() or _test_key()),
        }

    def caveat(self) -> str:
        names = ", ".join(f"${name}" for name in KEY_VARIABLES)
        return "" if _users_key() else f"This is signed with a test key. To release, set {names}."


def _users_key() -> Environment:
    key = {name: value for name in KEY_VARIABLES if (value := os.environ.get(name))}
    if not key:
        return {}
    if missing := [f"${name}" for name in KEY_VARIABLES if name not in key]:
        raise ToolError(f"the signing key also needs {' and '.join(missing)}.")
    keystore = Path(key[KEY_PATH]).absolute()  # Godot changes the working folder
    if not keystore.is_file():
        raise ToolError(f"${KEY_PATH} is {keystore}, which is not a file.")
    return {**key, KEY_PATH: str(keystore)}


def _test_key() -> Environment:
    """It is kept, since a phone takes an update only from the same key."""
    keystore = device_python.FOLDER / "test.keystore"
    if not keystore.exists():
        keytool = Path(str(android_sdk.jdk()), "bin", "keytool")
        names = ["-alias", TEST_KEY, "-storepass", TEST_KEY, "-dname", "CN=Quintet test"]
        kind = ["-keyalg", "RSA", "-keysize", "2048", "-validity", "10000"]
        run([keytool, "-genkeypair", "-keystore", keystore, *names, *kind])
    return {KEY_PATH: str(keystore), KEY_USER: TEST_KEY, KEY_PASSWORD: TEST_KEY}
