"""How long the player waits for Hard's line in Dots & Boxes, through the app's own slices."""

from time import perf_counter

from py_scripts.app.automation.hand import Hand
from py_scripts.app.board.thinker import Thinker
from py_scripts.app.services.router import Router
from py_scripts.core.round import Round
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.game import GAME
from tools.bench.engine.main import report

ROUNDS = "seed=1", "seed=2", "seed=3", "seed=4 rows=8 cols=8"


async def run(router: Router) -> None:
    hand, thinker, waits = Hand(router), Thinker(), []
    router.add_child(thinker)
    for options in ROUNDS:
        played = Round.new(GAME, f"level=hard {options}")
        while not played.is_over:
            began = perf_counter()
            thinker.think(choose_line(played.state), played.play)
            await hand.until(lambda: not thinker.is_busy)
            waits.append(perf_counter() - began)
    waits.sort()
    p95 = waits[int(0.95 * len(waits))]
    report({"hard_wait_s_p95": round(p95, 2), "hard_wait_s_longest": round(waits[-1], 2)})
