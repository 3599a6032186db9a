"""The exports that the benchmark runs: the game, the same with instruments, and an empty one."""

import re
import shutil
from functools import cache
from pathlib import Path

from tools.build import ready_editor
from tools.export.command import TARGETS, export
from tools.export.stage import QUINTET, Project
from tools.paths import ROOT, WORK
from tools.shell import run
from tools.steps import empty_folder
from tools.toolchain.templates import template, template_at_hand

INSTRUMENTS = Path(__file__).with_name("engine")
FOLDER = WORK / "bench"

EMPTY_PROJECT = """config_version=5
[application]
run/main_scene="res://empty.tscn"
run/flush_stdout_on_print=true
boot_splash/show_image=false
[rendering]
renderer/rendering_method="gl_compatibility"
"""
EMPTY_PRESET = """[preset.0]
name="empty"
platform="{platform}"
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
variant/extensions_support=true
"""


@cache
def game(platform: str) -> Path:
    return _program(platform, export(platform, QUINTET, FOLDER / "game"))


@cache
def instrumented(platform: str) -> Path:
    """The whole game, started by engine/main.py in place of its own first scene."""
    root = empty_folder(FOLDER / "project")
    for name in ("assets", "py_scripts", "scenes", ".godot"):
        (root / name).symlink_to(ROOT / name)
    shutil.copytree(INSTRUMENTS, root / INSTRUMENTS.relative_to(ROOT))
    scene = (INSTRUMENTS / "main.tscn").relative_to(ROOT).as_posix()
    settings = (ROOT / "project.godot").read_text(encoding="utf-8")
    settings = re.sub(r'run/main_scene=".*"', f'run/main_scene="res://{scene}"', settings)
    (root / "project.godot").write_text(settings, encoding="utf-8")
    project = Project(root, (*QUINTET.patterns, "tools/**/*"), (*QUINTET.packages, "tools"))
    return _program(platform, export(platform, project, FOLDER / "instrumented"))


@cache
def empty(platform: str) -> Path:
    """On the same template, with no extension."""
    editor, root = ready_editor(), empty_folder(FOLDER / "empty" / platform)
    for name in ("empty.tscn", "empty.gd"):
        text = (INSTRUMENTS / name).read_text(encoding="utf-8")
        (root / name).write_text(text.replace("tools/bench/engine/", ""), encoding="utf-8")
    file = template(platform, editor, official=False).file
    preset = EMPTY_PRESET.format(platform=platform.title(), template=file.as_posix())
    (root / "project.godot").write_text(EMPTY_PROJECT, encoding="utf-8")
    (root / "export_presets.cfg").write_text(preset, encoding="utf-8")
    program = empty_folder(root / ".release") / TARGETS[platform].program
    run([editor, "--headless", "--path", root, "--export-release", "empty", program])
    return _program(platform, program.parent)


def _program(platform: str, folder: Path) -> Path:
    program = folder / TARGETS[platform].program
    if platform == "linux" and (release := template_at_hand(platform, ready_editor())):
        shutil.copy(release.file, program)  # on Debian an export falls back on the debug template
    return program
