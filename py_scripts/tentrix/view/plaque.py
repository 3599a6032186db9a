"""The plaque above the board. It shows the streak, or a puzzle's goals, without words."""

from collections.abc import Iterator
from typing import NamedTuple

from godot import onready

from py_scripts.app.board.pieces import LONG_AGO, Pieces, Rgba, rgba
from py_scripts.core.events import Opened
from py_scripts.core.goals import Goal
from py_scripts.core.puzzles import Attempt, Puzzles
from py_scripts.tentrix.rules.streak import GRACE, Streak
from py_scripts.tentrix.view.grip import NO_GRIP, Grip
from py_scripts.tentrix.view.part import Part
from py_scripts.tentrix.view.signs import DIGIT_WIDTH, PLAIN, Sign, digits, sign
from py_scripts.tentrix.view.turn import Turn

GOAL_SIGNS = {"gems": Sign.GEM, "blocks": Sign.SWEEP}


class Entry(NamedTuple):
    """One sign of the row. Its measures are in a layout's `unit`."""

    picture: int | None  # None for a space
    width: float = 1.0
    size: float = 1.0
    color: Rgba = PLAIN


SPACE = Entry(None, 0.3)


class TenTrixPlaque(Part):
    signs = onready(Pieces, "Signs")

    def __init__(self) -> None:
        super().__init__()
        self._opened: Opened | None = None
        self._starts: dict[tuple[int, Entry], float] = {}

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._opened = event
        super().hear(event)

    def arrange(self) -> None:
        self._show(LONG_AGO)

    def lay_out(self, is_entrance: bool) -> None:
        self._starts.clear()
        self._show(self.signs.now if is_entrance else LONG_AGO)

    def follow(self, before: Grip) -> None:
        if before.clears != self.grip.clears:
            self._show(LONG_AGO)

    def animate(self, turn: Turn) -> None:
        self.grip = NO_GRIP
        self._show(self.signs.now)

    def _show(self, start: float) -> None:
        """A sign that has changed pops in at `start`, and the others stay as they are."""
        entries, unit = list(self._entries()), self.layout.unit
        if not (entries or self.signs.shown):
            return
        self._starts = {key: self._starts.get(key, start) for key in enumerate(entries)}
        (x, z), shown = self.layout.plaque, []
        x -= sum(entry.width for entry in entries) * unit / 2
        for (_, (picture, width, size, color)), since in self._starts.items():
            if picture is not None:
                at = x + width * unit / 2, z
                shown.append(sign(picture, at, size * unit, since, color=color))
            x += width * unit
        self.signs.fill(shown)

    def _entries(self) -> Iterator[Entry]:
        if self.board.streak:
            yield from self._streak(self.board.streak)
        played = self._opened and self._opened.round
        if played and isinstance(played.game, Puzzles) and isinstance(played.state, Attempt):
            counts = played.game.counts(self.board)
            for number, goal in enumerate(played.state.level.goals):
                yield from [SPACE] * bool(number)
                yield from self._goal(goal, counts[goal.kind], goal.is_met(counts))

    def _streak(self, streak: Streak) -> Iterator[Entry]:
        """The pips are the pieces left to keep it. The last one turns red."""
        length, left = streak
        color = rgba(self.skin.prize)
        yield Entry(Sign.FLAME, 0.9, 1.1 if length else 0.75)
        if not length:
            return
        yield Entry(Sign.TIMES, 0.5, 1.0, color)
        yield from (Entry(digit, DIGIT_WIDTH, 1.1, color) for digit in digits(length))
        yield SPACE
        is_last = left == 1 and not self.grip.clears
        lit = Entry(Sign.PIP, 0.55, 0.65, rgba(self.skin.refused) if is_last else color)
        yield from (
            lit if pip < left else Entry(Sign.SPENT_PIP, 0.55, 0.65) for pip in range(GRACE)
        )

    def _goal(self, goal: Goal, count: int, is_met: bool) -> Iterator[Entry]:
        """The lines to clear at once light up while the held piece would clear as many."""
        gold = rgba(self.skin.prize)
        if goal.kind == "at-once":
            is_lit = is_met or (self.grip.clears and self.grip.clears.lines >= goal.value)
            color = gold if is_lit else PLAIN
            yield Entry(Sign.LINE, 1.0, 0.95, color)
            if not is_met:
                yield Entry(Sign.TIMES, 0.5, 1.0, color)
                yield from (Entry(digit, DIGIT_WIDTH, 1.1, color) for digit in digits(goal.value))
        else:
            yield Entry(GOAL_SIGNS.get(goal.kind, Sign.STAR), 1.1, 1.05)
            left = [] if is_met else digits(abs(goal.value - count))
            yield from (Entry(digit, DIGIT_WIDTH, 1.1, gold) for digit in left)
        if is_met:
            yield Entry(Sign.CHECK, 0.9, 0.9)
