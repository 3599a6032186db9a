"""Joins a view to a Session, so that a move goes one way: input, Session, then the view's parts."""

from collections.abc import Callable
from typing import NamedTuple

from godot import Node

from py_scripts.app import settings
from py_scripts.app.board.cues import Dressed
from py_scripts.app.board.game_view import GameView
from py_scripts.app.board.input import HINT, UNDO
from py_scripts.app.board.pulse import Pulse
from py_scripts.app.board.skin import GameSkin, skin_of
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.make import instance
from py_scripts.core.events import Role
from py_scripts.core.host import AnyHost, Table
from py_scripts.core.seat import Seat
from py_scripts.core.session import Session
from py_scripts.games import find_host


class Wiring(NamedTuple):
    view: GameView
    session: Session
    pulse: Pulse

    def ask(self, request: str) -> None:
        """Carries out what one of the view's buttons asks for."""
        if request == UNDO:
            self.session.undo()
        elif request == HINT:
            self.session.hint()
        else:
            self.session.request(request)


def wire_up(
    parent: Node,
    game: str,
    role: Role,
    seat: Seat | None = None,
    host: Callable[[Table], AnyHost] | None = None,
) -> Wiring:
    """Adds a game's view to `parent`, with a Session that takes its moves."""
    view, pulse = instance(f"{game}/view", GameView), instance("app/pulse", Pulse)
    parent.add_child(view)
    parent.move_child(view, 0)
    view.add_child(pulse)
    session = Session(host or find_host(game), role, seat, pulse.seconds)
    session.events.listen(view.hear)
    pulse.drive(session)
    view.input.moves.listen(session.play)
    view.hear(Dressed(chosen_skin(view.effects.storage, game)))
    return Wiring(view, session, pulse)


def chosen_skin(storage: Storage, game: str) -> GameSkin | None:
    return skin_of(game, storage.setting(settings.skin(game)))
