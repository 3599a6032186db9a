"""Real servers on real databases, and rounds to send them. tests/online uses these too."""

import os
import shutil
import subprocess
import sys
from functools import cache

import httpx

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import find_game
from tools.paths import ROOT

PROBED = "WARNING:  Invalid HTTP request received.\n"  # schemathesis tries a NUL in a header


class Server:
    """A process of its own, on a free port. Anything that it logs fails the test."""

    def __init__(self, folder, database_url="", *flags, installed_in=None, source=ROOT):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.database_url = folder, database_url
        self.log = folder / f"log-{os.urandom(4).hex()}"
        places = ["--data", folder / "data", "--web", folder / "web"]
        command, env = [sys.executable, "-m", "server"], {"DATABASE_URL": database_url}
        if installed_in:
            command = [shutil.which("quintet-server", path=installed_in / "bin")]
            env["PYTHONPATH"] = str(installed_in)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", "0", *places, *flags],
                cwd=installed_in or source,
                env=os.environ | env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def __enter__(self):
        line = self.process.stdout.readline()
        assert line, self.log.read_text()
        self.url = line.split()[-1]
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def __exit__(self, *_):
        was_killed = self.process.poll() is not None
        self.http.close()
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        logged = self.log.read_text().replace(PROBED, "")
        assert was_killed or not logged, logged

    def take_log(self):
        """What it has logged so far, which then does not fail the test."""
        logged = self.log.read_text()
        self.log.write_text("")
        return logged

    def player(self, name="Ada"):
        """The headers of a new player."""
        return bearer(self.http.post("/v1/players", json={"name": name}).json()["token"])

    def post(self, player, save):
        return self.http.post("/v1/scores", json={"save": str(save)}, headers=player)

    def board(self, name, player=None, **query):
        reply = self.http.get(f"/v1/boards/{name}", params=query, headers=player)
        return reply.raise_for_status().json()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def play_on(played, moves=100_000, style=0):
    """Boa and Mahjong by their hints, the others at random, up to the round's end."""
    game, rng = played.game, Rng(style)
    for _ in range(moves):
        if played.is_over:
            break
        if game.name in ("boa", "mahjong"):
            played.play(finish(game.hint(played.state)))
        else:
            played.play(rng.choice(game.moves(played.state)))
    return played


def begun(game, options="", moves=3, style=0):
    return play_on(Round.new(find_game(game), options), moves, style)


def by_hints(game, options, blunders=0):
    """A puzzle to its end, after some of the player's moves that are not the hint."""
    played = Round.new(find_game(game), options)
    rules = played.game
    while not played.is_over:
        best = finish(rules.hint(played.state))
        others = [move for move in rules.moves(played.state) if move != best]
        if others and (best is None or (blunders and not rules.rivals_move(played.state.board))):
            best, blunders = others[-1], max(0, blunders - 1)
        played.play(best)
    return played


def mahjong_at(pace, options="level=3 seed=1"):
    """A win in which the nth match is made at `pace(n)` milliseconds."""
    played = Round.new(find_game("mahjong"), options)
    for number, move in enumerate(finished("mahjong", options).line, 1):
        played.play_text(f"{move} @{pace(number)}")
    return played


@cache
def finished(game, options="", style=0):
    """Shared between tests, so not to be played on."""
    return begun(game, options, 100_000, style)


def refusal(reply):
    return reply.status_code, reply.json()["error"]
