"""Python against untyped GDScript, in one run of a release export."""

from tools.bench.builds import instrumented
from tools.bench.running import headless_report


def measure() -> object:
    return headless_report(instrumented("linux"), "scripts")
