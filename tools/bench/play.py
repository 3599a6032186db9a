"""Each game while it is played: the self-test's figures, and how it answers a touch."""

import tempfile
from typing import Any

from py_scripts.games import NAMES
from tools.bench.builds import game, instrumented
from tools.bench.running import browser_page, native_environment, native_reports, web_report

MARK = "SELF-TEST"


def measure() -> object:
    figures: dict[str, dict[str, Any]] = {name: {} for name in NAMES}
    with native_environment() as env, tempfile.TemporaryDirectory() as shaders:
        for _, report in native_reports(game("linux"), ["--", "--self-test"], env, MARK):
            kept = ("draw_calls", "idle_frames")
            figures[report["game"]] |= {key: report[key] for key in kept}
        env["MESA_SHADER_CAPTURE_PATH"] = shaders
        for _, report in native_reports(instrumented("linux"), ["--", "touches"], env):
            figures[report.pop("game")] |= report
    with browser_page() as page:
        thinking = web_report(page, instrumented("web"), "?game=thinking")[1]
    figures["dots"] |= {f"web_{key}": value for key, value in thinking.items()}
    return figures
