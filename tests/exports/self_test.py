"""Runs an exported program's self-test and reads its log."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

from py_scripts.games import NAMES
from tests.engine.plugin import troubles

SEED = 7
ARGUMENTS = ["--headless", "--", "--self-test", "--seed", str(SEED)]
AWKWARD_FOLDER = "Mes jeux préférés 游戏"
LICENCES = {
    "Quintet.txt",
    "Godot.txt",
    "Godot-third-party.txt",
    "CPython.txt",
    "Nunito-OFL.txt",
    "MPLUSRounded1c-OFL.txt",
    "NotoSansSC-OFL.txt",
}


def run_program(command, env, cwd="/"):
    done = subprocess.run(
        command,
        env=env,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout.splitlines()


def for_each_game(play):
    """Plays all at once, since they mostly wait for animations. Gives a game's result or error."""
    with ThreadPoolExecutor(len(NAMES)) as pool:
        plays = {game: pool.submit(play, game) for game in NAMES}
    return lambda game: plays[game].result()


def report_in(log):
    """The one SELF-TEST line. The log must be free of errors."""
    assert not troubles(log), "\n".join(log)
    [report] = [json.loads(line.partition(" ")[2]) for line in log if line.startswith("SELF-TEST ")]
    assert report["errors"] == 0
    assert report["moves"] > 0
    return report


def outcome_in(log):
    """What must be the same on every platform."""
    report = report_in(log)
    return {"save": report["save"], "skins": report["skins"]}


def licences_in(folder):
    return {file.name for file in (folder / "licences").iterdir() if file.stat().st_size > 1000}
