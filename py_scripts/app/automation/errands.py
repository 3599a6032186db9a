"""What the command line can ask of the robot."""

from collections.abc import Callable

from godot import DisplayServer, Vector2i

from py_scripts.app.arguments import Arguments
from py_scripts.app.automation.hand import Hand
from py_scripts.app.automation.probe import report_for_ever
from py_scripts.app.services.router import Router
from py_scripts.games import NAMES

HEADLESS_SIZE = Vector2i(390, 844)
DEFAULT_SEED = 1


async def run_errands(
    router: Router, arguments: Arguments, open_first_screen: Callable[[Arguments], None]
) -> None:
    hand, is_good = Hand(router), False
    try:
        if DisplayServer.get_name() == "headless":
            if arguments.screenshot:
                raise OSError("--screenshot needs a display")
            hand.tree.root.size = HEADLESS_SIZE
        if arguments.self_test:
            from py_scripts.app.automation.self_test import SelfTest  # it needs the games

            # Nobody is at the keyboard, and another window must not pause the game.
            router.device.is_always_present = True
            test = SelfTest(hand, DEFAULT_SEED if arguments.seed is None else arguments.seed)
            games = [arguments.game] if arguments.game else NAMES
            is_good = await test.run(games, arguments.screenshot)
        elif arguments.screenshot:
            open_first_screen(arguments)
            router.overlay.close_all()
            await hand.settle()
            hand.save_screenshot(arguments.screenshot)
            is_good = True
        else:
            open_first_screen(arguments)
            await report_for_ever(hand)
    except Exception:
        hand.tree.quit(1)  # after this frame, in which the error is logged
        raise
    await router.quit(0 if is_good else 1)
