"""The engine's half: reads a test's name from standard input, runs it, and says how it went."""

import ast
import json
import os
import traceback
from functools import cache
from inspect import signature
from pathlib import Path

from _pytest.assertion.rewrite import rewrite_asserts
from godot import Node, onready

from py_scripts.app.services.router import Router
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

    async def _ready(self):
        with os.fdopen(0, closefd=False) as requests:
            for line in requests:
                print("ENGINE-TEST", json.dumps(await self._run(**json.loads(line))))
        await self.router.quit()

    async def _run(self, file, test, folder, fixtures):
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
