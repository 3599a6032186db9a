"""`run.py bench`. docs/performance.md has the method and the figures."""

import argparse
import json
import os
from importlib import import_module

from tools.paths import ROOT
from tools.shell import hand_over, say
from tools.toolchain.python import python

APP_PARTS = (
    "scripts",
    "play",
    "frames",
    "making",
    "launch",
    "download",
    "saves",
    "profile",
    "memory",
    "browsers",
)
OTHER_PARTS = ("dots", "tentrix", "boa", "merge", "mahjong", "puzzles", "server", "matches")


def main() -> int:
    parts = chosen_parts()
    os.chdir(ROOT)
    hand_over([python("build", "test"), "-m", "tools.bench.command", *parts])


def chosen_parts() -> list[str]:
    parser = argparse.ArgumentParser(
        prog="run.py bench", description="Measures the app. Run it on an otherwise idle machine."
    )
    choices = f"{', '.join(APP_PARTS)} (the default), or {', '.join(OTHER_PARTS)}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=choices)
    parts: list[str] = parser.parse_args().parts
    if unknown := set(parts) - {*APP_PARTS, *OTHER_PARTS}:
        parser.error(f"unknown part {unknown.pop()!r}; choose from {choices}")
    return parts or list(APP_PARTS)


if __name__ == "__main__":
    for part in chosen_parts():
        say(f"Measuring {part}...")
        figures = import_module(f"tools.bench.{part}").measure()
        print(json.dumps({part: figures}, indent=2), flush=True)
