"""The row of stepping stones below the tray: the ladder's rungs, or a puzzle's boxes up to par."""

from enum import IntEnum
from typing import NamedTuple

from godot import export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, rgba
from py_scripts.core.events import Ended, Moved, Opened, Undone
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt
from py_scripts.dots.events import Climbed, Reviewed
from py_scripts.dots.rivals import RIVALS_BY_RUNG
from py_scripts.dots.view.face import face_named
from py_scripts.dots.view.garden import ground_at
from py_scripts.dots.view.layout import Layout, Spot
from py_scripts.dots.view.part import Part


class Emblem(IntEnum):
    """As step.gdshader numbers them."""

    NONE = 0
    TICK = 1
    STAR = 2
    RIVAL = 3


class Step(NamedTuple):
    side: int | None = None  # whose colour it has
    emblem: Emblem = Emblem.NONE


def ladder_steps(climbed: Climbed) -> list[Step]:
    """A rung that is won is the player's, and the one in play is the rival's until then."""
    ahead, won = Step(None, Emblem.RIVAL), Step(0, Emblem.TICK)
    steps = [(ahead, won, won, Step(0, Emblem.STAR))[min(stars, 3)] for stars in climbed.stars]
    if not climbed.stars[climbed.rung - 1]:
        steps[climbed.rung - 1] = Step(1, Emblem.RIVAL)
    return steps


def puzzle_steps(level: Level, boxes: int) -> list[Step]:
    """One for each box that can be won, with a tick on the goal and a star on par."""
    emblems = {level.goals[0].value: Emblem.TICK, level.par: Emblem.STAR}
    counts = range(1, level.par + 1)
    return [Step(0 if n <= boxes else None, emblems.get(n, Emblem.NONE)) for n in counts]


class Track(Part):
    stagger_seconds = export(0.0)
    rung_delay = export(0.0)  # a rung that is won turns over after the boxes

    stones = onready(Pieces, "Stones")

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[Step] = []
        self._starts: list[float] = []
        self._climbed = Climbed()
        self._level: Level | None = None
        self._spot, self._width = Spot(), 0.0

    def place(self, layout: Layout) -> None:
        self._spot, self._width = layout.track, layout.track_width
        self._fill()

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Climbed():
                self._climbed = event
            case Opened():
                state, now = event.round.state, self.stones.now
                self._level = state.level if isinstance(state, Attempt) else None
                self.steps = self._steps(event.board.scores[0])
                starts = [now + self.stagger_seconds * n for n in range(len(self.steps))]
                self._starts = starts if event.is_entrance else [LONG_AGO] * len(starts)
                self._fill()
            case Moved() | Undone():
                self._change(event.board.scores[0])
            case Reviewed():
                self._change(event.before.scores[0])
            case Ended():
                self._change(event.board.scores[0], self.rung_delay)

    def _steps(self, boxes: int) -> list[Step]:
        if self._level:
            return puzzle_steps(self._level, boxes)
        return ladder_steps(self._climbed) if self._climbed.rung else []

    def _change(self, boxes: int, delay: float = 0) -> None:
        before, self.steps = self.steps, self._steps(boxes)
        if self.steps != before:
            for number, (old, new) in enumerate(zip(before, self.steps, strict=True)):
                if old != new:
                    self._starts[number] = self.stones.now + delay
            self._fill()

    def _fill(self) -> None:
        count, (x, y, z) = len(self.steps), ground_at(self._spot)
        pitch = min(self._spot.height * 0.9, self._width / max(1, count))
        pieces = []
        for number, (step, start) in enumerate(zip(self.steps, self._starts, strict=True)):
            size = pitch * (1.12 if number + 1 == self._climbed.rung else 0.84)
            color = rgba(self.skin.boxes[step.side or 0], float(step.side is not None))
            place, data = (x + (number - (count - 1) / 2) * pitch, y, z), (step.emblem, 0.0, 0.0)
            if step.emblem is Emblem.RIVAL:
                features = face_named(RIVALS_BY_RUNG[number].face).features
                data = step.emblem, features["ear_size"].x, features["ear_size"].y
                color = rgba(features["fur"], 0) if step.side is None else color
            pieces.append(Piece(place, color, start, data, (size, size, size)))
        self.stones.fill(pieces)
