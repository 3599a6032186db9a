"""Runs in the engine: plays a lively moment of each game, and saves every frame as a PNG file."""

from datetime import timedelta
from itertools import count

from godot import OS, Node, Rect2, Vector2, Vector2i, onready

from py_scripts.app import settings
from py_scripts.app.automation.hand import Hand
from py_scripts.app.board.skin import DEFAULT, skin_names
from py_scripts.app.screens.play import PlayScreen
from py_scripts.app.services.router import Router
from py_scripts.core.daily import challenge_mode, journey_mode, today
from py_scripts.core.events import Role
from py_scripts.core.library import ORDINARY
from py_scripts.core.progress import WON, Record
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game
from tools.pictures.shots import FILM_FRAMES, FILM_MARGIN, FPS, PHONE, ROUNDS, SKIN, SQUARE, WIDE


class Studio(Node):
    router = onready(Router, "/root/Router")

    def __init__(self) -> None:
        self._folder, *self._subjects = OS.get_cmdline_user_args()
        self._hand: Hand

    async def _ready(self) -> None:
        self._hand = Hand(self.router)
        for game in NAMES:
            options, depth = ROUNDS[game]
            played = by_hints(game, options, depth + FILM_FRAMES)
            if "skins" in self._subjects:
                await self._skins(played, depth)
            for name, size in (("phone", PHONE), ("film", SQUARE)) * ("films" in self._subjects):
                await self._resize(size)
                await self._film(played, depth, name)
        if "films" in self._subjects:
            await self._menus()
        await self.router.quit()

    async def _exhibit(self, whole: AnyRound, depth: int, is_bare: bool) -> PlayScreen:
        screen, game = self.router.open("app/play", PlayScreen), whole.game
        screen.sit_down(game.name, ORDINARY, Role.EXHIBIT)
        screen.present(screen.seat.take(whole.at_start().after(whole.line[:depth])))
        await self._hand.settle()
        if is_bare:
            screen.hud.visible = False
            screen.view.set_area(Rect2(Vector2.ZERO, screen.size))
        return screen

    async def _skins(self, whole: AnyRound, depth: int) -> None:
        game, storage = whole.game.name, self.router.overlay.storage
        await self._resize(SKIN)
        for name in skin_names(game):
            storage.change(settings.skin(game), name)
            await self._exhibit(whole, depth, is_bare=True)
            await self._hand.settle()
            self._hand.save_screenshot(f"{self._folder}/{game}-skin-{name}.png")
        storage.change(settings.skin(game), DEFAULT)

    async def _film(self, whole: AnyRound, depth: int, name: str) -> None:
        screen, game = await self._exhibit(whole, depth, name == "film"), whole.game
        if name == "film":
            screen.view.set_area(Rect2(Vector2.ZERO, screen.size).grow(-FILM_MARGIN))
        beat = max(1, round(screen.view.menus.replay_seconds * FPS))
        moves = iter(whole.line[depth:-1])  # never the last, which would bring the result card
        for frame in range(FILM_FRAMES):
            if frame % beat == beat // 2 and (move := next(moves, None)):
                screen.session.make(game.parse_move(move))
            await self._hand.frames()
            self._hand.save_screenshot(f"{self._folder}/{game.name}-{name}-{frame:02}.png")

    async def _menus(self) -> None:
        """As a player of two weeks would have them."""
        self.router.overlay.storage.change(settings.REDUCED_MOTION, True)  # stills, not films
        library, stars = self.router.overlay.storage.library, count()
        for game, solved in zip(NAMES, (8, 23, 14, 31, 5), strict=True):
            days = (challenge_mode(str(today() - timedelta(ago))) for ago in range(12))
            for mode in (*map(journey_mode, range(1, solved + 1)), *days):
                library.note_record(
                    game, mode, Record(1, WON, (3, 3, 2, 3, 3, 3, 1)[next(stars) % 7])
                )
        for name, size, buttons in (
            ("home", PHONE, ()),
            ("map", PHONE, ("boa-journey",)),
            ("daily", PHONE, ("daily",)),
            ("wide", WIDE, ()),
        ):
            await self._resize(size)
            self.router.go_home()
            for button in buttons:
                await self._hand.press(button)
            await self._hand.settle()
            self._hand.save_screenshot(f"{self._folder}/{name}.png")

    async def _resize(self, size: tuple[int, int]) -> None:
        self.get_tree().root.size = Vector2i(*size)
        await self._hand.frames(4)


def by_hints(game: str, options: str, moves: int) -> AnyRound:
    played = Round.new(find_game(game), options)
    while len(played.line) < moves and (move := finish(played.game.hint(played.state))) is not None:
        played.play(move)
    return played
