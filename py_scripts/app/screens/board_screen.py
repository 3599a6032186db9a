"""A screen with a game's view and the scoreboard round it."""

from collections.abc import Sequence

from godot import onready

from py_scripts.app.board.view import AnyView, GameView, Role
from py_scripts.app.descriptions import Action, about
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.hud import Hud
from py_scripts.app.widgets.make import instance
from py_scripts.app.words import tr


class BoardScreen(Screen):
    hud = onready(Hud, "Hud")

    def __init__(self) -> None:
        self.view: AnyView

    def add_view(self, game: str, role: Role) -> None:
        self.feedback.use(game)
        self.view = view = instance(f"{game}/view", GameView)
        view.role = role
        self.add_child(view)
        self.move_child(view, 0)
        view.described.connect(self.describe)
        self.hud.theme = view.cursor.theme = view.hud_theme
        self.hud.home_button.pressed.connect(self.leave)
        self.hud.board_area_changed.connect(view.set_area)

    def depart(self) -> None:
        super().depart()
        self.view.thinker.cancel()

    def tools(self) -> Sequence[Action]:
        raise NotImplementedError

    def caption(self) -> str:
        return self.view.remark or self.view.caption()

    def describe(self) -> None:
        title, day = tr(about(self.view.game.name).title), self.view.round.options.daily
        self.hud.title.text = f"{title}\n{day}" if day else title
        self.hud.describe(self.view.stats(), self.caption(), self.tools())

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.hud.cover(is_covered)

    def reshape(self) -> None:
        self.hud.arrange()
        self.view.set_area(self.hud.board_area)
