"""A thousand players who wait for news of their matches, as the game does, while lines are drawn.

.toolchain/python/bin/python3 -m tools.bench.matches
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from server import accounts, matches
from server.database import Database
from server.match_news import allow_open_files
from tools import postgres
from tools.paths import ROOT

PLAYERS, MOVES, WAIT_SECONDS = 1_000, 200, 25


class Replica(NamedTuple):
    port: int
    pid: int

    def status(self, field: str) -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(f"{field}:"))

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Player:
    """Speaks HTTP by hand, since a library's pool of 1,000 costs more than the server does."""

    def __init__(self, token: str, replica: Replica) -> None:
        self._token, self._replica = token, replica
        self.heard = asyncio.Event()

    async def ask(self, method: str, path: str, body: str = "") -> Any:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._replica.port)
        try:
            head = f"{method} /v1/matches{path} HTTP/1.0\r\nAuthorization: Bearer {self._token}"
            writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            head, _, reply = (await reader.read()).decode().partition("\r\n\r\n")
        finally:
            writer.close()
        assert head.split()[1] == "200", reply
        return json.loads(reply)

    async def keep_waiting(self, known: str) -> None:
        while True:
            listed = await self.ask("GET", f"?known={known}&wait={WAIT_SECONDS}")
            known = listed["digest"]
            if any(match["moves"] for match in listed["matches"]):
                self.heard.set()


@contextmanager
def serving(url: str, folder: str) -> Iterator[Replica]:
    command = [sys.executable, "-m", "server", "--port", "0", "--data", folder, "--rate-scale", "9"]
    env = {**os.environ, "DATABASE_URL": url}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield Replica(int(server.stdout.readline().rpartition(":")[2]), server.pid)
        finally:
            server.terminate()


def seat_players(database: Database) -> tuple[list[str], list[str]]:
    """Gives the tokens, and the id of each pair's match."""
    with database.writing() as db:
        tokens = [accounts.create(db, f"P{number}").token for number in range(PLAYERS)]
        return tokens, [matches.create(db, 5, 5, n, n + 1) for n in range(1, PLAYERS, 2)]


async def play(replicas: list[Replica], tokens: list[str], ids: list[str]) -> dict[str, float]:
    """With two replicas, each line crosses from one to the other."""
    players = [Player(token, replicas[n % len(replicas)]) for n, token in enumerate(tokens)]
    digests = [(await player.ask("GET", ""))["digest"] for player in players]
    memory, times = sum(replica.status("VmRSS") for replica in replicas), []
    async with asyncio.TaskGroup() as group:
        waits = []
        for player, digest in zip(players, digests, strict=True):
            waits.append(group.create_task(player.keep_waiting(digest)))
            await asyncio.sleep(WAIT_SECONDS / PLAYERS)
        cpu = sum(replica.cpu_seconds() for replica in replicas)
        await asyncio.sleep(WAIT_SECONDS)
        cpu = sum(replica.cpu_seconds() for replica in replicas) - cpu
        figures = {
            "waiting_share_of_a_core_percent": 100 * cpu / WAIT_SECONDS,
            "kb_a_player": (sum(it.status("VmRSS") for it in replicas) - memory) / PLAYERS,
            "threads_a_replica": max(replica.status("Threads") for replica in replicas),
        }
        for pair, match_id in enumerate(ids[:MOVES]):
            began = perf_counter()
            await players[2 * pair].ask("POST", f"/{match_id}/moves", '{"move": "0", "after": 0}')
            await players[2 * pair + 1].heard.wait()
            times.append(1e3 * (perf_counter() - began))
        for wait in waits:
            wait.cancel()
    times.sort()
    shares = {"p50": MOVES // 2, "p95": MOVES * 95 // 100, "worst": -1}
    return figures | {f"line_to_friend_ms_{name}": times[at] for name, at in shares.items()}


def measure_database(url: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = Database.open(url, Path(folder))
        tokens, ids = seat_players(database)
        database.engine.dispose()
        replicas = [stack.enter_context(serving(url, folder)) for _ in range(2 if url else 1)]
        return asyncio.run(play(replicas, tokens, ids))


def measure() -> dict[str, float]:
    """It reads /proc, so it needs Linux."""
    allow_open_files()
    figures = {f"sqlite_{name}": figure for name, figure in measure_database("").items()}
    with postgres.cluster() as url:
        figures |= {f"postgres_{name}": figure for name, figure in measure_database(url).items()}
    figures["load_average"] = os.getloadavg()[0]
    return {name: round(figure, 1) for name, figure in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
