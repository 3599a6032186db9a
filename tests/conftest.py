"""What all tests share: quick seeded properties, the engine and a screen."""

import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tools.build import ready_editor
from tools.shell import require

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def godot():
    """The editor's path, with the project built and imported. It is also in $GODOT."""
    editor = ready_editor()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GODOT", str(editor))
        yield editor


@pytest.fixture(scope="session")
def display():
    """The environment of a program that should draw on a private screen."""
    screen = ["-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    command = [require("Xvfb", "xvfb"), "-displayfd", "1", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip()
            assert number, "Xvfb did not start"
            env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
            yield {**env, "DISPLAY": f":{number}"}
        finally:
            server.terminate()
