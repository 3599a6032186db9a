"""The Linux and Windows archives, unpacked and run as a player would."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from py_scripts.core.save import parse_save
from py_scripts.games import NAMES
from tests.devices.packs import BUNDLE, data_files
from tests.exports.self_test import (
    ARGUMENTS,
    AWKWARD_FOLDER,
    LICENCES,
    for_each_game,
    licences_in,
    outcome_in,
    run_program,
)
from tools.export.pack import files_in_pack
from tools.paths import ROOT, TOOLCHAIN, WORK
from tools.shell import run
from tools.toolchain import zig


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


def test_linux_takes_nothing_from_the_toolchain(linux, linux_log):
    trace = "".join(file.read_text() for file in linux.parent.glob("loader.*"))
    assert "calling init" in trace and str(TOOLCHAIN) not in trace


def test_no_file_in_the_linux_archive_names_a_path_of_this_machine(linux, tmp_path_factory):
    files = {file: file.read_bytes() for file in linux.rglob("*") if file.is_file()}
    with zipfile.ZipFile(io.BytesIO(files_in_pack(linux / "quintet.pck")[BUNDLE])) as bundle:
        files |= {name: bundle.read(name) for name in bundle.namelist()}
    assert {linux / "libpython3.13.so.1.0", "json/decoder.pyc"} <= files.keys()
    # A home may be /root, which is also where Godot's nodes are: look for its hidden folders.
    ours = [ROOT, TOOLCHAIN, tmp_path_factory.getbasetemp(), f"{Path.home()}/.", ".toolchain"]
    for path in map(str, ours):
        assert not [name for name, data in files.items() if path.encode() in data], path


def test_the_linux_archive_has_no_links_or_owners(exported):
    with tarfile.open(exported("linux").with_name("quintet-linux.tar.gz")) as archive:
        for entry in archive:
            assert entry.isfile() or entry.isdir(), entry.name
            assert (entry.uid, entry.uname) == (0, "")


def test_the_extension_and_cpython_need_only_an_old_glibc(linux):
    symbols = run(["objdump", "-T", *linux.glob("*.so*"), *linux.glob("lib-dynload/*")])
    needed = max(map(int, re.findall(r"GLIBC_2\.(\d+)", symbols)))
    assert needed <= int(zig.OLDEST_GLIBC.removeprefix("2."))


def test_the_libraries_from_debian_come_with_their_licences(linux):
    if not (linux / "lib").exists():
        pytest.skip("the official template needs no libraries")
    folder = linux / "licences" / "Debian"
    assert "Lesser General Public" in (folder / "libc6.txt").read_text()
    assert (folder / "common-licenses" / "LGPL-2.1").stat().st_size > 1000
    assert re.search(r"^glibc \(2\.\d+", (folder / "README").read_text(), re.MULTILINE)


def test_the_menu_entry_is_valid_and_starts_the_game_from_any_folder(linux, tmp_path):
    if not shutil.which("desktop-file-validate") and not os.environ.get("CI"):
        pytest.skip("desktop-file-utils is not installed")
    folder = tmp_path / 'a "$b" `c` 100% \\ é'
    shutil.copytree(linux, folder, copy_function=os.link)
    (tmp_path / "link").symlink_to(folder / "quintet")
    env = {"HOME": str(tmp_path), "PATH": os.defpath}
    run_program([folder / "add-to-menu.sh"], env)
    entry = tmp_path / ".local/share/applications/quintet.desktop"
    assert run_program(["desktop-file-validate", entry, linux / entry.name], env) == []
    values = dict(re.findall(r"(\w+)=(.*)", entry.read_text().replace("\\\\", "\\")))
    assert Path(values["Icon"]).read_bytes() == (ROOT / "assets/icon.svg").read_bytes()
    for command in (
        ["sh", "-c", values["Exec"].replace("%%", "%") + " --version"],
        [tmp_path / "link", "--version"],
    ):
        assert run_program(command, env)[0].startswith("4.")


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
