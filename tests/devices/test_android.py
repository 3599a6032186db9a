"""Godot's own Android exporter, with stand-ins for the NDK, the JDK and Gradle."""

import io
import zipfile

import pytest
from PIL import Image

from tests.devices.packs import check_game
from tools.export.device import build_number

PLATFORM, ENVIRONMENT = "android", {"QUINTET_APP_ID": "org.example.five"}
ASSETS = {"apk": "src/main/assets/", "aab": "assetPackInstallTime/src/main/assets/"}


def given_to_gradle(exported, kind, under=""):
    with zipfile.ZipFile(exported.release / f"quintet.{kind}") as package:
        names = [name for name in package.namelist() if name.startswith(under)]
        return {name.removeprefix(under): package.read(name) for name in names if name[-1] != "/"}


def test_cpython_is_configured_for_both_processors_with_its_modules_built_in(exported):
    calls = exported.calls("configure")
    for call, arch in zip(calls, ["aarch64", "x86_64"], strict=True):
        needed = {f"--host={arch}-linux-android", "--build=this-machine", "MODULE_BUILDTYPE=static"}
        assert needed <= set(call["words"])
        assert call["env"]["CC"].endswith(f"linux-x86_64/bin/{arch}-linux-android24-clang")
        assert "-fPIC" in call["env"]["CFLAGS"]


@pytest.mark.parametrize("kind", ASSETS)
def test_each_abi_gets_one_library_with_cpython_and_16_kb_pages(exported, kind):
    libraries = given_to_gradle(exported, kind, "libs/release/")
    arm, intel = (
        "arm64-v8a/libgodot_python.android.arm64.so",
        "x86_64/libgodot_python.android.x86_64.so",
    )
    assert libraries.keys() == {arm, intel}
    for name, compiler, python in [(arm, "aarch64", "arm64"), (intel, "x86_64", "x86_64")]:
        link = libraries[name].decode()  # the stand-in writes its command there
        assert link.startswith(f"{compiler}-linux-android24-clang ")
        assert f"python-android-{python}/lib/libpython3.13.a" in link
        assert {"-Wl,-z,max-page-size=16384", "-Wl,--no-undefined", "-llog"} <= set(link.split())


@pytest.mark.parametrize("kind", ASSETS)
def test_the_package_holds_all_that_start_up_imports(exported, kind, tmp_path):
    check_game(given_to_gradle(exported, kind, ASSETS[kind]), tmp_path, "_android_support")


def test_gradle_builds_and_signs_an_apk_and_a_bundle(exported):
    builds = [call for call in exported.calls("gradlew") if "validateJavaVersion" in call["words"]]
    for call, task in zip(builds, ["assemble", "bundle"], strict=True):
        assert {
            f"{task}StandardRelease",
            "-Pexport_package_name=org.example.five",
            f"-Pexport_version_code={build_number()}",
            "-Pexport_enabled_abis=arm64-v8a|x86_64",
            "-Pperform_signing=true",
            "-Prelease_keystore_alias=quintet-test",
        } <= set(call["words"])
        assert call["env"]["JAVA_HOME"] == str(exported.folder / "jdk")
        assert call["env"]["ANDROID_HOME"] == str(exported.sdk)
    assert exported.calls("adb") == []


def test_the_manifest_asks_for_two_permissions_and_turns_with_the_phone(exported):
    manifest = given_to_gradle(exported, "apk")["src/release/AndroidManifest.xml"].decode()
    permissions = [part.split('"')[0] for part in manifest.split("android.permission.")[1:]]
    assert sorted(permissions) == ["INTERNET", "VIBRATE"]
    assert 'android:screenOrientation="fullUser"' in manifest
    assert 'android:allowBackup="true"' in manifest


def test_the_icon_fits_any_launchers_mask_and_the_splash_screen_is_ours(exported):
    files = given_to_gradle(exported, "apk", "res/")
    for layer in ("foreground", "monochrome"):
        picture = Image.open(io.BytesIO(files[f"mipmap-xxxhdpi-v4/icon_{layer}.webp"]))
        left, top, right, bottom = picture.getchannel("A").getbbox()
        assert 84 <= min(left, top) < max(right, bottom) <= 432 - 84
    assert b'windowSplashScreenBackground">#171433<' in files["values/themes.xml"]
