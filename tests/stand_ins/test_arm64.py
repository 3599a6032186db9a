"""The self-test on a phone's processor and a phone's CPython, under QEMU."""

import pytest

from py_scripts.games import NAMES
from tests.exports.self_test import ARGUMENTS, outcome_in, run_program
from tools.shell import run
from tools.stand_ins import arm64


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    return arm64.export(tmp_path_factory.mktemp("arm64") / "quintet")


def test_all_is_arm_code_and_cpython_is_inside_the_extension(command):
    program = command[-1]
    [extension] = program.parent.rglob("*.so*")
    for file in (program, extension):
        assert "AArch64" in run(["readelf", "--file-header", file])
    assert "libpython" not in run(["readelf", "--dynamic", extension])


@pytest.mark.parametrize("game", NAMES)
def test_arm64_plays_the_same_round(command, expected, game, tmp_path):
    log = run_program([*command, *ARGUMENTS, game], {"HOME": str(tmp_path)})
    assert outcome_in(log) == expected(game)
