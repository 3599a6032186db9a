"""A game's how-to-play: a few pages, each shown on a real board."""

from godot import Vector2

from py_scripts.app.board.view import AnyView
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.stage import Stage
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

ROOM_FOR_WORDS, TALLEST_STAGE, LOWEST_STAGE = 320, 320, 150
RETRY_SECONDS = 1.1


class HowTo:
    def __init__(self, screen: Screen, view: AnyView) -> None:
        self.pages, self.number = view.pages, 0
        self.stage = stage = instance("app/stage", Stage)
        room = screen.device.safe_area.size.y - ROOM_FOR_WORDS
        stage.custom_minimum_size = Vector2(0, min(max(LOWEST_STAGE, room), TALLEST_STAGE))
        stage.page = self.pages[0]
        self.dialog = screen.overlay.ask("", content=stage, width=420)
        stage.set_up(view.game.name)
        stage.view.changed.connect(self._judge)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number, page = number, self.pages[number]
        self.stage.perform(page)
        self.dialog.say(tr(page.title), tr(page.text))
        if number + 1 < len(self.pages):
            label = f"{tr('Next')}  {number + 1}/{len(self.pages)}"
            self.dialog.offer([Action("Next", label, "next", self._go_on, keeps_dialog=True)])
        else:
            self.dialog.offer([Action("Play", phrase("Play"), "play")])
        self.dialog.main_button.grab_focus(not self.dialog.main_button.has_focus(True))

    def _go_on(self) -> None:
        self._turn_to(self.number + 1)

    async def _judge(self) -> None:
        page, played = self.pages[self.number], self.stage.view.round
        if not page.answers or len(played.line) != 1:
            return
        is_right = played.line[0] in page.answers
        self.dialog.say(tr(page.title), tr(page.praise if is_right else page.retry))
        self.stage.view.sound("star" if is_right else "notice")
        if not is_right:
            await self.stage.create_tween().tween_interval(RETRY_SECONDS).finished
            if self.stage.view.round is played:
                self.stage.perform(page)


def open_how_to(screen: Screen, view: AnyView) -> None:
    HowTo(screen, view)
