"""How the self-test gets into an emulator or a simulator, and how its verdict gets out."""

import json

import pytest

from py_scripts.games import NAMES
from tests.devices.machine import install
from tools.export import self_test
from tools.shell import ToolError


def report(game, moves=20, errors=0):
    whole = json.dumps({"game": game, "moves": moves, "errors": errors, "save": "a1 " * 500})
    return f"SELF-TEST {whole}"[:1023]


PASS = "\n".join(map(report, NAMES))


@pytest.fixture
def start(machine):
    def run(platform, answers):
        (machine.dist / platform).mkdir(parents=True, exist_ok=True)
        machine.answer(answers)
        self_test.main([platform, "--dist", str(machine.dist)])
        return [line.replace(f"{machine.dist}/", "") for line in machine.commands()]

    return run


def test_android_is_started_as_root_through_the_activity_that_takes_arguments(start):
    commands = start("android", {"adb shell for": ["4242", 0], "adb logcat -v": [PASS, 0]})
    assert commands[:5] == [
        "adb root",
        "adb wait-for-device",
        "adb install -r android/quintet.apk",
        "adb logcat -c",
        "adb shell am start -S -n games.quintet.app/com.godot.game.GodotApp"
        " --esa command_line_params --,--self-test",
    ]
    assert "--pid=4242" in commands[-1]


def test_a_phone_without_root_is_refused(start):
    with pytest.raises(ToolError, match="emulator without Google Play"):
        start("android", {"adb root": ["adbd cannot run as root in production builds", 0]})


def test_ios_listens_to_the_system_log_before_it_launches(start):
    build, *_, listen, launch = start("ios", {"xcrun simctl spawn": [f"Filtering\n{PASS}", 0]})
    assert "-sdk iphonesimulator ARCHS=x86_64 CODE_SIGNING_ALLOWED=NO" in build
    assert listen.endswith('--predicate subsystem == "games.quintet.app"')
    assert launch.endswith("booted games.quintet.app -- --self-test")


def test_a_desktop_program_must_also_end_well(start, machine):
    install(machine.dist / "linux" / "quintet")
    assert start("linux", {"quintet": [PASS, 0]}) == ["quintet --headless -- --self-test"]
    with pytest.raises(ToolError, match="status 3"):
        start("linux", {"quintet": [PASS, 3]})


def test_a_program_that_hangs_is_stopped(start, machine, monkeypatch):
    monkeypatch.setattr(self_test, "PATIENCE_SECONDS", 0.1)
    install(machine.dist / "linux" / "quintet", "#!/bin/sh\nexec sleep 60\n")
    with pytest.raises(ToolError, match="no report for boa, dots"):
        start("linux", {})


@pytest.mark.parametrize(
    "line",
    [
        report("dots", errors=1),
        report("dots", moves=0),
        "SCRIPT ERROR: Python could not start",
        "E  Quintet[1:2] [games.quintet.app:SHADER ERROR] shader.cpp:1:compile(): no",
        "Fatal signal 11 (SIGSEGV)",
    ],
)
def test_any_trouble_fails(line):
    with pytest.raises(ToolError, match="failed"):
        self_test.judge([line, *PASS.splitlines()])
