"""Python's time in each frame of play, natively and in Chromium. engine/frames.py is the player."""

from tools.bench.builds import instrumented
from tools.bench.running import browser_page, native_environment, native_reports, web_report


def measure() -> object:
    with native_environment() as env:
        native = native_reports(instrumented("linux"), ["--", "frames"], env)[0][1]
    with browser_page() as page:
        web = web_report(page, instrumented("web"), "?game=frames", tapped=True)[1]
    return {"native": native, "web": web}
