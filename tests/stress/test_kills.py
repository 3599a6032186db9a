"""Kills a process that plays and saves as the app does. $QUINTET_STRESS multiplies how often."""

import os
import random
import subprocess
import sys
import time

from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.round import Round
from py_scripts.core.store import Store
from py_scripts.games import find_game
from tools.paths import ROOT

KILLS = 20 * int(os.environ.get("QUINTET_STRESS", 1))

# It says how long the log is only after each save, and never lets the round end.
PLAYER = """
import sys
from pathlib import Path
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.seat import Seat
from py_scripts.core.store import Store
from py_scripts.games import find_game

library = Library(Store(Path(sys.argv[1]), sys.exit))
seat = Seat(library, find_game("merge"), ORDINARY)
played = seat.resume()
while True:
    if len(played.line) > 4:
        played.undo()
    else:
        played.play(played.game.moves(played.state)[0])
    seat.keep(0)
    library.prefer("entries", len(played.log))
    print(len(played.log), flush=True)
"""


def test_a_kill_at_any_moment_loses_no_move_that_was_saved(tmp_path):
    chance, game, troubles = random.Random(1), find_game("merge"), []
    for _ in range(KILLS):
        command = [sys.executable, "-c", PLAYER, tmp_path]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            saved = int((first + process.stdout.read()).split()[-1])
        library = Library(Store(tmp_path, troubles.append))
        played = library.open_round(game, ORDINARY)
        assert len(played.log) in (saved, saved + 1)
        assert library.profile.preference("entries", 0) in (saved, saved + 1)
        assert not troubles
    assert Round.replay(game, played.save()).position == played.position
