"""Collects the `async def test_…(player)` of each engine_*.py, and has one Godot run them."""

import ast
import json
import os
import queue
import re
import subprocess
import threading
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DONE = "ENGINE-TEST "
TROUBLE = re.compile(r"^\s*(SCRIPT |SHADER |USER )?(ERROR|WARNING)|^Traceback|leaked")
HARMLESS = re.compile(r"V-Sync|root|XIM|XIC")  # what a virtual screen can't do
PATIENCE_SECONDS = 240
# Each frame is the same step of the game's time, so that a busy machine reorders no events.
HEADLESS_RATE, DRAWING_RATE = 120, 20  # frames a second; drawing in software is slow
ENGINES = {"screen": "drawing_engine", "wall_clock": "wall_clock_engine"}


def troubles(log):
    return [line for line in log if TROUBLE.search(line) and not is_harmless(line)]


def is_harmless(line):
    return line.startswith("WARNING") and HARMLESS.search(line)


class Engine:
    def __init__(self, godot, folder, env=None, project=ROOT, on_wall_clock=False):
        screen = ["--resolution", "390x844", "--position", "0,0"] if env else ["--headless"]
        if not on_wall_clock:
            screen += ["--fixed-fps", str(DRAWING_RATE if env else HEADLESS_RATE)]
        command = [godot, "--path", project, "--audio-driver", "Dummy", "--language", "en", *screen]
        self.command = [*command, "res://tests/engine/runner.tscn"]
        self.env = {**(env or os.environ), "QUINTET_DATA": str(folder / "saves")}
        self.env |= {name: str(folder) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        self.process = None

    def run(self, request):
        if self.process is None or self.process.poll() is not None:
            self._start()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        log = []
        while (line := self._next_line()) is not None:
            if line.startswith(DONE):
                return json.loads(line.removeprefix(DONE)), log
            log.append(line)
        self.process.kill()
        self.process.wait()
        return "the engine stopped or hung", log

    def close(self):
        if self.process and self.process.poll() is None:
            self.process.stdin.close()
            log = list(iter(self._next_line, None))
            self.process.kill()
            if troubles(log):
                pytest.fail("\n".join(log), pytrace=False)

    def _start(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = process = subprocess.Popen(self.command, env=self.env, text=True, **pipes)
        self.lines = lines = queue.Queue()

        def pump():
            for line in process.stdout:
                lines.put(line.rstrip())
            lines.put(None)

        threading.Thread(target=pump, daemon=True).start()

    def _next_line(self):
        try:
            return self.lines.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            return None


@pytest.fixture(scope="session")
def headless_engine(godot, tmp_path_factory):
    engine = Engine(godot, tmp_path_factory.mktemp("headless"))
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def drawing_engine(godot, display, tmp_path_factory):
    engine = Engine(godot, tmp_path_factory.mktemp("drawing"), display)
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def wall_clock_engine(godot, tmp_path_factory):
    engine = Engine(godot, tmp_path_factory.mktemp("wall-clock"), on_wall_clock=True)
    yield engine
    engine.close()


@pytest.fixture
def wall_clock():
    """An engine test takes this if it is about frames that come late."""


def outside_half(path, test):
    """A test that also takes `screen` runs on a display. Other arguments are fixtures, as JSON."""
    wanted = [argument.arg for argument in test.args.args[1:]]
    kind = next((ENGINES[name] for name in wanted if name in ENGINES), "headless_engine")

    def run(request, tmp_path):
        engine = request.getfixturevalue(kind)
        given = {name: request.getfixturevalue(name) for name in wanted if name != "screen"}
        failure, log = engine.run(
            {"file": str(path), "test": test.name, "folder": str(tmp_path), "fixtures": given}
        )
        if failure or troubles(log):
            pytest.fail("\n".join([*log, failure or "the log has errors"]), pytrace=False)

    return run


class EngineFile(pytest.File):
    def collect(self):
        for node in ast.parse(self.path.read_text("utf-8")).body:
            if isinstance(node, ast.AsyncFunctionDef) and node.name.startswith("test_"):
                run = outside_half(self.path, node)
                yield pytest.Function.from_parent(self, name=node.name, callobj=run)


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path, parent):
    if not (file_path.name.startswith("engine_") and file_path.suffix == ".py"):
        return (yield)
    yield
    return [EngineFile.from_parent(parent, path=file_path)]
