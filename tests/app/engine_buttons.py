"""Starts at the home screen, presses every button that it can find, and fails on a dead one.

A place is a screen or dialog with a set of buttons. Each press starts again from the same profile
and walks to its place by touch, and any new place that it leads to is searched in turn.
"""

import re
import shutil
from collections import deque

from godot import BaseButton, LineEdit

from py_scripts.app import settings
from py_scripts.core.daily import today
from py_scripts.core.library import ORDINARY
from py_scripts.core.progress import WON, Record
from py_scripts.games import NAMES, puzzle_games
from tests.app.desk import blank_pictures, clipboard
from tests.app.tour import all_but_finished, showing, skip_ending

FINISH = "(plays to the end)"
OF_EACH_GAME = {"New", "HowTo", "Skins"}  # these open something else in each game
DEEPEST = 6


class Search:
    def __init__(self, player):
        self.player, self.visits, self.last_moves = player, 0, {}
        self.tried, self.dead, self.places = set(), [], set()

    def prepare(self):
        """A player who has something of everything, with each game one move from its end."""
        storage = self.player.storage
        storage.change(settings.REDUCED_MOTION, True)
        for game in NAMES:
            played, self.last_moves[game] = all_but_finished(game)
            storage.library.save_round(played, ORDINARY)
            storage.library.note_record(game, "journey-2", Record(1, WON, 3))
        finished, move = all_but_finished("merge")
        finished = finished.at_start(attempt=1).after([*finished.log, str(move)])
        storage.library.finish_round(finished, "seeded", 1798761600)
        storage.library.note_record("dots", f"challenge-{today()}", Record(1, WON, 3))

    async def walk(self, path):
        player, self.visits = self.player, self.visits + 1
        player.router.leave()
        player.overlay.clear_notices()
        folder = player.folder / f"visit-{self.visits}"
        player.storage.use_folder(shutil.copytree(player.folder / "saves", folder))
        await player.go_home()
        for step in path:
            await (self.finish() if step == FINISH else self.press(step))

    async def press(self, name):
        player = self.player
        await player.press(name)
        await player.until(lambda: not self.is_busy(), f"what {name} began")
        await player.frames(2)

    def is_busy(self):
        session = getattr(self.player.screen, "session", None)
        replay = getattr(self.player.screen, "thinker", None)
        is_thinking = (session and session.is_thinking) or (replay and replay.is_busy)
        return self.player.router.thinker.is_busy or is_thinking

    async def finish(self):
        player = self.player
        player.overlay.close_all()
        if player.round.options.is_puzzle:
            await player.follow_hints(len(player.round.state.level.route))
        elif player.session.is_waiting:
            await player.move(self.last_moves[player.screen.game])
        await player.until(lambda: player.round.is_over, "the round's end")
        await skip_ending(player)

    def look(self):
        """All that a press could change."""
        player = self.player
        session = getattr(player.screen, "session", None)
        return (
            player.screen.get_instance_id(),
            player.front().get_instance_id(),
            player.texts(),
            [(it.name, it.button_pressed, it.theme_type_variation) for it in self.pressable()],
            [field.text for field in showing(player, LineEdit)],
            player.notice,
            dict(player.storage.library.profile.preferences),
            session and (session.round, len(session.round.log)),
        )

    def pressable(self):
        return [it for it in showing(self.player, BaseButton) if not it.disabled]

    def untried(self):
        """Buttons that differ only by a number, such as days and levels, count as one."""
        player = self.player
        kinds = {re.sub(r"Round-.*|\d+", "#", it.name): it for it in self.pressable()}
        # A choice that is already made has nothing to do.
        kinds = {kind: it for kind, it in kinds.items() if not is_chosen(it)}
        self.places.add(player.dialog or player.screen.name)
        for kind, button in kinds.items():
            game = getattr(player.screen, "game", "") if kind in OF_EACH_GAME else ""
            # Dialogs of one title, and one screen at different moments, have the same buttons.
            key = player.screen.name, player.dialog and len(player.overlay.dialogs), kind, game
            key += (player.dialog,) if kind in ("Close", "OK", "Confirm", "Next", "Share") else ()
            if key not in self.tried:
                self.tried.add(key)
                yield button.name

    async def run(self, starts):
        waiting = deque()
        for path in starts:
            await self.walk(path)
            waiting += [(*path, name) for name in self.untried()]
        while waiting:
            path = waiting.popleft()
            print(" > ".join(path))  # an engine that is silent for long counts as hung
            await self.walk(path[:-1])
            self.player.overlay.clear_notices()
            before = self.look()
            await self.press(path[-1])
            if self.look() == before:
                self.dead.append(" > ".join(path))
            if len(path) < DEEPEST:
                waiting += [(*path, name) for name in self.untried()]


def is_chosen(button):
    mark = getattr(button, "mark", None)
    is_skin = button.name.startswith("Skin-") and mark.self_modulate.a > 0
    return is_skin or (button.button_pressed and button.get_class() == "Button")


async def test_every_button_of_every_screen_and_dialog_does_something(player):
    search = Search(player)
    search.prepare()
    starts = [(), *((f"{game}-free", FINISH) for game in NAMES)]
    starts += [(f"{puzzle_games()[-1]}-journey", "Level1", FINISH), ("daily", "merge", FINISH)]
    with clipboard(), blank_pictures():
        await search.run(starts)
    assert not search.dead, "\n".join(search.dead)
    assert {"Replay", "Journey", "Language", "Skins"} <= search.places
    assert len(search.tried) > 150
