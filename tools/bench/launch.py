"""From starting the program to its first drawn frame, against an empty project."""

from collections.abc import Callable
from pathlib import Path
from statistics import median

from tools.bench.builds import empty, instrumented
from tools.bench.running import browser_page, native_environment, native_reports, web_report

REPEATS = 7


def compare(platform: str, launch: Callable[[Path], float]) -> dict[str, float]:
    """In turns, after one launch of each that fills the caches."""
    programs = instrumented(platform), empty(platform)
    turns = [[launch(program) for program in programs] for _ in range(REPEATS + 1)]
    ours, baseline = (median(times) for times in zip(*turns[1:], strict=True))
    figures = {"quintet_s": ours, "empty_s": baseline, "more_s": ours - baseline}
    return {name: round(seconds, 2) for name, seconds in figures.items()}


def measure() -> object:
    with native_environment() as env:
        native = compare("linux", lambda program: native_reports(program, [], env)[0][0])
    with browser_page() as page:
        web = compare("web", lambda program: web_report(page, program, "")[0])
    return {"native": native, "web": web}
