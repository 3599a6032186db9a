"""`--self-test`: plays each game by touch, in an empty profile, and prints what it measured."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from shutil import rmtree

from godot import OS, Engine, error_count, logged_error_count

from py_scripts.app.automation.hand import Hand
from py_scripts.app.automation.hinted_play import touch_hinted_move
from py_scripts.app.automation.meter import Meter
from py_scripts.app.board.skin import skin_names, skin_of
from py_scripts.app.screens.play import PlayScreen
from py_scripts.core.events import Role
from py_scripts.core.library import ORDINARY
from py_scripts.core.round import Round

IDLE_SECONDS = 2.0


class SelfTest:
    def __init__(self, hand: Hand, seed: int) -> None:
        self.hand, self.router, self.seed = hand, hand.router, seed

    async def run(self, games: Sequence[str], screenshot: str) -> bool:
        # What the engine says of the machine as it starts, such as no sound card, is not our fault.
        errors_before = logged_error_count() - error_count()
        folder = Path(OS.get_user_data_dir(), f"self-test-{os.urandom(4).hex()}")
        self.router.overlay.storage.use_folder(folder)
        try:
            errors = [await self._test(game, screenshot) for game in games]
        finally:
            self.router.leave()
            rmtree(folder, ignore_errors=True)
        return not any(errors) and logged_error_count() == errors_before

    async def _test(self, game: str, screenshot: str) -> int:
        errors_before = logged_error_count()
        screen = self.router.open("app/play", PlayScreen)
        screen.sit_down(game, ORDINARY, Role.SELF_TEST)
        options = f"{screen.session.host.self_test_options} seed={self.seed}"
        played = screen.seat.take(Round.new(screen.seat.game, options))
        screen.present(played)
        await self.hand.settle()
        meter = Meter()
        screen.add_child(meter)
        faults = await self._play(screen, meter)
        await self.hand.until(screen.ending.is_stopped, "the end of the round")
        await self.hand.settle()
        meter.set_process(False)
        self.router.overlay.close_all()
        await self.hand.settle()
        if screenshot:
            self.hand.save_screenshot(screenshot)
        idle_frames = await self._idle_frames()
        if Round.replay(played.game, played.save()).position != played.position:
            faults.append("the save does not replay to the position on screen")
        for fault in faults:
            print(f"ERROR: self-test of {game}: {fault}", file=sys.stderr)
        errors = logged_error_count() - errors_before + len(faults)
        report = {  # a phone's log cuts long lines, so the save comes last
            "game": game,
            "moves": len(played.line),
            "errors": errors,
            "draw_calls": meter.draw_calls,
            "script_ms_p99": meter.script_ms_p99,
            "idle_frames": idle_frames,
            "skins": _skins(game),
            "save": str(played.save()),
        }
        print("SELF-TEST", json.dumps(report))
        return errors

    async def _play(self, screen: PlayScreen, meter: Meter) -> list[str]:
        played, hand = screen.session.round, self.hand
        try:
            while len(played.line) < screen.session.host.self_test_moves:
                await hand.until(
                    lambda: screen.session.is_waiting or played.is_over, "the player's turn"
                )
                depth = len(played.line)
                if (move := await touch_hinted_move(hand, screen, meter)) is None:
                    break
                await hand.until(lambda: len(played.line) > depth, f"the move {move}")  # noqa: B023
                if not f"{played.line[depth]} ".startswith(f"{move} "):
                    return [f"the touches for {move} made the move {played.line[depth]}"]
        except TimeoutError as error:
            return [str(error)]
        return []

    async def _idle_frames(self) -> int:
        before = Engine.get_frames_drawn()
        await self.hand.tree.create_timer(IDLE_SECONDS).timeout
        return Engine.get_frames_drawn() - before


def _skins(game: str) -> dict[str, str]:
    """An export converts these files, and a round alone would load only the default one."""
    skins = {name: skin_of(game, name) for name in sorted(skin_names(game))}
    return {
        name: " ".join([skin.title, *(color.to_html(False) for color in skin.swatch)])
        for name, skin in skins.items()
        if skin
    }
