"""A new game takes its two folders and its name in the list of games, and nothing else."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.plugin import Engine, troubles
from tools.paths import ROOT

HERE = Path(__file__).parent
FOLDERS = ("py_scripts", "scenes")


@pytest.fixture(scope="module")
def project(tmp_path_factory, godot):
    copy = tmp_path_factory.mktemp("project")
    for name in (*FOLDERS, ".godot"):
        shutil.copytree(ROOT / name, copy / name)
    for name in FOLDERS:
        shutil.copytree(HERE / name, copy / name, dirs_exist_ok=True)
    for name in ("project.godot", "addons", "assets", "tests"):
        (copy / name).symlink_to(ROOT / name)
    games = copy / "py_scripts" / "games.py"
    games.write_text(re.sub(r"(?m)^(NAMES = .*)\)$", r'\1, "noughts")', games.read_text()))
    return copy


def test_it_is_under_200_lines():
    files = [file for name in FOLDERS for file in (HERE / name).rglob("*.*")]
    written = [file for file in files if file.suffix in (".py", ".tscn")]
    assert 100 < sum(len(file.read_text().splitlines()) for file in written) < 200


def test_it_plays_in_the_terminal(project):
    def ask(*lines):
        command = [sys.executable, "-c", "from py_scripts.cli import main; main()"]
        done = subprocess.run(
            command, cwd=project, input="\n".join(lines), capture_output=True, text=True
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    *_, refusal, saved = ask("new noughts", "move 4", "move 0", "move 4", "save")
    assert refusal == {"error": "cell 4 is not free"}
    loaded, undone = ask(f"load {saved['save']}", "undo")
    assert (loaded["position"], undone["position"]) == ("o...x....", "....x....")


def test_it_gets_undo_saves_and_replays_in_the_app(project, godot, tmp_path):
    engine = Engine(godot, tmp_path, project=project)
    request = {"file": str(HERE / "touches.py"), "test": "play_undo_resume_and_watch"}
    try:
        failure, log = engine.run(request | {"folder": str(tmp_path), "fixtures": {}})
    finally:
        engine.close()
    assert not failure and not troubles(log), "\n".join([*log, failure])
