"""The memory that Firefox and WebKit take for the site: the PSS of all their processes, in MB."""

import re
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from time import sleep

from tools.bench.builds import game
from tools.bench.running import PHONE, serving
from tools.browsers.firefox import Firefox
from tools.browsers.webkit import WebKit
from tools.browsers.window import Window

REST_SECONDS = 20
MOVES = 10

Step = Callable[[], object]


def measure() -> object:
    with serving(game("web").parent) as site:
        return {browser.__name__: visit(browser, site) for browser in (Firefox, WebKit)}


def visit(browser: type[Window], site: str) -> dict[str, dict[str, int]]:
    def play() -> None:
        window.press("merge-free")
        window.play(MOVES)

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "index.html").write_text("<!doctype html><script>console.log(1)</script>")
        with serving(Path(folder)) as empty, browser.showing(empty, PHONE) as window:
            baseline = watch(window, lambda: window.until(lambda: window.log, "the empty page"))
    with browser.showing(f"{site}?probe", PHONE) as window:
        steps: dict[str, Step] = {"home": window.new_page, "game": play, "reloaded": window.reload}
        return {"empty": baseline} | {name: watch(window, step) for name, step in steps.items()}


def watch(window: Window, step: Step) -> dict[str, int]:
    """The most during the step and a rest, and what remains after them."""
    sizes = []
    with ThreadPoolExecutor(1) as pool:
        jobs: list[Future[object]] = [pool.submit(step), pool.submit(sleep, REST_SECONDS)]
        while wait(jobs, timeout=0.5).not_done:
            sizes.append(round(bytes_under(window.pid) / 1e6))
    jobs[0].result()
    return {"most": max(sizes), "last": sizes[-1]}


def bytes_under(pid: int | str) -> int:
    """PSS counts a page that several processes share once among them."""
    process, total = Path(f"/proc/{pid}"), 0
    with suppress(OSError):  # it has just ended
        sizes = re.findall(r"^Pss: +(\d+) kB", (process / "smaps_rollup").read_text(), re.MULTILINE)
        total += 1024 * sum(map(int, sizes))
    for children in process.glob("task/*/children"):
        with suppress(OSError):
            total += sum(map(bytes_under, children.read_text().split()))
    return total
