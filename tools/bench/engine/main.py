"""Runs the errand named on the command line. With none, it launches as the game does."""

import json
from importlib import import_module

from godot import OS, Node, RenderingServer, onready

from py_scripts.app.services.router import Router


class Bench(Node):
    router = onready(Router, "/root/Router")

    async def _ready(self) -> None:
        status = 1
        try:
            if errands := OS.get_cmdline_user_args():
                await import_module(f"tools.bench.engine.{errands[0]}").run(self.router)
            else:
                import_module("py_scripts.app.main")
                self.router.go_home()
                await RenderingServer.frame_post_draw
                report({})
            status = 0
        finally:
            await self.router.quit(status)


def report(figures: object) -> None:
    print("BENCH", json.dumps(figures))
