"""Runs the checks in project/cases inside the engine, and looks at it from outside."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tools.toolchain.templates import template_at_hand

HERE = Path(__file__).parent
ADDON = HERE.parents[1] / "addons" / "python"
QUIET_CASES = ["scripts", "objects", "values", "signals", "resources", "gdscript", "whole_api"]
TROUBLE = re.compile(r"ERROR|WARNING|leaked|Orphan|Sanitizer")


def checks_in(*cases):
    return [
        f"{case}.{node.name}"
        for case in cases
        for node in ast.parse((HERE / f"project/cases/{case}.py").read_bytes()).body
        if getattr(node, "name", "").startswith("check_")
    ]


def copy_project(folder):
    project = shutil.copytree(HERE / "project", folder / "project")
    binaries = project / "addons/python/bin"
    binaries.mkdir(parents=True)
    shutil.copy(ADDON / "python.gdextension", binaries.parent)
    for library in ADDON.glob("bin/*.so*"):
        shutil.copy(library, binaries)
    (project / ".godot").mkdir()
    (project / ".godot/extension_list.cfg").write_text("res://addons/python/python.gdextension\n")
    return project


def run(program, folder, *arguments):
    """The log of a headless run, which must exit with 0."""
    home = {f"XDG_{kind}_HOME": str(folder.parent / kind) for kind in ("DATA", "CONFIG")}
    done = subprocess.run(
        [program, "--headless", *arguments],
        cwd=folder,
        env=os.environ | home,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=180,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def assert_passed(log, *checks):
    results = dict(re.findall(r"^RESULT (\S+) (.*)$", log, re.MULTILINE))
    for check in checks:
        assert check in results, log
        assert results[check] == "'passed'", ast.literal_eval(results[check])


@pytest.fixture
def project(godot, tmp_path):
    return copy_project(tmp_path)


@pytest.fixture(scope="module")
def log(godot, tmp_path_factory):
    return run(godot, copy_project(tmp_path_factory.mktemp("game")), "--", *QUIET_CASES, "numeric")


@pytest.mark.parametrize("check", checks_in(*QUIET_CASES, "numeric"))
def test_in_the_engine(log, check):
    assert_passed(log, check)


def test_the_checks_log_no_trouble(log):
    assert not TROUBLE.search(log), log


def test_exceptions_are_logged_with_their_place_and_the_game_goes_on(godot, project):
    (project / "broken.py").write_text("\ndef (:\n")
    log = run(godot, project, "--", "errors")
    assert_passed(log, *checks_in("errors"))
    lines = (project / "things/worker.py").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "on purpose" in text)
    assert f"at: fail (res://things/worker.py:{line})" in log
    assert '    raise ValueError("on purpose")\n' in log
    assert "(res://broken.py:2)" in log
    assert "res://things/expect.py defines no Node class" in log
    assert "Piece is a Node3D, so it can't be the script of a Node2D" in log
    assert "\nnée 1 two\n" in log
    assert "\nto stderr\n" in log


def test_scripts_may_have_any_path(godot, project):
    log = run(godot, project, "--", "paths")
    assert_passed(log, *checks_in("paths"))
    assert not TROUBLE.search(log), log


def test_quitting_in_the_middle_of_an_await_leaks_nothing(godot, project):
    log = run(godot, project, "--verbose", "--", "quitting")
    assert_passed(log, *checks_in("quitting"))
    assert log.count("coroutine ended") == 2
    assert not TROUBLE.search(log), log


def test_cached_bytecode_follows_the_source_and_survives_damage(godot, project):
    for word in ("one", "two"):
        (project / "cases/word.py").write_text(f"print('word {word}')")
        assert f"word {word}" in run(godot, project, "--", "word")
    cached = project / ".godot/python/cases.word.pyc"
    cached.write_bytes(cached.read_bytes()[:20])
    assert "word two" in run(godot, project, "--", "word")


def test_a_fresh_project_imports_without_trouble(godot, project):
    (project / "tool.py").write_text("print('ERROR: a scan must run no module')")
    log = run(godot, project, "--import")
    assert not TROUBLE.search(log), log
    assert not list(project.rglob("*.py.uid"))


def edit(godot, project):
    shutil.copy(HERE / "editing.py", project)
    scene = (project / "runner.tscn").read_text().replace("runner.py", "editing.py")
    (project / "editing.tscn").write_text(scene)
    return run(godot, project, "--editor", "res://editing.tscn")


def test_the_editor_edits_exports_and_saves_and_creates_scripts(godot, project):
    log = edit(godot, project)
    assert "EDITOR sees Node3D 2.5 Color(1.0, 1.0, 1.0, 1.0)" in log
    assert "EDITOR reloads 5" in log
    assert "EDITOR follows 9 ['Slow:0,Very Fast:5,Stopped:7']" in log
    look = (project / "things/night_look.tres").read_text()
    for value in ('title = "Dusk"', "glow = 2.0", "stars = Array[Color]([Color(0, 0, 1, 1)])"):
        assert value in look
    scene = (project / "things/board.tscn").read_text()
    assert 'title = "Edited"' in scene
    assert "tint" not in scene
    assert "class NewThing(Node3D):" in (project / "new_thing.py").read_text()
    assert not TROUBLE.search(log), log


def test_the_editor_keeps_the_values_of_a_broken_script(godot, project):
    with (project / "things/board.py").open("a") as script:
        script.write("def (:\n")
    assert "SyntaxError" in edit(godot, project)
    scene = (project / "things/board.tscn").read_text()
    assert "unique_id" in scene, "the scene was not saved"
    for value in ("speed = 2.5", "skin = SubResource", 'target = NodePath("Piece")'):
        assert value in scene


def test_a_release_export_passes_with_only_its_bundle(godot, project, tmp_path):
    template = template_at_hand("linux", godot)
    if not template:
        pytest.skip("Godot's Linux export template is not installed")
    bundler = [sys.executable, ADDON / "tools/bundle.py", "--project", project]
    subprocess.run([*bundler, "--packages", "things", "cases"], check=True)
    export = tmp_path / "export"
    (export / "lib-dynload").mkdir(parents=True)
    with (project / "export_presets.cfg").open("a") as presets:
        presets.write(f'custom_template/release="{template.file}"\n')
    run(godot, project, "--export-release", "Linux", export / "game")
    for name in ("array", "math", "_opcode"):
        for module in Path(sysconfig.get_path("stdlib")).glob(f"lib-dynload/{name}.*"):
            shutil.copy(module, export / "lib-dynload")
    shutil.rmtree(project)
    log = run(export / "game", export, "--", *QUIET_CASES)
    assert_passed(log, *checks_in(*QUIET_CASES))
    assert not TROUBLE.search(log), log


def strict_mypy(tmp_path, search_path, *files):
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "--cache-dir", tmp_path]
    env = os.environ | {"MYPYPATH": str(search_path)}
    done = subprocess.run([*command, *files], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_stubs_accept_a_view_and_catch_its_mistakes(godot, tmp_path):
    strict_mypy(tmp_path, ADDON / "build/stubs", HERE / "typed_view.py")


def test_the_package_and_its_tools_are_typed(tmp_path):
    tools = (ADDON / "tools").glob("*.py")
    strict_mypy(tmp_path, ADDON / "tools/typeshed", ADDON / "godot", *tools)


def test_the_checks_are_clean_under_the_address_and_undefined_behaviour_sanitizers(
    godot, project, tmp_path, monkeypatch
):
    addon, shim = project / "addons/python", tmp_path / "no_deep_bind.so"
    shutil.rmtree(addon)
    shutil.copytree(ADDON, addon, ignore=shutil.ignore_patterns("bin", "build", ".scons*"))
    flags = "flags=-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
    scons = [sys.executable, "-m", "SCons", "-Q", "-j2", "-C", addon, f"godot={godot}", flags]
    subprocess.run(scons, check=True)
    warnings = ["-Wall", "-Wextra", "-Werror"]
    subprocess.run(
        ["cc", *warnings, "-shared", "-fPIC", "-o", shim, HERE / "no_deep_bind.c"], check=True
    )
    runtime = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True).strip()
    monkeypatch.setenv("LD_PRELOAD", f"{shim}:{runtime}")
    # The engine and CPython keep some memory until exit, so leaks are left to Godot's own count.
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0:verify_asan_link_order=0")
    (project / "broken.py").write_text("def (:")
    log = run(godot, project, "--", *QUIET_CASES, "errors", "quitting")
    assert_passed(log, *checks_in(*QUIET_CASES, "errors", "quitting"))
    assert "Sanitizer" not in log
