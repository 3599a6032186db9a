"""Runs an export, natively or in Chromium, until it prints the lines that are wanted."""

import json
import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import monotonic
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tools.screen import chromium_options, virtual_screen
from tools.shell import ToolError, require

PHONE = 390, 844
PATIENCE_SECONDS = 600


@contextmanager
def native_environment() -> Iterator[dict[str, str]]:
    """A private screen and an empty home."""
    with virtual_screen() as env, tempfile.TemporaryDirectory() as home:
        yield env | {"XDG_DATA_HOME": home}


def native_reports(
    program: Path, arguments: Sequence[str], env: Mapping[str, str], mark: str = "BENCH"
) -> list[tuple[float, Any]]:
    """The JSON of each line with the mark, and how many seconds after the start it came."""
    command = [str(program), "--audio-driver", "Dummy", "--resolution", "{}x{}".format(*PHONE)]
    began, reports, log = monotonic(), [], []
    with subprocess.Popen(
        [*command, *arguments], env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        for line in process.stdout or ():
            log.append(line)
            if line.startswith(mark):
                reports.append((monotonic() - began, json.loads(line.removeprefix(mark))))
    # Debian's release template logs false errors, which the self-test's status counts.
    if not reports or (process.returncode and mark == "BENCH"):
        raise ToolError(f"{program.name} {' '.join(arguments)} failed:\n{''.join(log[-40:])}")
    return reports


def headless_report(program: Path, errand: str) -> Any:
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "XDG_DATA_HOME": home}
        return native_reports(program, ["--headless", "--", errand], env)[0][1]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the folder's address on loopback."""
    handler = partial(QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def browser_page() -> Iterator[Page]:
    with virtual_screen() as env, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=require("chromium", "chromium"),
            headless=False,
            args=chromium_options(),
            env={**env},
        )
        yield browser.new_page(
            viewport={"width": PHONE[0], "height": PHONE[1]},
            has_touch=True,
            service_workers="block",
        )


def web_report(
    page: Page, program: Path, query: str, mark: str = "BENCH", *, tapped: bool = False
) -> tuple[float, Any]:
    """As `native_reports`, for the first such line. The files come from loopback."""
    with serving(program.parent) as site:
        page.goto("about:blank")
        began = monotonic()
        with page.expect_console_message(
            lambda message: message.text.startswith(mark), timeout=PATIENCE_SECONDS * 1000
        ) as line:
            page.goto(site + query, wait_until="commit")
            if tapped:  # until then a browser plays no sound, and logs each vibration
                page.touchscreen.tap(1, 1)
        return monotonic() - began, json.loads(line.value.text.removeprefix(mark))
