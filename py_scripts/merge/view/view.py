"""Merge and Double on screen: its tools, its hint, and the sound and sparkle of each move."""

from collections.abc import Sequence
from functools import partial

from godot import Vector3, onready

from py_scripts.app.board.pieces import rgba
from py_scripts.app.board.view import GameView, Stroke
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import tr
from py_scripts.core.text import phrase
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.moves import (
    POWERS,
    SHUFFLE,
    Earned,
    Event,
    Merged,
    Move,
    NewBest,
    Power,
    Shuffled,
    Smashed,
    Swapped,
)
from py_scripts.merge.view import menus, scoreboard
from py_scripts.merge.view.handling import Handling
from py_scripts.merge.view.palette import GOAL, PAINTS, paint_of
from py_scripts.merge.view.scoreboard import TOOL_NAMES, figure
from py_scripts.merge.view.table import BLOW_SECONDS, GOLD, MergeTable
from py_scripts.merge.view.tiles import ABSORB_SECONDS, Motion, middle_of, point_at

CONFETTI_FROM = 64
MERGE_VIBRATION_MS = 50
SPARKLES = GOLD, rgba("#ffffff")
# The pop climbs the music's scale as far as 8192, and then by ever smaller steps.
SEMITONES = (-7, -5, -3, 0, 2, 5, 7, 9, 12, 14, 17, 19)


