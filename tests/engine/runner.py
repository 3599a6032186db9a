"""The engine's half: reads a test's name from standard input, runs it, and says how it went."""

import ast
import json
import os
import time
import traceback
from functools import cache
from inspect import signature
from pathlib import Path
from random import Random
from types import SimpleNamespace

from _pytest.assertion.rewrite import rewrite_asserts
from godot import Node, onready

from py_scripts.app.services import online
from py_scripts.app.services.router import Router
from py_scripts.core import rng
from tests.engine.player import Player, Screen


@cache
def names_in(file):
    source = Path(file).read_bytes()
    tree = ast.parse(source, file)
    rewrite_asserts(tree, source, file)
    names = {"__name__": Path(file).stem, "__file__": file}
    exec(compile(tree, file, "exec"), names)
    return names


class Runner(Node):
    router = onready(Router, "/root/Router")
    requests = onready(Node, "/root/Online")

    async def _ready(self):
        online.TIMEOUT_SECONDS = 1e9  # the game's time runs far ahead of a server's
        with os.fdopen(0, closefd=False) as lines:
            for line in lines:
                print("ENGINE-TEST", json.dumps(await self._run(**json.loads(line))))
        await self.router.quit()

    def _process(self, delta):
        """Frames follow each other with no rest, so this leaves a server time to answer."""
        if self.requests.get_child_count():
            time.sleep(0.002)

    async def _run(self, file, test, folder, fixtures):
        rng.os = SimpleNamespace(urandom=Random(test).randbytes)  # the same deals in every run
        player, orphans = Player(self.router, Path(folder)), len(Node.get_orphan_node_ids())
        try:
            await player.arrive()
            function = names_in(file)[test]
            if "screen" in signature(function).parameters:
                fixtures["screen"] = Screen(player)
            await function(player, **fixtures)
        except Exception:
            return traceback.format_exc()
        finally:
            await player.leave()
        return "it leaked nodes" if len(Node.get_orphan_node_ids()) > orphans else ""
