"""WebKitGTK, which stands in for Safari."""

import re
from pathlib import Path

from tools.browsers.window import Size, Window
from tools.shell import ToolError, run

SYSTEM_PYTHON = "/usr/bin/python3"
PROGRAM = Path(__file__).with_name("webkit_window.py")
# Such as `URL:LINE:COLUMN: CONSOLE RENDERING ERROR TEXT`.
MESSAGE = re.compile(r"(?:^|: )CONSOLE (?:[A-Z]+ )??(LOG|INFO|DEBUG|WARN|ERROR) (.*)")
MARKS = {"WARN": "WARNING: ", "ERROR": "ERROR: "}


class WebKit(Window):
    @staticmethod
    def check_installed() -> None:
        try:
            run([SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"])
        except (ToolError, OSError):
            packages = "python3-gi, gir1.2-webkit2-4.1 and libgles2"
            raise ToolError(f"WebKitGTK was not found: install {packages}.") from None

    @staticmethod
    def command(url: str, size: Size, home: Path) -> list[str]:
        return [SYSTEM_PYTHON, "-I", str(PROGRAM), url, *map(str, size)]

    @staticmethod
    def console_line(printed: str) -> str | None:
        message = MESSAGE.search(printed)
        return MARKS.get(message[1], "") + message[2] if message else None
