"""A private screen, for tests and measurements on a machine that may have none."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tools.shell import ToolError, require


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Gives the environment of a program that should draw on it."""
    screen = ["-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    command = [str(require("Xvfb", "xvfb")), "-displayfd", "1", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise ToolError("Xvfb did not start.")
            env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
            yield {**env, "DISPLAY": f":{number}"}
        finally:
            server.terminate()


def chromium_options() -> list[str]:
    """It draws through the screen's OpenGL, and can reach only this machine."""
    return [
        *("--use-angle=gl", "--ignore-gpu-blocklist", "--disable-quic"),
        "--autoplay-policy=document-user-activation-required",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
