"""Seeded random touches, keys, resizes and pauses. $QUINTET_STRESS multiplies how many."""

import os
import random

from godot import (
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_H,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_TAB,
    KEY_U,
    KEY_UP,
    MOUSE_BUTTON_WHEEL_DOWN,
    MOUSE_BUTTON_WHEEL_UP,
    Node,
    Vector2,
)

from py_scripts.app.automation.hand import centre_of
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.play import PlayScreen
from py_scripts.core.round import Round

SEEDS, ACTS = int(os.environ.get("QUINTET_STRESS", 1)), 300
KEYS = (
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_ENTER,
    KEY_ENTER,
    KEY_TAB,
    KEY_ESCAPE,
    KEY_U,
    KEY_H,
)
SIZES = (320, 568), (390, 844), (844, 390), (1280, 720), (330, 330)


class Monkey:
    def __init__(self, player, game, seed):
        self.player, self.game, self.random = player, game, random.Random(f"{game} {seed}")
        self.acts = {
            self.legal_move: 10,
            self.tap: 4,
            self.finger: 6,
            self.button: 4,
            self.key: 4,
            self.wheel: 1,
            self.resize: 0.4,
            self.leave_and_return: 0.4,
            self.come_back: 2,
        }

    async def act(self):
        await self.random.choices(list(self.acts), list(self.acts.values()))[0]()

    def anywhere(self):
        size = self.player.tree.root.get_visible_rect().size
        return Vector2(self.random.uniform(-5, size.x + 5), self.random.uniform(-5, size.y + 5))

    async def legal_move(self):
        """All its touches at once, with no frame between them."""
        if (
            not isinstance(self.player.screen, PlayScreen)
            or not self.player.screen.session.is_waiting
        ):
            return
        view = self.player.view
        if moves := self.player.round.game.moves(self.player.round.state):
            for stroke in view.input.strokes(self.random.choice(moves)):
                if isinstance(stroke, str):
                    button = self.player.buttons().get(stroke)
                    stroke = [centre_of(button) if button else self.anywhere()]
                self.player.touch(stroke[0], True)
                for point in stroke[1:]:
                    self.player.slide(point)
                self.player.touch(stroke[-1], False)
        await self.player.frames()

    async def tap(self):
        await self.player.tap(self.anywhere())

    async def finger(self):
        """Any event of any finger, in any order."""
        finger, roll = self.random.randrange(3), self.random.random()
        if roll < 0.4:
            self.player.slide(self.anywhere(), Vector2(5, 5), finger)
        else:
            self.player.touch(self.anywhere(), roll < 0.65, finger, is_cancel=roll > 0.95)
        await self.player.frames()

    async def button(self):
        if buttons := self.player.buttons():
            await self.player.tap(centre_of(buttons[self.random.choice(sorted(buttons))]))

    async def key(self):
        await self.player.key(self.random.choice(KEYS))

    async def wheel(self):
        way = self.random.choice((MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN))
        await self.player.wheel(way, self.anywhere())

    async def resize(self):
        await self.player.resize(*self.random.choice(SIZES))

    async def leave_and_return(self):
        self.player.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
        await self.player.frames()
        self.player.notify(Node.NOTIFICATION_APPLICATION_RESUMED)

    async def come_back(self):
        if not isinstance(self.player.screen, PlayScreen):
            play_game(self.player.router, self.game)
        self.player.overlay.close_all()
        await self.player.frames()


def assert_equals_its_replay_and_its_file(player):
    played, seat = player.round, player.screen.seat
    snapshot = played.game.snapshot
    assert snapshot(Round.replay(played.game, played.save()).state) == snapshot(played.state)
    is_only_seen = played.options.is_puzzle and not played.log  # which leaves no file
    if not played.is_over and not is_only_seen:
        player.session.save()  # the app waits until the move's frame is drawn
        assert player.storage.library.open_round(played.game, seat.slot).save() == played.save()


async def rampage(player, game):
    most_moves = 0
    for seed in range(SEEDS):
        await player.start(game, f"seed={seed} {'mode=arcade' * (game == 'boa' and seed % 2)}")
        monkey = Monkey(player, game, seed)
        for count in range(ACTS):
            await monkey.act()
            if count % 5 == 0 and isinstance(player.screen, PlayScreen):
                assert_equals_its_replay_and_its_file(player)
                most_moves = max(most_moves, len(player.round.log))
        for finger in range(3):
            player.touch(Vector2.ZERO, False, finger, is_cancel=True)
        await player.frames(2)
    assert most_moves > 0


async def test_dots(player):
    await rampage(player, "dots")


async def test_tentrix(player):
    await rampage(player, "tentrix")


async def test_boa(player):
    await rampage(player, "boa")


async def test_merge(player):
    await rampage(player, "merge")


async def test_mahjong(player):
    await rampage(player, "mahjong")
