"""Runs the self-test of an export: python3 -m tools.export.self_test PLATFORM."""

import argparse
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from py_scripts.games import NAMES
from tools.export.device import app_id
from tools.paths import DIST
from tools.shell import Command, ToolError, run, say
from tools.toolchain import android_sdk

ARGUMENTS = ["--", "--self-test"]
PATIENCE_SECONDS = 1200
DESKTOP_PROGRAMS = {
    "linux": "quintet",
    "windows": "quintet.exe",
    "macos": "Quintet.app/Contents/MacOS/Quintet",
}
# A phone's log cuts a line at about 1000 bytes, so only the start of the report is read.
REPORT = re.compile(r'SELF-TEST \{"game": "(\w+)", "moves": (\d+), "errors": (\d+)')
TROUBLE = re.compile(r"ERROR[:\]]|Traceback|FATAL EXCEPTION|Fatal signal")


def judge(log: Iterable[str], *, to_the_end: bool = False) -> None:
    """A phone gives no exit status, so a pass is a clean report from every game."""
    waiting = set(NAMES)
    for line in log:
        say(line.rstrip())
        report = REPORT.search(line)
        if TROUBLE.search(line) or (report and (int(report[3]) or not int(report[2]))):
            raise ToolError(f"the self-test failed: {line.strip()}")
        waiting -= {report[1]} if report else set()
        if not waiting and not to_the_end:
            return
    if waiting:
        raise ToolError(f"the self-test gave no report for {', '.join(sorted(waiting))}.")


def on_desktop(program: Path) -> None:
    with _following([program, "--headless", *ARGUMENTS]) as (process, log):
        judge(log, to_the_end=True)
        if process.wait():
            raise ToolError(f"{program.name} ended with status {process.returncode}.")


def on_android(release: Path) -> None:
    """Godot takes arguments only through an activity that is not exported, which needs root."""
    adb = android_sdk.sdk() / "platform-tools" / "adb"
    if "cannot run as root" in run([adb, "root"]):
        raise ToolError("this device gives adb no root: use an emulator without Google Play.")
    run([adb, "wait-for-device"])
    run([adb, "install", "-r", release / "quintet.apk"])
    run([adb, "logcat", "-c"])
    start = ["am", "start", "-S", "-n", f"{app_id()}/com.godot.game.GodotApp"]
    answer = run([adb, "shell", *start, "--esa", "command_line_params", ",".join(ARGUMENTS)])
    if "Error" in answer:
        raise ToolError(f"the app did not start:\n{answer.strip()}")
    ours = [f"--pid={_android_process(adb)}", "godot:V", "AndroidRuntime:E", "*:F"]
    with _following([adb, "logcat", "-v", "raw", *ours]) as (_, log):
        judge(log)


def _android_process(adb: Path) -> str:
    wait = f"for try in $(seq 30); do pidof -s {app_id()} && exit; sleep 1; done; exit 1"
    return run([adb, "shell", wait]).strip()


def on_ios(release: Path, simulator: str) -> None:
    """Godot prints only to the system's log there, under the app's identifier."""
    with tempfile.TemporaryDirectory() as products:
        project: Command = ["-project", release / "Quintet.xcodeproj", "-target", "Quintet"]
        settings = ["ARCHS=x86_64", "CODE_SIGNING_ALLOWED=NO", f"SYMROOT={products}"]
        kind = ["-configuration", "Release", "-sdk", "iphonesimulator"]
        run(["xcodebuild", *project, *kind, *settings, "build"])
        run(["xcrun", "simctl", "bootstatus", simulator, "-b"])
        app = Path(products, "Release-iphonesimulator", "Quintet.app")
        run(["xcrun", "simctl", "install", simulator, app])
    stream = ["log", "stream", "--level", "info", "--style", "compact"]
    stream += ["--predicate", f'subsystem == "{app_id()}"']
    with _following(["xcrun", "simctl", "spawn", simulator, *stream]) as (_, log):
        next(log, "")  # its heading, which shows that it listens
        launch = ["launch", "--terminate-running-process", simulator, app_id(), *ARGUMENTS]
        run(["xcrun", "simctl", *launch])
        judge(log)


@contextmanager
def _following(command: Command) -> Iterator[tuple["subprocess.Popen[str]", Iterator[str]]]:
    """The lines that a program prints, until it ends or our patience does."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        timer = threading.Timer(PATIENCE_SECONDS, process.terminate)
        timer.start()
        try:
            yield process, iter(process.stdout or ())
        finally:
            timer.cancel()
            process.terminate()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Runs the self-test of an export.")
    parser.add_argument("platform", choices=["android", "ios", *DESKTOP_PROGRAMS])
    parser.add_argument("--dist", type=Path, default=DIST, help="the folder of the exports")
    parser.add_argument("--simulator", default="booted", help="an iOS simulator's name or UDID")
    options = parser.parse_args(arguments)
    release = options.dist.absolute() / options.platform
    if not release.is_dir():
        raise ToolError(f"there is no {release}: run `python3 run.py export {options.platform}`.")
    if options.platform == "android":
        on_android(release)
    elif options.platform == "ios":
        on_ios(release, options.simulator)
    else:
        on_desktop(release / DESKTOP_PROGRAMS[options.platform])
    say("The self-test passed.")


if __name__ == "__main__":
    try:
        main()
    except (ToolError, OSError) as error:
        sys.exit(f"self-test: {error}")
