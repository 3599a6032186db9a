"""The server on loopback, with a million players' scores all on one board.

.toolchain/python/bin/python3 -m tools.bench.server
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, process_time

import httpx

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import find_game
from server import accounts, ranks
from server.boards import RANKED
from server.database import Database
from server.replay import verify
from tools import postgres
from tools.paths import ROOT

SCORES, READS, POSTS, CLIENTS = 1_000_000, 400, 300, 4
BOARD = "tentrix-fair"
NUMBERS = (
    "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT)"
    f" UNION ALL SELECT n + 1 FROM numbers WHERE n < {SCORES})"
)
# From 0 to 100,000, most of them low, in an order that has nothing to do with the players'.
SCORE = "(n * 7919 - n * 7919 / 100003 * 100003) * (n * 613 - n * 613 / 1009 * 1009) / 1009"


def fill(database: Database) -> list[str]:
    """Writes the scores straight into the tables. Gives the tokens of some of the players."""
    with database.writing() as db:
        run = db.exec_driver_sql
        if database.is_sqlite:
            run("PRAGMA cache_size=-200000")
        run(f"{NUMBERS} INSERT INTO players (name, created) SELECT 'P' || n, 0 FROM numbers")
        run(f"{NUMBERS} INSERT INTO scores SELECT n, '{BOARD}', {SCORE}, false, n FROM numbers")
        for shift in ranks.SHIFTS:
            buckets = f"board, {shift}, score >> {shift}, count(*) FROM scores GROUP BY 1, 3"
            run(f"INSERT INTO score_counts SELECT {buckets}")
        run("ANALYZE")
        return [accounts.add_device(db, n).token for n in range(1, SCORES, SCORES // READS)]


@contextmanager
def serving(url: str, folder: Path) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "server", "--port", "0", "--data", str(folder)]
    env = {**os.environ, "DATABASE_URL": url}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=f"{address}/v1", timeout=60, trust_env=False) as http:
                yield http
        finally:
            server.terminate()


def finished_save(name: str, options: str) -> str:
    """Boa and Mahjong by their hints, the others at random."""
    played, rng = Round.new(find_game(name), options), Rng(0)
    while not played.is_over:
        game, state = played.game, played.state
        is_puzzle = name in ("boa", "mahjong")
        played.play(finish(game.hint(state)) if is_puzzle else rng.choice(game.moves(state)))
    return str(played.save())


def timed(label: str, request: Callable[[int], httpx.Response]) -> dict[str, float]:
    times = []
    for turn in range(READS):
        began = perf_counter()
        request(turn).raise_for_status()
        times.append(1e3 * (perf_counter() - began))
    times.sort()
    return {f"{label}_ms_p50": times[READS // 2], f"{label}_ms_p95": times[READS * 95 // 100]}


def measure_database(url: str) -> dict[str, float]:
    saves = [finished_save("tentrix", f"seed={seed}") for seed in range(POSTS)]
    with tempfile.TemporaryDirectory() as folder:
        database = Database.open(url, Path(folder))
        players = [{"Authorization": f"Bearer {token}"} for token in fill(database)]
        database.engine.dispose()
        with serving(url, Path(folder)) as http, ThreadPoolExecutor(CLIENTS) as clients:

            def post(turn: int) -> None:
                body = {"save": saves[turn]}
                http.post("/scores", json=body, headers=newcomers[turn]).raise_for_status()

            page = f"/boards/{BOARD}"
            assert http.get(page).json()["total"] == SCORES
            figures = timed("top_50", lambda _: http.get(page))
            figures |= timed("top_50_and_rank", lambda n: http.get(page, headers=players[n]))
            tokens = (http.post("/players", json={"name": "New"}).json()["token"] for _ in saves)
            newcomers = [{"Authorization": f"Bearer {token}"} for token in tokens]
            list(clients.map(post, [0] * CLIENTS))  # starts the workers
            began = perf_counter()
            list(clients.map(post, range(1, POSTS)))
            return figures | {"verified_rounds_a_second": (POSTS - 1) / (perf_counter() - began)}


def measure_replays() -> dict[str, float]:
    figures = {}
    for name in RANKED:
        saves = [finished_save(name, f"daily=2025-01-{day:02}") for day in range(1, 6)]
        began = process_time()
        for save in saves:
            verify(save, is_quick=False)
        figures[f"{name}_daily_replay_cpu_ms"] = 1e3 * (process_time() - began) / len(saves)
    return figures


def measure() -> dict[str, float]:
    figures = measure_replays()
    figures |= {f"sqlite_{name}": figure for name, figure in measure_database("").items()}
    with postgres.cluster() as url:
        figures |= {f"postgres_{name}": figure for name, figure in measure_database(url).items()}
    if hasattr(os, "getloadavg"):  # these are wall-clock times, which other programs stretch
        figures["load_average"] = os.getloadavg()[0]
    return {name: round(figure, 1) for name, figure in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
