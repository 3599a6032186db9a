"""Whether memory and the node count stay flat over many switches of game and many moves."""

from tools.bench.builds import instrumented
from tools.bench.running import headless_report


def measure() -> object:
    return headless_report(instrumented("linux"), "memory")
