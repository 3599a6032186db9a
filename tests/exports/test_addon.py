"""The add-on's zip in an empty project: the tutorial, exported by the editor alone."""

import json
import os
import re
import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.engine.plugin import troubles
from tests.exports.browser import Site, Tab
from tests.exports.conftest import skip_unless_exportable
from tests.exports.self_test import AWKWARD_FOLDER, run_program
from tests.extension.packages import install
from tools.export.addon import export_addon
from tools.export.command import TARGETS
from tools.paths import ADDON
from tools.toolchain.templates import template_at_hand

PRESETS = {"linux": "Linux", "windows": "Windows Desktop", "web": "Web"}
SETTINGS = """config_version=5
[application]
run/main_scene="res://game.tscn"
run/flush_stdout_on_print=true
[autoload]
Probe="*res://my scripts/v1.2/pro-be.py"
[rendering]
renderer/rendering_method="gl_compatibility"
"""
PROBE = """
import importlib.metadata, json, sys
from godot import Node
import greeter
from vendored.words import WORD
from .beside import NUMBER
try:
    import numpy
    import sqlite3
except ImportError:
    numpy = sqlite3 = None

class Probe(Node):
    def _ready(self):
        print("PROBE", json.dumps({
            "prefix": sys.prefix,
            "pure": [greeter.greet(), importlib.metadata.version("greeter"), WORD, NUMBER],
            "native": numpy and [
                numpy.linalg.det(numpy.eye(2) * 2),
                *sqlite3.connect(":memory:").execute("select 5").fetchone(),
            ],
        }))
"""
PURE = ["hello, wörld", "1.0", "ignored by Godot", 3]


def at_hand(platform, godot):
    return template_at_hand(platform, godot) and (
        platform != "windows" or shutil.which("x86_64-w64-mingw32-gcc")
    )


@pytest.fixture(scope="module")
def project(godot, tmp_path_factory):
    skip_unless_exportable("linux", godot)
    folder = tmp_path_factory.mktemp("user") / AWKWARD_FOLDER
    kinds = [TARGETS[platform] for platform in PRESETS if at_hand(platform, godot)]
    shutil.unpack_archive(export_addon(kinds, tmp_path_factory.mktemp("dist")), folder)
    tutorial = (folder / "addons/python/TUTORIAL.md").read_text()
    files = dict(re.findall(r"this as\s+`(\S+)`:\n\n```\w+\n(.*?)```", tutorial, re.DOTALL))
    assert list(files) == ["dot.py", "game.py", "game.tscn"]
    files |= {"project.godot": SETTINGS, "my scripts/v1.2/pro-be.py": PROBE}
    files |= {"my scripts/v1.2/beside.py": "NUMBER = 3"}
    files |= {"vendored/.gdignore": "", "vendored/words.py": "WORD = 'ignored by Godot'"}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    greeter = """
import importlib, pathlib
def greet():
    text = pathlib.Path(__file__).with_name("hello.txt").read_bytes()
    return text.decode("cp1252") + importlib.import_module("plan" + "ets").NAME
"""
    sources = {"greeter/__init__.py": greeter, "greeter/hello.txt": "hello, "}
    install(folder / "site-packages", "greeter", sources, "Planets>=1")
    install(folder / "site-packages", "planets", {"planets.py": "NAME = 'wörld'"})
    for entry in Path(sysconfig.get_path("purelib")).glob("numpy*"):
        (folder / "site-packages" / entry.name).symlink_to(entry)
    return folder


def environment(folder):
    """No compiler and no Python on the path."""
    homes = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG", "CACHE")}
    return os.environ | homes | {"PATH": "/nowhere"}


def export(godot, project, platform, program):
    """As the Export dialog does, with a new preset. Gives the log."""
    skip_unless_exportable(platform, godot)
    (project / "export_presets.cfg").write_text(
        f'[preset.0]\nname="new"\nplatform="{PRESETS[platform]}"\nexport_filter="all_resources"\n'
        'runnable=true\ninclude_filter=""\nexclude_filter=""\n[preset.0.options]\n'
        f'custom_template/release="{template_at_hand(platform, godot).file}"\n'
    )
    command = [godot, "--headless", "--path", project, "--export-release", "new", program]
    return run_program(command, environment(project.parent))


def probe_in(log):
    assert not troubles(log), "\n".join(log)
    return next(json.loads(line[6:]) for line in log if line.startswith("PROBE "))


def test_the_game_runs_on_the_python_in_the_zip(godot, project):
    command = [godot, "--headless", "--path", project, "--quit-after", "3"]
    log = run_program(command, environment(project.parent))
    runtime = project / "addons/python/runtime/linux.x86_64"
    assert probe_in(log) == {"prefix": str(runtime), "pure": PURE, "native": [4, 5]}
    assert "3 to go" in log
    assert (project / "addons/python/LICENSE").read_text() == (ADDON / "LICENSE").read_text()


def test_a_linux_export_has_pure_and_native_packages(godot, project, tmp_path):
    log = export(godot, project, "linux", tmp_path / "game")
    assert not troubles(log), "\n".join(log)
    assert (tmp_path / "python/licences/openssl.txt").exists()
    for _ in ("unpacks the packages", "finds them unpacked"):
        command = [tmp_path / "game", "--headless", "--quit-after", "3"]
        probe = probe_in(run_program(command, environment(tmp_path)))
        assert probe == {"prefix": "/", "pure": PURE, "native": [4, 5]}


def test_a_windows_export_runs_under_wine(godot, project, tmp_path, wine):
    log = export(godot, project, "windows", tmp_path / "game.exe")
    assert "numpy can't be exported" in "".join(troubles(log))
    log = wine(tmp_path / "game.exe", "--headless", "--quit-after", "3")
    assert probe_in(log)["pure"] == PURE
    assert "3 to go" in log


def test_the_tutorials_game_is_won_in_a_browser(godot, project, tmp_path, chromium):
    numpy, sqlite, _ = troubles(export(godot, project, "web", tmp_path / "index.html"))
    assert "numpy can't be exported for res://my scripts/v1.2/pro-be.py: it needs" in numpy
    assert "it needs _sqlite3, which Python for web.wasm32 lacks" in sqlite
    site = Site(tmp_path)
    with chromium.new_context(viewport={"width": 240, "height": 240}, has_touch=True) as context:
        tab = Tab(context)
        tab.page.goto(site.url)
        tab.until(lambda: "3 to go" in tab.log, "the game to start")
        tab.page.wait_for_selector("#status", state="detached")

        def has_won():  # the dot's radius is a quarter of the page, so one of these hits it
            for x, y in [(x, y) for x in (0.2, 0.5, 0.8) for y in (0.2, 0.5, 0.8)]:
                tab.stroke([(x, y)])
            return "You win!" in tab.log

        tab.until(has_won, "the win")
    site.stop()
    assert probe_in(tab.log)["pure"] == PURE
