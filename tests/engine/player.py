"""Who plays in an engine test: a Hand with an empty profile, and ears."""

import os
from pathlib import Path
from time import sleep

from godot import (
    Engine,
    InputEventJoypadButton,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Node,
    RenderingServer,
    Vector2i,
)

from py_scripts.app import files, settings
from py_scripts.app.automation.hand import Hand
from py_scripts.app.screens.entrances import play_game
from py_scripts.core.library import ORDINARY
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game

HASTE = 4  # tweens and timers run this much faster than in play


class Player(Hand):
    def __init__(self, router, folder):
        super().__init__(router)
        self.folder, self.device, self.overlay = folder, router.device, router.overlay
        self.storage, self.feedback = router.overlay.storage, router.feedback
        self.heard, self.pitches, self.felt = [], [], []

    async def arrive(self):
        Engine.time_scale = HASTE
        files.common_folder = lambda: self.folder  # so that no test finds another's export
        self.storage.use_folder(self.folder / "saves")
        for game in NAMES:
            self.storage.change(settings.how_to_seen(game), True)
        self.storage.change(settings.HELP_EXPLAINED, True)
        self.feedback.can_vibrate = True
        self.feedback.played.connect(self._hear)
        self.feedback.vibrated.connect(self._feel)
        self.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
        await self.resize(390, 844)

    async def leave(self):
        self.feedback.played.disconnect(self._hear)
        self.feedback.vibrated.disconnect(self._feel)
        self.router.leave()
        if watch := self.router.get_node("/root/Online")._watch:
            watch.close()  # or its news would reach the next test
        self.overlay.clear_notices()
        await self.frames(2)

    def _hear(self, effect, pitch):
        self.heard.append(effect)
        self.pitches.append(pitch)

    def _feel(self, milliseconds):
        self.felt.append(milliseconds)

    @property
    def screen(self):
        return self.router.screen

    @property
    def view(self):
        return self.screen.view

    @property
    def session(self):
        return self.screen.session

    @property
    def round(self):
        return self.session.round

    @property
    def dialog(self):
        """The title of the dialog in front, or None."""
        return self.overlay.dialogs[-1].title.text if self.overlay.dialogs else None

    @property
    def caption(self):
        return self.screen.hud.caption.text

    @property
    def notice(self):
        return self.overlay.toast.text if self.overlay.toast.visible else None

    async def start(self, game, options="", position=None):
        rules = find_game(game)
        given = Round.setup(rules, options, position) if position else Round.new(rules, options)
        play_game(self.router, game, given.mode if given.options.is_puzzle else ORDINARY, given)
        if self.front().find_child("Stage", True, False):
            self.overlay.close_all()  # the how-to-play of a mode
        await self.frames(3)
        return self.view

    async def go_home(self):
        self.router.go_home()
        await self.frames(3)

    async def relaunch(self, game=None):
        """As after a kill: only what is on disk now survives."""
        await self.frames(2)  # a move is saved once its frame is drawn
        saves = self.folder / "saves"
        files = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}
        self.router.leave()
        for path in saves.rglob("*"):
            if path.is_file():
                path.write_bytes(files[path]) if path in files else path.unlink()
        self.storage.use_folder(saves)
        await self.go_home()
        if game:
            await self.press(game)
            await self.frames(2)

    async def move(self, text):
        """Makes a move by touch."""
        await self.until(lambda: self.screen.session.is_waiting, "the player's turn")
        await self.perform(self.view.input.strokes(self.round.game.parse_move(str(text))))

    async def follow_hints(self, count):
        for _ in range(count):
            await self.until(lambda: self.screen.session.is_waiting or self.round.is_over)
            if (move := finish(self.round.game.hint(self.round.state))) is not None:
                await self.move(move)

    async def resize(self, width, height, density=1, insets=(0, 0, 0, 0)):
        """In logical pixels."""
        self.tree.root.size = Vector2i(int(width * density), int(height * density))
        self.device.pretend(density, tuple(inset * density for inset in insets))
        await self.frames(4)

    async def key(self, *keycodes):
        for keycode in keycodes:
            await self._push(InputEventKey, keycode=keycode, physical_keycode=keycode)

    async def pad(self, *buttons):
        for button in buttons:
            await self._push(InputEventJoypadButton, button_index=button)

    async def wheel(self, button, at):
        await self._push(InputEventMouseButton, button_index=button, position=at)

    async def hover(self, at):
        event = InputEventMouseMotion()
        event.position = at
        self.send(event)
        await self.frames(2)

    async def _push(self, kind, **properties):
        for is_down in (True, False):
            event = kind()
            for name, value in {**properties, "pressed": is_down}.items():
                setattr(event, name, value)
            self.send(event)
            await self.frames()
        await self.frames()

    def notify(self, what):
        self.tree.root.propagate_notification(what)

    async def back(self):
        """Android's Back, which may arrive twice."""
        sleep(0.2)  # on the wall clock, or it would count as the echo of the last one
        for _ in range(2):
            self.notify(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        await self.frames(2)

    async def wait(self, seconds):
        """Seconds of the game's time."""
        await self.tree.create_timer(seconds).timeout


class Screen:
    """What is drawn. Set $QUINTET_SHOTS to a folder to keep the pictures."""

    def __init__(self, player):
        self.player = player

    async def shot(self, name, settled=True):
        if settled:
            await self.player.settle()
        RenderingServer.force_draw()
        image = self.player.tree.root.get_texture().get_image()
        if folder := os.environ.get("QUINTET_SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            image.save_png(f"{folder}/{name}.png")
        return image
