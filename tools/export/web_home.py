"""Prints the scripts, scenes and standard modules that the home screen and its dialogs need.

It runs in the toolchain's Python, which parses the game, with the add-on's tools on its path.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from godot_imports import Python, find, is_standard, statements_in

# What is opened by a computed name, or imported only when an address asks for it.
ALSO_NEEDED = ("scenes/app/home.tscn", "py_scripts/*/about.py", "*/app/automation/errands.py")
# The home screen only asks whether these exist.
LOOKED_FOR = "py_scripts/*/puzzles.py"


def home_files(project: Path, stdlib: Path) -> list[str]:
    """An import inside a function is not followed: such code must wait for the games."""
    pending = [project / "project.godot", *(it for on in ALSO_NEEDED for it in project.glob(on))]
    found, modules = set[Path](), set[str]()
    while pending:
        if (file := pending.pop()) in found or not file.is_file():
            continue
        found.add(file)
        pending += [project / name for name in _resources_in(file)]
        for name in _imports_of(project, file):
            modules.add(name)
            pending += filter(None, [find(project, name)])
    standard = Python("", stdlib).reach(filter(is_standard, modules), only_needed=False)
    ours = [it.relative_to(project) for it in (*found, *project.glob(LOOKED_FOR))]
    theirs = [it.relative_to(stdlib) for it in standard.values() if it]
    return sorted(it.as_posix() for it in (*ours, *theirs))


def _resources_in(file: Path) -> list[str]:
    if file.suffix == ".py":
        scenes = re.findall(r'\binstance\("([\w/]+)"', file.read_text(encoding="utf-8"))
        return [f"scenes/{name}.tscn" for name in scenes]
    is_text = file.suffix in (".godot", ".tscn", ".tres", ".gdshader", ".gdshaderinc")
    return re.findall(r'res://([^"]+)"', file.read_text(encoding="utf-8")) if is_text else []


def _imports_of(project: Path, file: Path) -> Iterator[str]:
    """With the packages above it, which are imported first."""
    if file.suffix == ".py":
        yield from (".".join(it.parts) for it in file.relative_to(project).parents[:-1])
        yield from (name for name, _ in statements_in(project, file, in_functions=False))


if __name__ == "__main__":
    print("\n".join(home_files(*map(Path, sys.argv[1:]))))
