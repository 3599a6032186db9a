import subprocess
import sys

from tests.server.harness import Server, finished
from tools.paths import ROOT


def test_the_installed_server_has_the_rules_and_the_levels(tmp_path):
    site, offline = tmp_path / "site", ["--no-deps", "--no-build-isolation", "--no-index"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", *offline]
    subprocess.run([*pip, "--target", site, ROOT], check=True, timeout=120)
    with Server(tmp_path, installed_in=site) as server:
        for played in (finished("boa", "level=2"), finished("mahjong", "level=3")):
            assert server.post(server.player(), played.save()).json()["score"] == played.score
