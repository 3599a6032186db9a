"""Making challenges and opening levels in Chromium, where Python is slowest."""

from tools.bench.builds import instrumented
from tools.bench.running import browser_page, web_report


def measure() -> object:
    with browser_page() as page:
        return web_report(page, instrumented("web"), "?game=making")[1]
