"""A phone that is short of memory kills the app, with or without notice. SIGKILL does so here."""

import json
import signal
from pathlib import Path

import pytest

from py_scripts.games import NAMES
from tests.engine.plugin import Engine, troubles

VICTIM = Path(__file__).with_name("victim.py")


def launch(godot, folder, scene, **arguments):
    """Gives how the round stood, and the engine's exit status if it has ended."""
    engine = Engine(godot, folder)
    request = {"file": str(VICTIM), "test": scene, "folder": str(folder), "fixtures": arguments}
    failure, log = engine.run(request)
    status = engine.process.poll()
    engine.close()
    assert not troubles(log) and (status or not failure), "\n".join([*log, failure])
    [report] = [line.partition(" ")[2] for line in log if line.startswith("STANDING ")]
    return json.loads(report), status


def killed_and_back(godot, folder, game, notice):
    left, status = launch(godot, folder, "die", game=game, notice=notice)
    assert status == -signal.SIGKILL
    return left, launch(godot, folder, "come_back", game=game)[0]


@pytest.mark.parametrize(
    ("game", "notice"), [*((game, "leaving") for game in NAMES), ("mahjong", "warning")]
)
def test_a_kill_after_a_notice_loses_no_move_and_no_time(godot, tmp_path, game, notice):
    left, back = killed_and_back(godot, tmp_path, game, notice)
    assert (back["line"], back["clock"]) == (left["line"], left["clock"])


def test_a_kill_without_notice_loses_at_most_the_last_move(godot, tmp_path):
    left, back = killed_and_back(godot, tmp_path, "merge", "none")
    assert back["line"] in (left["line"], left["line"][: left["before"]])
