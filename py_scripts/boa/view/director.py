"""Turns a move's events into motion, sound and vibration."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from godot import Tween

from py_scripts.app.board.pieces import rgba
from py_scripts.app.words import tr
from py_scripts.boa.rules.board import DIRECTIONS, Board, Cell, Snake
from py_scripts.boa.rules.events import (
    Ate,
    Began,
    Bit,
    Bumped,
    Event,
    FrogsWoke,
    GatesOpened,
    Hurt,
    Moved,
    Restarted,
    Reversed,
    Trapped,
    Won,
)
from py_scripts.boa.rules.run import Run
from py_scripts.boa.view.arena import point_of
from py_scripts.boa.view.marks import WHITE
from py_scripts.boa.view.models import AMBER, FOOD_COLORS, GOLD, RED, VIOLET
from py_scripts.boa.view.serpent import GREEN

if TYPE_CHECKING:
    from py_scripts.boa.view.view import BoaView

MEAL_MS, HURT_MS = 50, 200
DAZED_SECONDS = 0.7  # a crash stays on screen this long before the level is set up again
CRIES = "ouch_1", "hey_1", "ouch_2", "groan_1", "hey_2", "ouch_3", "hey_3"
GROANS = "groan_2", "groan_1"
NEON = rgba("#5aa8ff")
PARTY = GREEN, WHITE, NEON, rgba(GOLD), rgba(VIOLET)


def face_of(run: Run) -> str:
    return "dazed" if run.status in ("stuck", "lost") else "keen"


class Director:
    def __init__(self, view: BoaView) -> None:
        self.view = view
        self.is_dazed = False
        self._cries, self._groans = cycle(CRIES), cycle(GROANS)
        self._sequel: tuple[Tween, Callable[[], None]] | None = None

    @property
    def is_behind(self) -> bool:
        """The snake on screen is not yet the round's."""
        return self._sequel is not None

    def cut(self) -> None:
        """Drops whatever was still to be shown."""
        if self._sequel:
            self._sequel[0].kill()
        self._sequel, self.is_dazed = None, False

    def show(self, events: Sequence[Event]) -> None:
        self._catch_up()
        for event in events:
            self._show(event)

    def _show(self, event: Event) -> None:
        view = self.view
        match event:
            case Moved(direction, _, after):
                view.marks.point(())
                view.serpent.glide(after, direction, view.glide_seconds)
            case Ate():
                self._eat(event)
            case Bit(cell, points):
                self._reward(cell, points, GOLD, "chomp")
            case Reversed(snake):
                view.sound("flip")
                self._then(view.glide_seconds, partial(self._settle, snake, face_of(view.state)))
            case GatesOpened(gates):
                self._open(gates, AMBER, "gate")
            case FrogsWoke(frogs):
                self._open(frogs, VIOLET, "notice")
            case Bumped():
                self._bump(event)
            case Hurt():
                self._hurt(event)
            case Restarted(start):
                self._then(DAZED_SECONDS, partial(self._start_again, start))
            case Trapped():
                view.sound(next(self._groans))
                self._then(
                    view.glide_seconds, partial(self._settle, view.state.board.snake, "dazed")
                )
            case Won():
                self._celebrate()
            case Began():
                view.show_level(is_rising=True)
                view.marks.ring(view.state.board.snake[0], delay=0.3)

    def _eat(self, meal: Ate) -> None:
        view = self.view
        self._reward(meal.cell, meal.points, FOOD_COLORS[meal.food], "munch")
        if meal.food == "key":
            view.sound("key")
        view.arena.follow(view.state.board, self._contact)
        if not view.is_calm:
            view.serpent.swallow()

    def _reward(self, cell: Cell, points: int, color: str, sound: str) -> None:
        view, delay = self.view, self._contact
        view.sound(sound)
        view.vibrate(MEAL_MS)
        view.marks.score(cell, points, rgba(GOLD) if points >= 50 else WHITE, delay)
        colors = rgba(color), rgba(color), WHITE
        view.confetti.burst([point_of(cell, 1)], colors, 16, reach=1.5, size=0.16, delay=delay)

    def _settle(self, snake: Snake, face: str) -> None:
        self.view.serpent.lay_out(snake, face)
        self.view.marks.ring(snake[0])

    def _start_again(self, start: Board) -> None:
        self._settle(start.snake, "keen")
        self.view.arena.follow(start)

    def _open(self, cells: frozenset[Cell], color: str, sound: str) -> None:
        self.view.sound(sound)
        for cell in cells:
            self.view.marks.ring(cell, rgba(color), self._contact)

    def _bump(self, bump: Bumped) -> None:
        view, board = self.view, self.view.state.board
        view.sound("thud")
        view.shake(0.12)
        if not view.is_calm:
            view.serpent.lunge(bump.direction)
        if bump.obstacle == "gate":
            view.arena.wobble([board.ahead(bump.direction), *board.maze.keys])
            view.say(tr("Gates open when no key is left."))
        elif bump.obstacle == "frog":
            view.arena.wobble([board.ahead(bump.direction), *board.maze.rabbits])
            view.say(tr("A frog blocks the way until no rabbit is left."))

    def _hurt(self, hurt: Hurt) -> None:
        view = self.view
        view.sound(next(self._cries))
        view.vibrate(HURT_MS)
        view.shake(0.25)
        view.marks.point(())
        view.marks.ring(hurt.cell, rgba(RED))
        view.confetti.burst([point_of(hurt.cell, 1)], (rgba(RED), GREEN), 22, 1.8, 0.18)
        if direction := DIRECTIONS.get(hurt.cell - view.serpent.snake[0]):
            view.serpent.lunge(direction, "dazed")
        else:
            view.serpent.lay_out(view.serpent.snake, "dazed")
        self.is_dazed = True
        if not hurt.lives:
            self._then(DAZED_SECONDS, partial(view.sound, "over"))

    def _celebrate(self) -> None:
        view = self.view
        view.sound("win")
        snake = view.state.board.snake
        places = [point_of(cell, 1) for cell in snake[:: len(snake) // 8 + 1]]
        view.confetti.burst(places, PARTY, count=22, reach=3.2, size=0.2, delay=0.25)

    @property
    def _contact(self) -> float:
        """When the gliding head reaches what is in the next cell."""
        return self.view.glide_seconds * 0.35

    def _then(self, seconds: float, sequel: Callable[[], None]) -> None:
        """Shows the rest of a move after a while, or at once if another move comes first."""
        if self._sequel is None:
            tween = self.view.create_tween()
            tween.tween_callback(self._finish).set_delay(seconds)
            self._sequel = tween, sequel

    def _finish(self) -> None:
        self._catch_up()
        self.view.carry_on()

    def _catch_up(self) -> None:
        sequel = self._sequel
        self.cut()
        if sequel:
            sequel[1]()
