"""Plays 100 moves in each of 200 visits to the games, and counts what is left after each lap."""

import gc
import os
from itertools import cycle, islice
from pathlib import Path

from godot import OS, Engine, Performance

from py_scripts.app.automation.hand import Hand
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.services.router import Router
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.games import NAMES, find_game
from tools.bench.engine.main import report

SWITCHES, MOVES_EACH, LOOK_EVERY = 200, 100, 50


def census() -> dict[str, float]:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "resident_mb": round(pages * os.sysconf("SC_PAGESIZE") / 1e6, 1),
        "nodes": Performance.get_monitor(Performance.OBJECT_NODE_COUNT),
        "engine_objects": Performance.get_monitor(Performance.OBJECT_COUNT),
        "python_objects": len(gc.get_objects()),
    }


async def run(router: Router) -> None:
    OS.low_processor_usage_mode_sleep_usec, Engine.time_scale = 0, 20
    hand, rng, figures = Hand(router), Rng(1), {}
    for visit, name in enumerate(islice(cycle(NAMES), SWITCHES), 1):
        game = find_game(name)
        screen = play_game(router, name, given=Round.new(game, f"seed={visit}"))
        router.overlay.close_all()
        for _ in range(MOVES_EACH):
            if not game.moves(screen.session.round.state):
                screen.present(screen.seat.take(Round.new(game, f"seed={rng.bits()}")))
            screen.session.make(rng.choice(game.moves(screen.session.round.state)))
            await hand.frames()
        if visit % LOOK_EVERY == 0:
            router.go_home()
            await hand.settle()
            figures[f"after_{visit}"] = census()
    report(figures)
