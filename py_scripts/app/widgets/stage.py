"""A small window with a real game in it, where a drawn finger can show a move."""

from collections.abc import Sequence
from functools import partial

from godot import (
    Color,
    Control,
    InputEvent,
    Rect2,
    SubViewport,
    Tween,
    Vector2,
    Vector2i,
    onready,
)

from py_scripts.app.board.game_view import GameView
from py_scripts.app.board.wiring import wire_up
from py_scripts.app.descriptions import Page
from py_scripts.app.widgets.rounded_picture import RoundedPicture
from py_scripts.core.events import Role
from py_scripts.core.game import AnyGame
from py_scripts.core.round import Round
from py_scripts.core.session import Session
from py_scripts.games import find_game

BORDER = 14
BEFORE_MOVE, PRESS, DRAG, AFTER_MOVE = 0.55, 0.3, 0.6, 0.45


class Stage(RoundedPicture):
    viewport = onready(SubViewport, "Viewport")
    finger = onready(Control, "Finger")

    def __init__(self) -> None:
        self.view: GameView
        self.session: Session
        self._game: AnyGame
        self.page: Page
        self._acting: Tween | None = None

    def set_up(self, game: str) -> None:
        wiring = wire_up(self.viewport, game, Role.EXHIBIT)
        self.view, self.session, self._game = wiring.view, wiring.session, find_game(game)
        self.view.input.requests.listen(wiring.ask)
        self.texture = self.viewport.get_texture()
        self.resized.connect(self._fit)

    def perform(self, page: Page) -> None:
        """Shows the page's position, and acts out its moves if it has any."""
        self.page, self.view.effects.is_muted = page, not page.answers
        self.viewport.gui_disable_input = not page.answers
        self.focus_mode = Control.FOCUS_ALL if page.answers else Control.FOCUS_NONE
        if page.position:
            played = Round.setup(self._game, page.options, page.position)
        else:
            played = Round.new(self._game, page.options)
        self.session.open(played, is_entrance=False)
        self._act_out(page.moves)

    def _act_out(self, moves: Sequence[str]) -> None:
        if self._acting:
            self._acting.kill()
        self.finger.modulate = Color.TRANSPARENT
        if moves:
            self._acting = self.create_tween()
            self._acting.tween_callback(lambda: self._make(moves)).set_delay(BEFORE_MOVE)

    def _make(self, moves: Sequence[str]) -> None:
        view, finger, gestures = self.view, self.finger, self.view.gestures
        self._acting = tween = self.create_tween().set_trans(Tween.TRANS_SINE)
        for stroke in view.input.strokes(self._game.parse_move(moves[0])):
            if isinstance(stroke, str):
                tools = view.scoreboard.tools()
                tween.tween_callback(next(tool.run for tool in tools if tool.name == stroke))
                continue
            tween.tween_property(finger, "position", stroke[0], 0)
            tween.tween_property(finger, "modulate:a", 1.0, PRESS / 2)
            tween.tween_callback(partial(gestures.press, stroke[0]))
            tween.tween_interval(PRESS / 2)
            if len(stroke) > 1:
                seconds = min(DRAG, 0.1 + stroke[0].distance_to(stroke[-1]) / 250)
                tween.tween_method(self._drag, stroke[0], stroke[-1], seconds)
                tween.tween_interval(seconds / 2)
            tween.tween_callback(partial(gestures.release, stroke[-1]))
            tween.tween_property(finger, "modulate:a", 0.0, AFTER_MOVE / 3)
        tween.tween_callback(lambda: self._act_out(moves[1:]))

    def _drag(self, to: Vector2) -> None:
        self.finger.position = to
        self.view.gestures.drag(to)

    def _fit(self) -> None:
        size = self.size.maxf(2 * BORDER + 2)
        self.viewport.size = Vector2i(size * self.get_window().content_scale_factor)
        self.viewport.size_2d_override = Vector2i(size)
        self.view.set_area(Rect2(Vector2.ZERO, size).grow(-BORDER))
        if self.page.moves:
            self.perform(self.page)

    def _gui_input(self, event: InputEvent) -> None:
        if self.page.answers:
            if self.has_focus(True) and not self.view.cursor.has_focus():
                self.view.cursor.grab_focus(True)
            self.viewport.push_input(event, True)
            if self.viewport.is_input_handled():
                self.accept_event()
        elif event.is_released():
            self.perform(self.page)
