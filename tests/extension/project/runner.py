"""Runs each check_* function of the named modules in cases/, and prints a line for each."""

import traceback

from godot import OS, Node


class Runner(Node):
    async def _ready(self):
        for name in OS.get_cmdline_user_args():
            module = __import__(f"cases.{name}", fromlist=["*"])
            for title, check in vars(module).items():
                if title.startswith("check_"):
                    print(f"RESULT {name}.{title} {await self.outcome(check)!r}")
        self.get_tree().quit()

    async def outcome(self, check):
        stage = Node()
        self.add_child(stage)
        try:
            if waiting := check(stage):
                await waiting
        except Exception:
            return traceback.format_exc()
        finally:
            stage.queue_free()
        return "passed"
