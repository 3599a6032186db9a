"""Runs in the engine, for test_low_memory.py: rounds that the system kills, and their return."""

import json
import os
import signal

from godot import Node

from py_scripts.core.search import finish
from tests.app.engine_phones import FIRST_OPTIONS
from tests.devices.engine_suspending import LEAVING

NOTICES = {"leaving": LEAVING, "warning": [Node.NOTIFICATION_OS_MEMORY_WARNING], "none": []}


def standing(player):
    """The moves, and the clock if the game has one."""
    return {"line": player.round.line, "clock": getattr(player.session.host, "milliseconds", 0)}


async def die(player, game, notice):
    """The kill comes in the frame of a move, before that move's own save is due."""
    await player.start(game, {**FIRST_OPTIONS, "boa": "mode=puzzle level=25"}.get(game, ""))
    await player.follow_hints(2)
    await player.wait(1)
    before = len(player.round.line)
    player.session.play(finish(player.round.game.hint(player.round.state)))
    assert len(player.round.line) > before
    for what in NOTICES[notice]:
        player.notify(what)
    print("STANDING", json.dumps(standing(player) | {"before": before}), flush=True)
    os.kill(os.getpid(), signal.SIGKILL)


async def come_back(player, game):
    await player.go_home()
    await player.press(game)
    await player.frames(2)
    assert player.notice is None
    print("STANDING", json.dumps(standing(player)), flush=True)
