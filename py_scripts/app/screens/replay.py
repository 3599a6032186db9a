"""Watching a round again, with a scrubber."""

from collections.abc import Sequence
from functools import partial

from godot import HSlider, Timer, onready, signal

from py_scripts.app.board.thinker import Thinker
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.words import explain, tr
from py_scripts.core.events import Role
from py_scripts.core.recording import Recording
from py_scripts.core.text import phrase


class ReplayScreen(BoardScreen):
    play_requested = signal(int)  # from this moment

    scrubber = onready(HSlider, "Hud/Scrubber")
    beat = onready(Timer, "Beat")
    thinker = onready(Thinker, "Thinker")

    def __init__(self) -> None:
        super().__init__()
        self.recording: Recording
        self.moment = 0
        self.way_on: Action | None = None  # in place of playing the round
        self._is_mine = True

    def watch(self, recording: Recording, is_mine: bool) -> None:
        self.recording, self._is_mine = recording, is_mine
        self.add_view(recording.game.name, Role.EXHIBIT)
        self.view.gestures.mouse_filter = self.view.MOUSE_FILTER_IGNORE
        self.view.cursor.focus_mode = self.FOCUS_NONE
        self.hud.extra = self.scrubber
        self.scrubber.max_value = max(1, len(recording.log))
        self.scrubber.value_changed.connect(lambda value: self._seek(int(value)))
        self.scrubber.grab_focus(True)
        self.beat.wait_time = self.view.menus.replay_seconds
        self.beat.timeout.connect(self._step)
        self.session.open(self.recording.still(0))
        self.thinker.think(self.recording.develop(), self._start)

    def tools(self) -> Sequence[Action]:
        is_running, can_go_on = not self.beat.is_stopped(), self.moment < self.recording.length
        label, icon = (phrase("Pause"), "pause") if is_running else (phrase("Watch"), "watch")
        return (
            Action(
                "Previous",
                phrase("Back"),
                "back",
                lambda: self._seek(self.moment - 1),
                self.moment > 0,
            ),
            Action("Run", label, icon, self._toggle),
            Action("Next", phrase("Next"), "next", self._step_by_hand, can_go_on),
            self.way_on or self._play_action(),
        )

    def _play_action(self) -> Action:
        if not self._is_mine:
            return Action("Play", phrase("Play"), "play", partial(self.play_requested.emit, 0))
        play_on = partial(self.play_requested.emit, self.moment)
        return Action("PlayOn", phrase("Play on"), "play", play_on, not self.session.round.is_over)

    def caption(self) -> str:
        return tr("Move {number} of {count}", number=self.moment, count=len(self.recording.log))

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.beat.stop()
        self.describe()
        if not is_covered:
            self.scrubber.grab_focus(True)

    def _start(self, fault: str) -> None:
        if fault:
            self.overlay.notify(explain(fault))
        if self.moment == 0 and not self.overlay.dialogs:
            self._toggle()

    def _toggle(self) -> None:
        if not self.beat.is_stopped():
            self.beat.stop()
        else:
            if self.moment == self.recording.length:
                self._seek(0)
            self.beat.start()
        self.describe()

    def _seek(self, moment: int) -> None:
        self.beat.stop()
        self._move_to(min(moment, self.recording.length))
        self._show_moment()

    def _step_by_hand(self) -> None:
        self.beat.stop()
        self._step()

    def _step(self) -> None:
        if self.moment + 1 >= self.recording.length:
            self.beat.stop()
        if self.moment < self.recording.length:
            move = self.recording.move_after(self.moment)
            self._move_to(self.moment + 1)
            if move is None:
                self._show_moment()
            else:
                self.session.make(move)
        self.describe()

    def _show_moment(self) -> None:
        self.session.open(self.recording.still(self.moment), is_entrance=False)

    def _move_to(self, moment: int) -> None:
        self.moment = moment
        self.scrubber.set_value_no_signal(moment)
