"""The sounds, vibration, bursts and signs that go with what the timeline shows."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from godot import Node, export, onready

from py_scripts.app.board.cues import Dressed, Veiled
from py_scripts.app.board.effects import BY_SIZE, Effects
from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.boa.host import Driven, Halted
from py_scripts.boa.rules import events as rules
from py_scripts.boa.rules.board import Cell
from py_scripts.boa.rules.run import Run
from py_scripts.boa.view.board import BoaBoard, is_triumph
from py_scripts.boa.view.marks import Marks, to_next_meal
from py_scripts.boa.view.models import FOOD_PAINTS, Paint
from py_scripts.boa.view.skin import BoaSkin
from py_scripts.boa.view.timeline import Beat
from py_scripts.core.events import Ended, Hinted, Opened, PassedBest, Undone

MEAL_MS, HURT_MS = 50, 200
CRIES = "ouch_1", "hey_1", "ouch_2", "groan_1", "hey_2", "ouch_3", "hey_3"
GROANS = "groan_2", "groan_1"
SCALE = 0, 2, 4, 5, 7, 9, 11, 12, 14  # in semitones, for each link of a chain
BIG_POINTS = 50, 200  # each of these earns a larger burst
MOST_PARTY_PLACES = 6


class BoaEffects(Node):
    bump_shake = export(0.07)
    crash_shake = export(0.2)
    ending_delay = export(0.25)

    effects = onready(Effects, "../Effects")
    board = onready(BoaBoard, "../Board")
    marks = onready(Marks, "../Marks")

    def __init__(self) -> None:
        self._skin: BoaSkin
        self._run: Run
        self._is_driven = self._shows_points = False
        self._cries, self._groans = cycle(CRIES), cycle(GROANS)

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):  # a journey or a challenge has no score on screen
            self._shows_points = not event.round.options.is_puzzle
        match event:
            case Dressed(skin):
                self._skin = skin
            case Driven(step_seconds):
                self._is_driven = step_seconds is not None
            case Opened() | Undone():
                self._run = event.board
                self.marks.clear()
                self._show_open_ways()
            case Beat():
                self._sound_doors(event.run)
                self._run = event.run
                for each in event.events:
                    self._show(each, event)
            case Halted():
                self._show_open_ways()
            case Hinted(run, advice):
                route = advice.detail.route
                self.marks.show_route(
                    run.board, route if run.chain else to_next_meal(run.board, route)
                )
            case Veiled(False) if self._is_driven and self._run.status == "playing":
                self.marks.ring(self._run.board.snake[0], self._skin.paint(Paint.WHITE))
            case PassedBest():
                self.effects.sound("star")
            case Ended():
                self._end(event)

    def _show(self, event: rules.Event, beat: Beat) -> None:
        effects, skin = self.effects, self._skin
        match event:
            case rules.Moved():
                self.marks.follow(beat.run.board, event.direction)
            case rules.Ate(cell, food, points):
                self._reward(cell, points, skin.paint(FOOD_PAINTS[food]), "munch", beat)
                if food == "key":
                    effects.sound("key")
            case rules.Bit(cell, points):
                self._reward(cell, points, rgba(skin.tip_color), "chomp", beat)
            case rules.Chained(links) if links > 1:
                effects.sound("link", SCALE[links - 1] - SCALE[1])
            case rules.ChainBroke(links) if links > 1:
                effects.sound("fizzle")
            case rules.Reversed(snake):
                self._announce(snake[:1], Paint.WHITE, "flip")
            case rules.GatesOpened(gates):
                self._announce(gates, Paint.AMBER, "gate")
            case rules.FrogsWoke(frogs):
                self._announce(frogs, Paint.VIOLET, "notice")
            case rules.Bumped():
                effects.sound("thud")
                effects.shake(self.bump_shake)
            case rules.Hurt():
                self._hurt(event.cell)
            case rules.Trapped():
                effects.sound(next(self._groans))
            case rules.Won():
                effects.sound("win")
                self._party("blast", (Paint.WHITE, Paint.CYAN, Paint.PINK, Paint.LIME))
            case rules.Began():
                self.marks.clear()
                self._show_open_ways()

    def _reward(self, cell: Cell, points: int, color: Rgba, sound: str, beat: Beat) -> None:
        size = sum(points >= it for it in BIG_POINTS)
        self.effects.sound(sound)
        self.effects.vibrate(MEAL_MS)
        self.effects.burst(BY_SIZE[1 + size], [self.board.point_over(cell)], [color], beat.contact)
        if not self._shows_points:
            return
        ink = self._skin.paint(Paint.GOLD if size else Paint.WHITE)
        self.marks.score(
            cell, points, ink, beat.contact, 1.1 + 0.1 * beat.run.board.maze.cols + 0.3 * size
        )

    def _announce(self, cells: Iterable[Cell], paint: Paint, sound: str) -> None:
        self.effects.sound(sound)
        for cell in cells:
            self.marks.ring(cell, self._skin.paint(paint))

    def _sound_doors(self, run: Run) -> None:
        before, after = self._run.board, run.board
        if after.maze is before.maze and after.doors_are_open != before.doors_are_open:
            if after.doors_are_open:
                self._announce(after.maze.doors, Paint.CYAN, "door")
            else:
                self.effects.sound("door", -5)

    def _hurt(self, cell: Cell) -> None:
        self.marks.clear()
        self._announce([cell], Paint.RED, next(self._cries))
        self.effects.vibrate(HURT_MS)
        self.effects.burst("burst", [self.board.point_over(cell)], [self._skin.paint(Paint.RED)])
        self.effects.shake(self.crash_shake)

    def _end(self, ending: Ended) -> None:
        if is_triumph(ending):
            self.effects.sound("star", delay=self.ending_delay)
            self._party("fireworks", (Paint.GOLD, Paint.AMBER, Paint.CREAM))
        elif ending.status == "lost":
            self.effects.sound("over", delay=self.ending_delay)

    def _party(self, burst: str, paints: Sequence[Paint]) -> None:
        snake = self._run.board.snake
        places = [self.board.point_over(it) for it in snake[:: len(snake) // MOST_PARTY_PLACES + 1]]
        self.effects.burst(burst, places, [*map(self._skin.paint, paints)], self.ending_delay)

    def _show_open_ways(self) -> None:
        if self._is_driven and self._run.status == "playing":
            self.marks.show_open_ways(self._run.board)