class MergeView(GameView[Board, Move, Event]):
    game = GAME
    pages, pickers = menus.PAGES, menus.PICKERS

    table = onready(MergeTable, "Table")

    def __init__(self) -> None:
        super().__init__()
        self.handling = Handling(self)
        self._uses = {power: partial(self._use, power) for power in POWERS}
        self._is_shuffle_advised = False

    def _ready(self) -> None:
        super()._ready()
        self.gestures.pressed.connect(self.handling.press)
        self.gestures.dragged.connect(self.handling.drag)
        self.gestures.released.connect(self.handling.release)
        self.gestures.cancelled.connect(self.handling.cancel)
        self.gestures.hovered.connect(self.handling.hover)
        self.gestures.mouse_exited.connect(lambda: self.table.light(()))

    def show_state(self) -> None:
        self._take_up(None)
        self.table.lay_out(self.state)
        self.camera.frame(*self.table.bounds)

    def animate(self, events: Sequence[Event]) -> None:
        self._take_up(None)
        self.table.act_out(self.state, events)
        for event in events:
            self._accompany(event)
        has_record = self.has_just_passed_best()
        if has_record:
            self.remark = self.remark or tr("New best!")
        if has_record or any(isinstance(e, NewBest) and e.value >= GOAL for e in events):
            self._celebrate()
        if (status := self.state.status) != "playing":
            self.sound("over" if status == "lost" else "notice")
            self.remark = ""

    def attempt(self, move: Move) -> None:
        """Plays the move, or shows that it can't be played."""
        if not self.state.refusal(move):
            self.play(move)
            return
        self.sound("invalid")
        self.table.stir(move.cells, Motion.WOBBLE)
        if move.action == "swap" and not self.state.charges.swap:
            self.say(tr("No swaps left."))

    def show_hint(self, move: Move) -> None:
        self._take_up(move.action if move.action in ("hammer", "swap") else None)
        self._is_shuffle_advised = move == SHUFFLE
        self.table.mark(dict.fromkeys(move.cells, GOLD))
        joined = self.state.cluster(move.cells[0]) if move.action == "tap" else move.cells
        self.table.stir(joined, Motion.NOD)
        self.say(tr(scoreboard.ADVICE[move.action]))
        if move.cells:
            self.cursor.take_over()
            self.cursor.go_to(middle_of(move.cells[0]))

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        stroke = [self.camera.to_screen(middle_of(cell)) for cell in move.cells]
        if move.action == "shuffle":
            return [TOOL_NAMES["shuffle"]]
        needed, held = "hammer" if move.action == "hammer" else None, self.handling.tool
        tool = needed or held
        return [TOOL_NAMES[tool], stroke] if tool and needed != held else [stroke]

    def places(self) -> Sequence[Vector3]:
        return [middle_of(cell) for cell in self.state.grid.cells]

    def stats(self) -> Sequence[Stat]:
        score = self.round.score
        best = Stat(phrase("Best"), figure(max(self.best_score, score)))
        return Stat(phrase("Score"), figure(score)), best

    def caption(self) -> str:
        return scoreboard.headline(self.state, self.handling.tool)

    def tools(self) -> Sequence[Action]:
        is_over = self.round.is_over
        powers = [self._power_tool(power, is_over) for power in POWERS]
        return self.undo_tool(), self.hint_tool(), *powers

    def verdict(self) -> Verdict | None:
        """A stuck round has none: the player must see the board to choose a power-up."""
        if not self.round.is_over:
            return None
        title = tr("New best!") if self.is_new_best else tr("No merges left")
        others = [self.undo_tool()] if self.round.line else []
        return Verdict(title, scoreboard.summary(self.state), others=others, delay=1.2)

    def step_back(self) -> bool:
        if self.handling.tool is None:
            return False
        self._choose(None)
        return True

    def _power_tool(self, power: Power, is_over: bool) -> Action:
        charges, name = self.state.charges.of(power), TOOL_NAMES[power]
        is_on = self._is_shuffle_advised if power == "shuffle" else self.handling.tool == power
        is_enabled = charges > 0 and not is_over
        return Action(name, name, power, self._uses[power], is_enabled, is_on, str(charges))

    def _use(self, power: Power) -> None:
        self.gestures.cancel()
        if power != "shuffle":
            self._choose(None if self.handling.tool == power else power)
            self.cursor.take_over()
        elif self.state.refusal(SHUFFLE):
            self.sound("invalid")
            self.say(tr("No shuffle can help: all the tiles differ."))
        else:
            self.cursor.take_over()
            self.play(SHUFFLE)

    def _choose(self, tool: Power | None) -> None:
        self.thinker.cancel()
        self._take_up(tool)
        self.table.mark({})
        self.say("")

    def _take_up(self, tool: Power | None) -> None:
        self._is_shuffle_advised = False
        self.handling.take_up(tool)

    def _accompany(self, event: Event) -> None:
        match event:
            case Merged(cell=cell, value=value):
                self.sound("merge", semitones_of(value))
                self.vibrate(MERGE_VIBRATION_MS)
                if value >= CONFETTI_FROM:
                    colors, at = (*paint_of(value)[:2], *SPARKLES), point_at(cell, 0.4)
                    self.confetti.burst(
                        [at], colors, 30, reach=1.9, size=0.11, delay=ABSORB_SECONDS
                    )
            case Smashed(cell, value):
                self.sound("hammer")
                self.vibrate(MERGE_VIBRATION_MS)
                self.shake(0.05)
                chips, at = paint_of(value)[:2], point_at(cell, 0.3)
                self.confetti.burst([at], chips, 16, reach=1.3, size=0.2, delay=BLOW_SECONDS)
            case Swapped():
                self.sound("swap")
            case Shuffled():
                self.sound("shuffle")
            case Earned(power):
                self.sound("charge")
                self.remark = tr(scoreboard.REWARDS[power])

    def _celebrate(self) -> None:
        self.sound("fanfare")
        places = [point_at(cell, 0.4) for cell in self.state.grid.cells[::3]]
        colors = [paint.top for paint in PAINTS]
        self.confetti.burst(places, colors, 12, reach=2.0, size=0.12, delay=0.25)


def semitones_of(value: int) -> float:
    step = value.bit_length() - 3
    beyond = max(0, step - len(SEMITONES) + 1)
    return SEMITONES[step - beyond] + 5 * beyond / (beyond + 4)
