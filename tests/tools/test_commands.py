"""run.py, as a user meets it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tools import build, play
from tools.paths import ROOT


@pytest.fixture
def bare_checkout(tmp_path):
    """Runs run.py in a copy with nothing set up, on a machine with no programs and no display."""
    for name in ("tools", "py_scripts"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)

    def run(*arguments, text="", **env):
        command = [sys.executable, "-S", tmp_path / "run.py", *arguments]
        env = {"PATH": str(tmp_path / "nothing"), **env}
        done = subprocess.run(command, input=text, env=env, cwd="/", capture_output=True, text=True)
        assert not (tmp_path / ".toolchain").exists()
        return done

    return run


def test_cli_needs_no_set_up(bare_checkout):
    done = bare_checkout("cli", text="new dots\n")
    assert (json.loads(done.stdout)["status"], done.stderr, done.returncode) == ("playing", "", 0)


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        (["play"], {}, "no display"),
        (["edit"], {}, "no display"),
        (["play"], {"DISPLAY": "unused"}, "install a C compiler"),
        (["export", "windows"], {}, "install MinGW"),
    ],
)
def test_what_is_missing_is_named_in_one_line(bare_checkout, arguments, env, cause):
    done = bare_checkout(*arguments, **env)
    [line] = done.stderr.splitlines()
    assert cause in line
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name a command"),
        (["fly"], "unknown command 'fly'"),
        (["play", "chess"], "invalid choice: 'chess'"),
        (["play", "--size", "0x9"], "not WIDTHxHEIGHT"),
        (["play", "--seed", "soon"], "'soon'"),
        (["play", "--screenshot", "/no/such/a.png"], "no folder /no/such"),
        (["export", "amiga"], "invalid choice: 'amiga'"),
    ],
)
def test_bad_arguments_are_refused_before_any_set_up(bare_checkout, arguments, cause):
    done = bare_checkout(*arguments)
    assert cause in done.stderr
    assert done.returncode == 2


def test_play_hands_the_app_its_arguments(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = ["boa", "--size", "390x844", "--seed", "0", "--self-test", "--screenshot", "a b.png"]
    engine, app = "|".join(play.godot_arguments(play.parse_arguments(given))).split("|--|")
    assert "--resolution|390x844" in engine
    assert app == f"boa|--self-test|--seed|0|--screenshot|{tmp_path / 'a b.png'}"


def test_a_second_start_builds_and_imports_nothing(godot):
    command = [sys.executable, ROOT / "run.py", "edit", "--headless", "--version"]
    done = subprocess.run(command, env=os.environ, capture_output=True, text=True)
    assert (done.stdout[:4], done.stderr) == ("4.6.", "")


def test_views_and_scenes_are_no_input_to_the_build_or_the_import():
    inputs = {
        file.relative_to(ROOT).as_posix() for file in build.sources() + build.imported_files()
    }
    assert {"py_scripts/dots/sounds.py", "addons/python/src/engine.c", "assets/icon.svg"} <= inputs
    assert not [name for name in inputs if name.endswith(("/view.py", "/rules.py", ".tscn"))]


def test_the_presets_hold_no_path_of_a_machine():
    presets = (ROOT / "export_presets.cfg").read_text()
    assert '="/' not in presets
    assert presets.count('custom_template/release=""') == presets.count("\nplatform=")
