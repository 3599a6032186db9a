"""What is missing or mistyped is named before any set-up, and nothing is left half made."""

import shutil

import pytest

from tools.export import command
from tools.export.android import KEY_PASSWORD, KEY_PATH, KEY_USER, Android
from tools.shell import ToolError
from tools.toolchain import android_sdk


@pytest.fixture
def refusal(machine, monkeypatch):
    monkeypatch.setattr(command, "ready_editor", lambda: pytest.fail("set-up began"))

    def message(platform):
        with pytest.raises(ToolError) as refused:
            machine.export(platform)
        assert not machine.dist.exists()
        assert not (machine.folder / "toolchain").exists()
        return str(refused.value)

    return message


def test_a_bare_machine_hears_of_everything_at_once(machine, refusal, monkeypatch):
    for name in ("sdk", "jdk"):
        shutil.rmtree(machine.folder / name)
    monkeypatch.setenv("PATH", str(machine.folder / "nothing"))
    for needed in ("$ANDROID_HOME", f"ndk;{android_sdk.NDK}", "$JAVA_HOME", "make"):
        assert needed in refusal("android")
    for platform in ("ios", "macos"):
        assert "needs a Mac with Xcode" in refusal(platform)


def test_only_the_absent_packages_are_named(machine, refusal):
    shutil.rmtree(machine.sdk / "ndk")
    assert f'`sdkmanager "ndk;{android_sdk.NDK}"`' in refusal("android")


@pytest.mark.parametrize(("version", "age"), [("1.8.0_402", "older"), ("24", "newer")])
def test_a_jdk_that_gradle_cannot_run_on_is_refused(machine, refusal, version, age):
    (machine.folder / "jdk" / "release").write_text(f'JAVA_VERSION="{version}"\n')
    assert f"a JDK, 17 to 23, and {machine.folder / 'jdk'} is {age}" in refusal("android")


def test_the_newest_jdk_that_gradle_runs_on_is_taken(machine):
    (machine.folder / "jdk" / "release").write_text('JAVA_VERSION="23.0.2"\n')
    android_sdk.check()


def test_the_command_line_tools_alone_do_not_build_for_ios(machine, refusal):
    machine.answer({"xcrun --sdk iphone": ["SDK cannot be located", 1]})
    assert "no iphoneos or iphonesimulator SDK" in refusal("ios")


@pytest.mark.parametrize(
    ("platform", "env", "cause"),
    [
        ("android", {KEY_USER: "us"}, f"needs ${KEY_PATH} and ${KEY_PASSWORD}"),
        ("android", {KEY_PATH: "no.jks", KEY_USER: "us", KEY_PASSWORD: "x"}, "no.jks, which is"),
        ("android", {"QUINTET_APP_ID": "my-game"}, "$QUINTET_APP_ID is 'my-game'"),
        ("ios", {"APPLE_TEAM_ID": "Our team"}, "$APPLE_TEAM_ID is 'Our team'"),
        ("macos", {"APPLE_NOTARY_PROFILE": "ours"}, "needs $APPLE_SIGNING_IDENTITY"),
    ],
)
def test_a_bad_variable_is_named(refusal, monkeypatch, platform, env, cause):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    assert cause in refusal(platform)


def test_the_users_key_replaces_the_test_key_and_its_warning(machine, monkeypatch):
    android = Android(None, None)
    assert "test key" in android.caveat()
    monkeypatch.chdir(machine.folder)
    (machine.folder / "ours.jks").touch()
    for name, value in {KEY_PATH: "ours.jks", KEY_USER: "us", KEY_PASSWORD: "x"}.items():
        monkeypatch.setenv(name, value)
    assert android.export_environment()[KEY_PATH] == str(machine.folder / "ours.jks")
    assert (android.caveat(), machine.calls("keytool")) == ("", [])


def test_a_build_that_fails_keeps_the_last_release(godot, machine):
    last = machine.dist / "macos" / "Quintet.app"
    last.mkdir(parents=True)
    machine.answer({"make": ["out of memory", 2]})
    with pytest.raises(ToolError, match="out of memory"):
        machine.export("macos")
    assert list(machine.dist.rglob("*")) == [last.parent, last]
    assert not list(machine.folder.glob("toolchain/python-*"))
