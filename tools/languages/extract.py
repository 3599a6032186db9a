"""Finds every English text that a player reads. As a command, it prints them as a template."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at
from py_scripts.core.levels import parse_journey
from py_scripts.mahjong.rules.layouts import all_layouts
from tools.paths import ROOT

Found = Iterator[tuple[str, str]]  # a text, and where it is from

MARKERS = {"tr": None, "phrase": None}
ERRORS = ("InputError", "NewerVersionError")
# Their errors go to a terminal, or lie within an OnlineError, of which players get the `reason`.
NOT_SHOWN = ("py_scripts/cli.py", "py_scripts/app/arguments.py", "py_scripts/online/")
SCENE_TEXT = re.compile(r'^(?:text|title|accessibility_name) = "(.+)"$', re.MULTILINE)
APP_NAME = "Quintet"
WEB_PAGE_WORDS = ROOT / "tools" / "export" / "web_words.py"


def template() -> Catalog:
    catalogue = Catalog(project=APP_NAME, fuzzy=False)
    for text, source in (*_in_scripts(), *_in_scenes(), *_in_levels()):
        if text and text != APP_NAME:
            catalogue.add(text, locations=[(source, 0)])  # no line numbers, which go stale
    return catalogue


def _in_scripts() -> Found:
    for file in [*sorted(ROOT.glob("py_scripts/**/*.py")), WEB_PAGE_WORDS]:
        if not _is_music(file):
            name = file.relative_to(ROOT).as_posix()
            for _, text, _, _ in extract_from_file("python", file, MARKERS):
                yield str(text), name
            for text in causes_in(file.read_text("utf-8"), not name.startswith(NOT_SHOWN)):
                yield text, name


def causes_in(source: str, with_errors: bool = True) -> Iterator[str]:
    """The templates of its causes and errors."""
    markers = ("Cause", *ERRORS) if with_errors else ("Cause",)
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda it: it.lineno):
        if isinstance(call.func, ast.Name) and call.func.id in markers and call.args:
            first = call.args[0]
            for text in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(text, ast.Constant):
                    yield str(text.value)


def _is_music(file: Path) -> bool:
    """The synthesiser has a `phrase` of its own."""
    return file.name.startswith("sounds") or file.parent.name == "synth"


def _in_scenes() -> Found:
    for file in sorted([*ROOT.glob("scenes/**/*.tscn"), *ROOT.glob("scenes/*/skins/*.tres")]):
        for text in SCENE_TEXT.findall(file.read_text("utf-8")):
            yield text, file.relative_to(ROOT).as_posix()


def _in_levels() -> Found:
    for level in map(level_at, range(1, LEVEL_COUNT + 1)):
        yield level.name, "assets/boa"
        yield level.tip, "assets/boa"
    for layout in all_layouts():
        yield layout.name, "assets/mahjong"
    for file in sorted(ROOT.glob("assets/*/journey.txt")):
        for stage in parse_journey(file.read_text("utf-8-sig")):
            yield stage.chapter, file.parent.relative_to(ROOT).as_posix()


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
