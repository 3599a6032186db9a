"""The memory that Firefox and WebKit take for the site: the PSS of all their processes, in MB."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep

from tools.bench.builds import game
from tools.bench.running import PHONE, serving
from tools.browsers.firefox import Firefox
from tools.browsers.webkit import WebKit
from tools.browsers.window import Window

REST_SECONDS = 20
MOVES = 10


def measure() -> object:
    with serving(game("web").parent) as site:
        return {browser.__name__: visit(browser, site) for browser in (Firefox, WebKit)}


def visit(browser: type[Window], site: str) -> dict[str, dict[str, int]]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "index.html").write_text("<!doctype html><script>console.log(1)</script>")
        with serving(Path(folder)) as empty, browser.showing(empty, PHONE) as window:
            window.until(lambda: window.log, "the empty page")
            figures = {"empty_page": at_rest(window)}
    with browser.showing(f"{site}?probe", PHONE) as window:
        window.new_page()
        figures["home"] = at_rest(window)
        window.press("merge-free")
        window.play(MOVES)
        figures["game"] = at_rest(window)
        window.reload()
        figures["reloaded"] = at_rest(window)
    return figures


def at_rest(window: Window) -> dict[str, int]:
    """The most while the page is left alone, and what remains after that."""
    end, sizes = monotonic() + REST_SECONDS, []
    while monotonic() < end:
        sizes.append(round(bytes_under(window.pid) / 1e6))
        sleep(0.5)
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
