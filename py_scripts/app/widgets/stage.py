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

from py_scripts.app.board.view import AnyView, GameView, Role
from py_scripts.app.descriptions import Page
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.rounded_picture import RoundedPicture
from py_scripts.core.round import Round

BORDER = 14
BEFORE_MOVE, PRESS, DRAG, AFTER_MOVE = 0.55, 0.3, 0.6, 0.45


class Stage(RoundedPicture):
    viewport = onready(SubViewport, "Viewport")
    finger = onready(Control, "Finger")

    def __init__(self) -> None:
        self.view: AnyView
        self.page: Page
        self._acting: Tween | None = None

    def set_up(self, game: str) -> None:
        self.view = instance(f"{game}/view", GameView)
        self.view.role = Role.EXHIBIT
        self.viewport.add_child(self.view)
        self.texture = self.viewport.get_texture()
        self.resized.connect(self._fit)

    def perform(self, page: Page) -> None:
        """Shows the page's position, and acts out its moves if it has any."""
        self.page, self.view.is_muted = page, not page.answers
        self.viewport.gui_disable_input = not page.answers
        self.focus_mode = Control.FOCUS_ALL if page.answers else Control.FOCUS_NONE
        game = self.view.game
        if page.position:
            self.view.present(Round.setup(game, page.options, page.position))
        else:
            self.view.present(Round.new(game, page.options))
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
        for stroke in view.strokes(view.game.parse_move(moves[0])):
            if isinstance(stroke, str):
                tween.tween_callback(next(tool.run for tool in view.tools() if tool.name == stroke))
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
