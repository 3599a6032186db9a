"""The Linux archive on Debian releases that are older than its libraries, and on the newest."""

import shutil

import pytest
from PIL import Image

from py_scripts.games import NAMES
from tests.exports.self_test import ARGUMENTS, AWKWARD_FOLDER, SEED, outcome_in, run_program
from tests.stand_ins.pictures import keep
from tools.stand_ins.bare_root import HOME, Root

NEWEST = Root("sid")
DESKTOPS = Root("bullseye"), Root("trixie"), NEWEST
MINIMAL = Root("trixie", is_desktop=False)
PROGRAM = HOME / AWKWARD_FOLDER / "quintet" / "quintet"


def name(root):
    return root.name


@pytest.fixture(scope="module")
def home(exported, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    archive = exported("linux").with_name("quintet-linux.tar.gz")
    shutil.unpack_archive(archive, folder / AWKWARD_FOLDER, filter="data")
    return folder


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("root", [MINIMAL, *DESKTOPS], ids=name)
def test_it_plays_the_same_round_without_a_screen(root, game, home, expected):
    log = run_program([*root.entry(home), PROGRAM, *ARGUMENTS, game], {})
    assert outcome_in(log) == expected(game)


@pytest.mark.parametrize("driver", ["opengl3", "opengl3_es"])
@pytest.mark.parametrize("root", DESKTOPS, ids=name)
def test_it_draws_with_the_machines_own_driver(root, driver, home, display, expected):
    shot = f"{root.name}-{driver}.png"
    engine = ["--rendering-driver", driver, "--audio-driver", "Dummy", "--resolution", "390x844"]
    game = ["--self-test", "merge", "--seed", str(SEED), "--screenshot", HOME / shot]
    log = run_program([*root.entry(home, display["DISPLAY"]), PROGRAM, *engine, "--", *game], {})
    assert outcome_in(log) == expected("merge")
    [api] = [line for line in log if line.startswith("OpenGL")]
    assert ("OpenGL ES" in api) == (driver == "opengl3_es") and "Mesa" in api
    with Image.open(keep(home / shot)) as picture:
        assert len(picture.getcolors(1 << 24)) > 2000


@pytest.mark.parametrize("root", DESKTOPS, ids=name)
def test_glibc_is_ours_only_where_the_machines_is_too_old(root, home):
    log = run_program([*root.entry(home), "env", "LD_DEBUG=libs", PROGRAM, "--version"], {})
    ours = f"calling init: {PROGRAM.parent}/lib/system/libc.so.6"
    assert any(ours in line for line in log) == (root != NEWEST)
