"""Opens the first screen, as the command line asks."""

import sys
from functools import partial

from godot import OS, Node, onready

from py_scripts.app import browser
from py_scripts.app.arguments import Arguments, parse_arguments
from py_scripts.app.screens.entrances import open_code, play_game, play_seeded
from py_scripts.app.services.online import Online
from py_scripts.app.services.router import Router
from py_scripts.core.text import InputError


class Main(Node):
    online = onready(Online, "/root/Online")
    router = onready(Router, "/root/Router")

    async def _ready(self) -> None:
        try:
            arguments = parse_arguments(OS.get_cmdline_user_args())
        except InputError as error:
            print(error, file=sys.stderr)
            await self.router.quit(2)
            return
        if arguments.self_test or arguments.screenshot or arguments.probe:
            from py_scripts.app.automation.errands import (
                run_errands,  # players never load the robot
            )

            await run_errands(self.router, arguments, self._open_first_screen)
        else:
            self._open_first_screen(arguments)

    def _open_first_screen(self, arguments: Arguments) -> None:
        self.online.sync()
        if not arguments.game:
            self.router.go_home()
        elif arguments.seed is None:
            play_game(self.router, arguments.game)
        else:
            play_seeded(self.router, arguments.game, arguments.seed)
        browser.on_code(partial(open_code, self.router), self.router.with_games)
