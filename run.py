#!/usr/bin/env python3
"""Plays, tests, edits and exports Quintet. What is missing is set up in .toolchain/."""

import sys
from importlib import import_module

# Each command is the `main` of a module, which is imported only when it is asked for.
COMMANDS = {
    "play": ("tools.play", "play the games"),
    "test": ("tools.check", "run every check and test; arguments go to pytest alone"),
    "edit": ("tools.edit", "open the Godot editor"),
    "cli": ("py_scripts.cli", "the games as text; needs no Godot"),
    "serve": ("tools.serve", "host leaderboards, sync and the web build; needs no Godot"),
    "export": ("tools.export.command", "build a release in dist/"),
    "bench": ("tools.bench.command", "measure speed and size, on release exports"),
}


def usage() -> str:
    lines = [f"  {name:8}{summary}" for name, (_, summary) in COMMANDS.items()]
    return "\n".join(["usage: python3 run.py COMMAND [ARGUMENTS]", "", *lines])


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python should get a plain answer)
        sys.exit("run.py needs Python 3.11 or newer.")
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command in ("-h", "--help"):
        print(usage())
        return 0
    if command not in COMMANDS:
        problem = f"unknown command {command!r}" if command else "name a command"
        print(f"run.py: {problem}\n{usage()}", file=sys.stderr)
        return 2

    from tools.shell import ToolError

    sys.argv[:2] = [f"run.py {command}"]
    try:
        return int(import_module(COMMANDS[command][0]).main())
    except (ToolError, OSError) as error:
        sys.exit(f"run.py: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
