"""The Linux and Windows archives, unpacked and run as a player would."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from py_scripts.core.save import parse_save
from py_scripts.games import NAMES
from tests.devices.packs import data_files
from tests.exports.self_test import (
    ARGUMENTS,
    AWKWARD_FOLDER,
    LICENCES,
    for_each_game,
    licences_in,
    outcome_in,
    run_program,
)
from tools.paths import ROOT, WORK


def unpacked(archive, tmp_path_factory, **options):
    folder = tmp_path_factory.mktemp("player") / AWKWARD_FOLDER
    shutil.unpack_archive(archive, folder, **options)
    assert licences_in(folder / "quintet") >= LICENCES
    return folder / "quintet"


@pytest.fixture(scope="module")
def linux(exported, tmp_path_factory):
    archive = exported("linux").with_name("quintet-linux.tar.gz")
    return unpacked(archive, tmp_path_factory, filter="data")


@pytest.fixture(scope="module")
def linux_log(linux):
    """The loader writes which libraries it opens to files beside the folder."""
    env = {"HOME": str(linux.parent), "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}
    env |= {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(linux.parent / "loader")}
    return for_each_game(lambda game: run_program([linux / "quintet", *ARGUMENTS, game], env))


@pytest.fixture(scope="module")
def windows_log(exported, wine, tmp_path_factory):
    folder = unpacked(exported("windows").with_name("quintet-windows.zip"), tmp_path_factory)
    return for_each_game(lambda game: wine(folder / "quintet.exe", *ARGUMENTS, game))


@pytest.mark.parametrize("game", NAMES)
def test_linux_plays_the_same_round(linux_log, expected, game):
    assert outcome_in(linux_log(game)) == expected(game)


def test_linux_uses_only_its_own_python(linux, linux_log):
    trace = "".join(file.read_text() for file in linux.parent.glob("loader.*"))
    libraries = re.findall(r"calling init: (.*python.*)", trace)
    assert f"{linux}/libpython3.13.so.1.0" in libraries
    assert all(library.startswith(f"{linux}/") for library in libraries), libraries


@pytest.mark.parametrize("game", NAMES)
def test_linux_finds_every_skin(linux_log, game):
    files = ROOT.glob(f"scenes/{game}/skins/*.tres")
    assert outcome_in(linux_log(game))["skins"].keys() == {file.stem for file in files}


@pytest.mark.parametrize("game", NAMES)
def test_windows_plays_the_same_round_under_wine(windows_log, expected, game):
    assert outcome_in(windows_log(game)) == expected(game)


@pytest.mark.parametrize("game", NAMES)
def test_the_text_interface_writes_the_same_save(expected, game):
    save = parse_save(expected(game)["save"])
    commands = [f"new {game} {save.options}", *(f"move {move}" for move in save.log), "save"]
    cli = [sys.executable, ROOT / "run.py", "cli"]
    replies = subprocess.run(cli, input="\n".join(commands), capture_output=True, text=True).stdout
    assert json.loads(replies.splitlines()[-1])["save"] == expected(game)["save"]


def test_the_pack_holds_the_game_and_none_of_its_makings(linux):
    pack = (linux / "quintet.pck").read_bytes()
    for name in [*data_files(), *(f"py_scripts/{game}/game.py" for game in NAMES)]:
        assert name.encode() in pack
    for makings in (b"py_scripts/synth/", b"/sounds.py", b"import numpy", b"py_scripts/cli.py"):
        assert makings not in pack
    assert str(ROOT).encode() not in pack


def test_only_the_standard_modules_in_use_are_shipped(linux):
    with zipfile.ZipFile(WORK / "stage/linux/addons/python/bin/python.zip") as bundle:
        names = bundle.namelist()
    assert {"json/decoder.pyc", "res/py_scripts/dots/rules/board.pyc"} <= set(names)
    assert all(name.endswith(".pyc") for name in names)
    assert not [name for name in names if name.startswith(("asyncio", "email", "unittest"))]
