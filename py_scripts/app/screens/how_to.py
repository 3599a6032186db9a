"""A game's how-to-play: a few pages, each shown on a real board."""

from collections.abc import Sequence

from godot import Vector2, start

from py_scripts.app import settings
from py_scripts.app.board.wiring import Wiring
from py_scripts.app.controls import has_keyboard
from py_scripts.app.descriptions import Action, Page
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.stage import Stage
from py_scripts.app.words import tr
from py_scripts.core.events import Moved
from py_scripts.core.text import phrase

ROOM_FOR_WORDS, TALLEST_STAGE, LOWEST_STAGE = 320, 320, 150
RETRY_SECONDS = 1.1


class HowTo:
    def __init__(self, screen: BoardScreen, pages: Sequence[Page]) -> None:
        self.pages, self.number = pages, 0
        self._keys = screen.view.menus.keys if has_keyboard() else ""
        self.stage = stage = instance("app/stage", Stage)
        room = screen.device.safe_area.size.y - ROOM_FOR_WORDS
        stage.custom_minimum_size = Vector2(0, min(max(LOWEST_STAGE, room), TALLEST_STAGE))
        stage.page = self.pages[0]
        self.dialog = screen.overlay.ask("", content=stage, width=420)
        window = screen.get_viewport()
        window.disable_3d = True  # two boards at once would take too many draw calls
        self.dialog.closed.connect(lambda: window.set_disable_3d(False))
        stage.set_up(screen.game)
        stage.session.events.listen(self._hear)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number, page = number, self.pages[number]
        self.stage.perform(page)
        keys = tr(self._keys) if self._keys and number == 0 else ""
        self.dialog.say(tr(page.title), f"{tr(page.text)}\n{keys}".strip())
        if number + 1 < len(self.pages):
            label = f"{tr('Next')}  {number + 1}/{len(self.pages)}"
            self.dialog.offer([Action("Next", label, "next", self._go_on, keeps_dialog=True)])
        else:
            self.dialog.offer([Action("Play", phrase("Play"), "play")])
        self.dialog.main_button.grab_focus(not self.dialog.main_button.has_focus(True))

    def _go_on(self) -> None:
        self._turn_to(self.number + 1)

    def _hear(self, event: object) -> None:
        if isinstance(event, Moved):
            start(self._judge(), self.stage)

    async def _judge(self) -> None:
        page, played = self.pages[self.number], self.stage.session.round
        if not page.answers or len(played.line) != 1:
            return
        is_right = played.line[0] in page.answers
        self.dialog.say(tr(page.title), tr(page.praise if is_right else page.retry))
        self.stage.view.effects.sound("star" if is_right else "notice")
        if not is_right:
            await self.stage.create_tween().tween_interval(RETRY_SECONDS).finished
            if self.stage.session.round is played:
                self.stage.perform(page)


def open_how_to(screen: BoardScreen, pages: Sequence[Page]) -> None:
    for page in pages:
        screen.storage.change(settings.how_to_seen(screen.game, page.only_with), True)
    HowTo(screen, pages)


def pages_for(wiring: Wiring) -> list[Page]:
    """The pages that suit the round in play."""
    options = wiring.session.round.options
    return [page for page in wiring.view.menus.pages if options.has(page.only_with)]


def unread_pages(storage: Storage, wiring: Wiring) -> list[Page]:
    game = wiring.session.round.game.name
    pages = pages_for(wiring)
    return [it for it in pages if not storage.setting(settings.how_to_seen(game, it.only_with))]
