"""A browser that needs no driver: we read its console, move the mouse and look at its screen."""

import os
import signal
import subprocess
import tempfile
import threading
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import ClassVar, Self

from PIL import Image, ImageGrab

from tools.browsers.visitor import Point, Probe, Visitor
from tools.screen import virtual_screen
from tools.shell import Environment, ToolError, require, run

Size = tuple[int, int]


class Window(Visitor):
    """The page fills it. In the log, the console's faults start with ERROR or WARNING."""

    ENVIRONMENT: ClassVar[Environment] = {}

    def __init__(self, process: "subprocess.Popen[str]", display: str, size: Size) -> None:
        super().__init__()
        self._process, self._display, self._size = process, display, size
        self._last_line = ""
        threading.Thread(target=self._listen, daemon=True).start()

    @staticmethod
    @abstractmethod
    def check_installed() -> None: ...

    @staticmethod
    @abstractmethod
    def command(url: str, size: Size, home: Path) -> list[str]: ...

    @staticmethod
    @abstractmethod
    def console_line(printed: str) -> str | None:
        """What the page's console shows, if the browser's line is about that."""

    @classmethod
    def check_tools(cls) -> None:
        cls.check_installed()
        require("xdotool", "xdotool")

    @classmethod
    @contextmanager
    def showing(cls, url: str, size: Size, settings: Environment | None = None) -> Iterator[Self]:
        """With an empty profile, and a screen of its own, since a screen has one mouse."""
        cls.check_tools()
        with (
            virtual_screen() as screen,
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        ):
            env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": screen["DISPLAY"]}
            process = subprocess.Popen(
                cls.command(url, size, Path(home)),
                env={**env, "NO_AT_BRIDGE": "1", **cls.ENVIRONMENT, **(settings or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # so that its helpers can be ended with it
            )
            try:
                yield cls(process, screen["DISPLAY"], size)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    @property
    def pid(self) -> int:
        return self._process.pid

    def _listen(self) -> None:
        for printed in self._process.stdout or ():
            self._last_line = printed.rstrip()
            if (line := self.console_line(self._last_line)) is not None:
                self.log.append(line)

    def troubles(self) -> list[str]:
        return [line for line in self.log if line.startswith(("ERROR", "WARNING"))]

    def wait_a_moment(self) -> None:
        if self._process.poll() is not None:
            raise ToolError(f"{type(self).__name__} has ended: {self._last_line}")
        sleep(0.05)

    def stroke(self, points: Sequence[Point]) -> None:
        width, height = self._size
        first, *rest = (f"mousemove {round(x * width)} {round(y * height)}" for x, y in points)
        self._xdotool(" ".join([first, "mousedown 1", *rest, "mouseup 1"]))

    def key(self, name: str) -> None:
        """With no window manager, keys go to the window under the mouse."""
        self._xdotool(f"mousemove 1 1 key {name}")

    def reload(self) -> Probe:
        self.key("XF86Reload")  # the game would swallow F5
        return self.new_page()

    def picture(self) -> Image.Image:
        """What is on the screen, which is not always what the page has drawn."""
        return ImageGrab.grab((0, 0, *self._size), xdisplay=self._display)

    def _xdotool(self, words: str) -> None:
        run(["xdotool", *words.split()], env={"DISPLAY": self._display})
