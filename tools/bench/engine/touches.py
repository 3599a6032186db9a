"""How many frames pass before a touch shows, and how many shaders compile in the middle of play."""

import os
from pathlib import Path

from godot import Engine, RenderingServer

from py_scripts.app import settings
from py_scripts.app.automation.hand import Hand
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.play import PlayScreen
from py_scripts.app.services.router import Router
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game, find_host
from tools.bench.engine.main import report

MOVES, MOST_FRAMES = 12, 10


def shaders_compiled() -> int:
    """Mesa writes each program that it links into this folder."""
    return len(list(Path(os.environ["MESA_SHADER_CAPTURE_PATH"]).iterdir()))


def draw_calls() -> int:
    RenderingServer.force_draw()
    return RenderingServer.get_rendering_info(
        RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
    )


async def frames_to_answer(hand: Hand, screen: PlayScreen) -> int:
    """Makes the hinted move. Its first stroke arrives all at once, on a still board."""
    await hand.until(lambda: screen.session.is_waiting)
    await hand.settle()
    played = screen.session.round
    first, *rest = screen.view.input.strokes(finish(played.game.hint(played.state)))
    assert not isinstance(first, str)
    drawn = hand.tree.root.get_texture()
    before = drawn.get_image().get_data()
    hand.touch(first[0], True)
    for point in first[1:]:
        hand.slide(point)
    hand.touch(first[-1], False)
    await hand.frames()  # it arrives as this frame begins
    frames = 0
    while frames < MOST_FRAMES and drawn.get_image().get_data() == before:
        frames += 1
        await hand.frames()
    await hand.perform(rest)
    return frames


async def run(router: Router) -> None:
    hand, Engine.time_scale = Hand(router), 2
    router.overlay.storage.change(settings.HELP_EXPLAINED, True)
    for name in NAMES:
        router.overlay.storage.change(settings.how_to_seen(name), True)
        router.go_home()
        await hand.settle()
        at_home = draw_calls()
        given = Round.new(find_game(name), find_host(name).self_test_options)
        screen = play_game(router, name, given=given)
        router.overlay.close_all()
        await hand.settle()
        at_first = shaders_compiled()
        frames = [await frames_to_answer(hand, screen) for _ in range(MOVES)]
        for tool in ("Hint", "Undo", "Pause"):
            await hand.press(tool)
            await hand.until(lambda: not screen.session.is_thinking)  # noqa: B023
            await hand.settle()
        late = shaders_compiled() - at_first
        paused = draw_calls()
        await hand.press("New")
        await hand.settle()
        menus = {
            "draw_calls_home": at_home,
            "draw_calls_paused": paused,
            "draw_calls_new_game": draw_calls(),
        }
        report(
            menus
            | {"game": name, "frames_to_answer": max(frames), "shaders_compiled_in_play": late}
        )
