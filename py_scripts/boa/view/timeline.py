"""Spreads out in time what the rules did at once, such as all the steps along a corridor.

The rules never wait for it. When the player moves again, it first shows all that it still held.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from godot import Node, Tween, export, onready

from py_scripts.app.board.cues import Skipped
from py_scripts.app.board.effects import Effects
from py_scripts.boa.host import DAZED_SECONDS, Driven, Halted
from py_scripts.boa.rules import events as rules
from py_scripts.boa.rules.run import Run
from py_scripts.boa.view.menus import MENUS
from py_scripts.core.channel import Channel
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Role, Settled, Undone

ON_ARRIVAL = rules.Reversed | rules.Restarted | rules.Trapped | rules.Won


class Beat(NamedTuple):
    """Some of a move's events, now that it is time to show them."""

    run: Run  # after the move
    events: Sequence[rules.Event]
    seconds: float  # that a step's glide takes
    contact: float  # the seconds until the gliding head reaches what is in the next cell


class Timeline(Node):
    swipe_seconds = export(0.085)  # for each step
    turn_round_seconds = export(0.14)  # after a mushroom
    overlap = export(1.12)  # a glide outlasts its step, so that the snake never halts between two
    contact = export(0.4)  # as a share of a glide

    effects = onready(Effects, "../Effects")

    def __init__(self) -> None:
        self.shown: Channel[object] = Channel()
        self._held: deque[tuple[object, float]] = deque()  # each with the seconds that follow it
        self._waiting: Tween | None = None
        self._pace: float | None = None
        self._is_exhibit = self._is_new_move = False

    def hear(self, event: object) -> None:
        match event:
            case Moved():
                if self._is_new_move:
                    self._catch_up()
                self._is_new_move = False
                self._split(event)
            case Hinted() | Ended() | Halted():
                self._hold(event)
            case Settled():
                self._is_new_move = True
            case _:
                self._note(event)
                self.shown.send(event)

    def _note(self, event: object) -> None:
        match event:
            case Driven(step_seconds):
                self._pace = step_seconds
            case Opened() | Undone():
                self._is_exhibit = getattr(event, "role", None) is Role.EXHIBIT
                self._held.clear()
                self._catch_up()
            case Skipped():
                self._catch_up()

    def _split(self, moved: Moved) -> None:
        step = self._pace or (MENUS.replay_seconds if self._is_exhibit else self.swipe_seconds)
        step *= not self.effects.is_calm
        early = [it for it in moved.events if not isinstance(it, ON_ARRIVAL)]
        is_hurt = any(isinstance(it, rules.Hurt) for it in early)
        beat = Beat(moved.board, early, step * self.overlap, step * self.contact)
        self._hold(beat, DAZED_SECONDS if is_hurt else step)
        for event in moved.events:
            if isinstance(event, ON_ARRIVAL):
                is_turning = bool(step) and isinstance(event, rules.Reversed)
                self._hold(beat._replace(events=[event]), self.turn_round_seconds * is_turning)

    def _hold(self, event: object, seconds: float = 0.0) -> None:
        self._held.append((event, seconds))
        if self._waiting is None:
            self._go_on()

    def _go_on(self) -> None:
        self._waiting = None
        while self._held and self._waiting is None:
            event, seconds = self._held.popleft()
            self.shown.send(event)
            if seconds:
                self._waiting = self.create_tween()
                self._waiting.tween_callback(self._go_on).set_delay(seconds)

    def _catch_up(self) -> None:
        if self._waiting:
            self._waiting.kill()
            self._waiting = None
        while self._held:
            self.shown.send(self._held.popleft()[0])
