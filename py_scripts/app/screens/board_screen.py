"""A screen with a game's view and the scoreboard round it."""

from collections.abc import Callable, Sequence

from godot import onready

from py_scripts.app.board.cues import Dressed
from py_scripts.app.board.game_view import GameView
from py_scripts.app.board.wiring import Wiring, chosen_skin, wire_up
from py_scripts.app.descriptions import Action, Stat, about, occasion
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.hud import Hud
from py_scripts.app.widgets.hud_plates import plates_on
from py_scripts.app.words import tr
from py_scripts.core.events import Role
from py_scripts.core.host import AnyHost, Table
from py_scripts.core.seat import Seat
from py_scripts.core.session import Session


class BoardScreen(Screen):
    hud = onready(Hud, "Hud")

    def __init__(self) -> None:
        self.game = ""
        self.wiring: Wiring
        self.host: Callable[[Table], AnyHost] | None = None  # in place of the game's own

    @property
    def view(self) -> GameView:
        return self.wiring.view

    @property
    def session(self) -> Session:
        return self.wiring.session

    def add_view(self, game: str, role: Role, seat: Seat | None = None) -> None:
        self.feedback.use(game)
        self.game, self.wiring = game, wire_up(self, game, role, seat, self.host)
        self._match_skin()
        self.view.scoreboard.changed.listen(lambda _: self.describe())
        self.hud.home_button.pressed.connect(self.leave)
        self.hud.board_area_changed.connect(self.view.set_area)

    def change_skin(self) -> None:
        self.view.hear(Dressed(chosen_skin(self.storage, self.game)))
        self._match_skin()
        self.session.show_again()

    def depart(self) -> None:
        super().depart()
        self.wiring.pulse.halt()
        self.session.events.close()

    def tools(self) -> Sequence[Action]:
        raise NotImplementedError

    def stats(self) -> Sequence[Stat]:
        return self.view.scoreboard.stats()

    def caption(self) -> str:
        return self.view.scoreboard.caption()

    def describe(self) -> None:
        lines = tr(about(self.game).title), occasion(self.session.round)
        self.hud.title.text = "\n".join(filter(None, lines))
        self.hud.describe(self.stats(), self.caption(), self.tools())

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.hud.cover(is_covered)

    def reshape(self) -> None:
        self.hud.arrange()
        self.view.set_area(self.hud.board_area)

    def _match_skin(self) -> None:
        skin = chosen_skin(self.storage, self.game)
        theme = (skin.hud_theme or plates_on(skin.swatch[0])) if skin else None
        self.hud.theme = self.view.cursor.theme = theme
