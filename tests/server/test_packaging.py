"""The wheel, installed beside other people's `server` and `assets`."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from py_scripts.games import NAMES
from tests.server.harness import Server, finished
from tools.paths import ROOT

pytestmark = pytest.mark.xdist_group("wheel")
PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
DECOY = "raise ImportError('this belongs to another project')"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    subprocess.run([*PIP, *OFFLINE, "--target", site, ROOT], check=True, timeout=120)
    (site / "server.py").write_text(DECOY)
    (site / "assets/boa").mkdir(parents=True)
    (site / "assets/__init__.py").write_text(DECOY)
    (site / "assets/boa/levels.txt").write_text("not a level")
    return site


def run_in(site, *command, text=""):
    env = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(command, cwd=site, env=env, input=text, text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_wheel_takes_only_names_of_its_own_and_has_the_licence(site):
    (record,) = site.glob("quintet-*.dist-info/RECORD")
    folders = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert folders == {"..", "py_scripts", "quintet", record.parent.name}
    assert (record.parent / "licenses/LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_the_wheel_has_every_file_of_every_game_s_assets(site):
    files = [file for name in NAMES for file in (ROOT / "assets" / name).rglob("*.*")]
    wanted = {file.relative_to(ROOT) for file in files if file.suffix not in (".import", ".uid")}
    assert wanted
    assert [file for file in wanted if not (site / "quintet" / file).is_file()] == []


def test_the_installed_server_has_the_rules_and_the_levels(site, tmp_path):
    with Server(tmp_path, installed_in=site) as server:
        for played in (finished("boa", "level=2"), finished("mahjong", "level=3")):
            assert server.post(server.player(), played.save()).json()["score"] == played.score


def test_the_quintet_command_is_the_terminal_and_needs_no_other_package(site):
    typed = "new boa level=2 seed=1\nnew mahjong level=3 seed=1\n"
    in_checkout = run_in(site, sys.executable, "-E", ROOT / "run.py", "cli", text=typed)
    assert ["error" in json.loads(line) for line in in_checkout.splitlines()] == [False, False]
    assert run_in(site, shutil.which("quintet", path=site / "bin"), text=typed) == in_checkout
    assert run_in(site, sys.executable, "-S", "-m", "quintet", text=typed) == in_checkout


def test_the_released_modules_import_from_the_wheel(site):
    lines = (ROOT / "tests/samples/names-1.txt").read_text().splitlines()
    modules = {line.partition(":")[0] for line in lines}
    shipped = [name for name in sorted(modules) if name.startswith("py_scripts.")]
    shipped = [name for name in shipped if not name.startswith("py_scripts.app.")]
    found = run_in(site, sys.executable, "-c", f"import {', '.join(shipped)}; print(py_scripts)")
    assert str(site) in found


def test_an_editable_install_finds_the_server_in_the_checkout():
    script = "import quintet.server.main as found; print(found.__file__)"
    assert run_in(ROOT, sys.executable, "-c", script).strip() == str(ROOT / "server/main.py")
