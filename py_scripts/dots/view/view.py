"""Dots & Boxes on screen: the ghost line, the computer's turn and the coach."""

from collections.abc import Sequence
from time import monotonic

from godot import Timer, Vector2, Vector3, onready

from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.app.board.view import GameView, Role, Stroke
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.settings import Setting
from py_scripts.app.words import tr
from py_scripts.core.text import phrase
from py_scripts.dots.ai import coach
from py_scripts.dots.ai.adaptive import next_strength
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Board, Closed, Event
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.options import FIRST_STRENGTH, STRONGEST
from py_scripts.dots.view import menus
from py_scripts.dots.view.scoreboard import headline, is_solo, scores
from py_scripts.dots.view.table import BOX_COLORS, HEIGHT, LINE_COLORS, LINE_WIDTH, DotsTable

STRENGTH = Setting("dots/strength", FIRST_STRENGTH)

GHOST_ALPHA = 0.45
ADVISED, REGRETTED = rgba("#ffb400"), rgba("#30343f", 0.3)
SPARKLES = rgba("#ffc94a"), rgba("#ffffff")
FINGER_REACH, FURTHEST_REACH = 20, 0.42  # in pixels and in units
TURN_SECONDS, STREAK_SECONDS = 0.5, 0.26  # the computer waits, so that its lines can be followed
STREAK_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12)


class DotsView(GameView[Board, Line, Event]):
    game = GAME
    pages, pickers = menus.PAGES, menus.PICKERS
    self_test_options, self_test_moves = "level=easy", 60  # all of its lines
    has_restart_tool = True

    table = onready(DotsTable, "Table")
    pace = onready(Timer, "Pace")

    def __init__(self) -> None:
        super().__init__()
        self._pressed: Line | None = None
        self._marked: dict[Line, Rgba] = {}
        self._computers_line = 0
        self._streak = 0
        self._reviewed: int | None = None  # the depth that the coach is showing

    def _ready(self) -> None:
        super()._ready()
        self.gestures.pressed.connect(self._press)
        self.gestures.dragged.connect(self._slide)
        self.gestures.released.connect(self._release)
        self.gestures.cancelled.connect(lambda: self._show_ghost(None))
        self.gestures.hovered.connect(lambda at: self._show_ghost(self._line_at(at)))
        self.pace.timeout.connect(lambda: self.play(self._computers_line))

    def show_state(self) -> None:
        self._streak, self._reviewed = 0, None
        self.table.lay_out(self.state)
        self.camera.frame(*self.table.bounds)
        self._mark({})

    def animate(self, events: Sequence[Event]) -> None:
        player, closed = events[0].player, [e.box for e in events if isinstance(e, Closed)]
        self.table.grow(self.state, events)
        self._mark({})
        self.sound("ai" if player and is_solo(self.state) else "draw")
        if closed:
            places = [self.table.centre_of(box) for box in closed]
            self.confetti.burst(places, (BOX_COLORS[player], *SPARKLES), reach=0.9, delay=0.12)
            self.sound("box", STREAK_SEMITONES[min(self._streak, 7)])
        self._streak = self._streak + 1 if closed else 0
        if self.round.is_over:
            self._celebrate()

    def show_hint(self, move: Line) -> None:
        self._mark({move: ADVISED})
        self.say(tr(coach.REASONS[coach.reason_for(self.state, move)]))

    def hint(self) -> None:
        """The coach's line, which is the best whatever the rival's level."""
        self.thinker.think(coach.advise(self.state), lambda advice: self.give_hint(advice.line))

    def strokes(self, move: Line) -> Sequence[Stroke]:
        return [[self.camera.to_screen(Vector3(*self.table.middle_of(move)))]]

    def places(self) -> Sequence[Vector3]:
        return [Vector3(*self.table.middle_of(line)) for line in self.game.moves(self.state)]

    def stats(self) -> Sequence[Stat]:
        shown = self.state if self._reviewed is None else self.round.history()[self._reviewed]
        return scores(shown)

    def caption(self) -> str:
        return headline(self.state)

    def tools(self) -> Sequence[Action]:
        return self.undo_tool(), self._review_tool() if self._is_defeat else self.hint_tool()

    def undo_tool(self) -> Action:
        has_decided = self.state.lines_of[0] if is_solo(self.state) else self.round.line
        return super().undo_tool()._replace(is_enabled=bool(has_decided))

    def verdict(self) -> Verdict | None:
        if not self.round.is_over:
            return None
        mine, theirs = self.state.scores
        text = tr(
            "Game over, {first} boxes to {second}.",
            first=max(mine, theirs),
            second=min(mine, theirs),
        )
        others = [self._review_tool()] if self._is_defeat else []
        return Verdict(headline(self.state), text, others=others, delay=1.3, again=phrase("Replay"))

    @property
    def is_waiting(self) -> bool:
        is_computers = self.state.is_computers_turn and self.role is not Role.EXHIBIT
        return super().is_waiting and not is_computers

    def carry_on(self) -> None:
        self.pace.stop()
        if self.is_live and self.state.is_computers_turn:
            due = monotonic() + (STREAK_SECONDS if self._streak else TURN_SECONDS)
            self.thinker.think(choose_line(self.state), lambda line: self._play_at(due, line))

    def take_back(self) -> None:
        """To the player's last decision, or to the one that the coach is showing."""
        self.sound("undo")
        depth = len(self.round.line) - 1 if self._reviewed is None else self._reviewed
        while len(self.round.line) > depth or (self.state.is_computers_turn and self.round.line):
            self.round.undo()

    def personal_options(self) -> str:
        return f"strength={self._strength}"

    def note_finish(self) -> None:
        options = self.round.options
        is_my_strength = options.number("strength") == self._strength  # a friend's may not be
        if is_solo(self.state) and options.word("level") == "adaptive" and is_my_strength:
            strength = next_strength(options.number("strength"), self.round.status)
            self.storage.change(STRENGTH, strength)

    @property
    def _strength(self) -> int:
        return min(max(0, self.storage.setting(STRENGTH)), STRONGEST)

    @property
    def _is_defeat(self) -> bool:
        return is_solo(self.state) and self.round.status == "lost"

    def _play_at(self, due: float, line: Line) -> None:
        self._computers_line = line
        self.pace.start(max(0.001, due - monotonic()) if self.role is Role.PLAY else 0.001)

    def _line_at(self, pixel: Vector2) -> Line | None:
        """A hit area is three times the line's width, or a finger's if that is more."""
        finger = min(FINGER_REACH / self.camera.pixels_per_unit, FURTHEST_REACH)
        point, free = self.camera.to_board(pixel, HEIGHT), self.game.moves(self.state)
        return self.table.line_near(point, free, max(1.5 * LINE_WIDTH, finger))

    def _press(self, at: Vector2) -> None:
        self._pressed = self._line_at(at)
        self._show_ghost(self._pressed)
        if self._pressed is not None and self.is_waiting:
            self.sound("tap")

    def _slide(self, to: Vector2) -> None:
        self._show_ghost(self._pressed if self._line_at(to) == self._pressed else None)

    def _release(self, at: Vector2) -> None:
        line, self._pressed = self._pressed, None
        self._show_ghost(None)
        if line is not None and line == self._line_at(at) and self.is_waiting:
            self.vibrate(10)
            self.play(line)

    def _show_ghost(self, line: Line | None) -> None:
        color = (*LINE_COLORS[self.state.turn][:3], GHOST_ALPHA)
        ghost = {line: color} if line is not None and self.is_waiting else {}
        self.table.show_ghosts(self._marked | ghost)

    def _mark(self, lines: dict[Line, Rgba]) -> None:
        self._marked = lines
        self.table.show_ghosts(lines)

    def _celebrate(self) -> None:
        status = self.round.status
        self.sound("tie" if status == "draw" else "lose" if self._is_defeat else "win")
        if status != "draw" and not self._is_defeat:
            winner = int(status == "lost")
            won = [box for box in self.state.grid.boxes if self.state.boxes_of[winner] >> box & 1]
            places = [self.table.centre_of(box) for box in won[:: len(won) // 12 + 1]]
            self.confetti.burst(places, (*BOX_COLORS, *SPARKLES), count=12, reach=1.8, delay=0.4)

    def _review_tool(self) -> Action:
        return Action("Review", phrase("Review"), "hint", self._review)

    def _review(self) -> None:
        self.say(tr("Looking for the turning point…"))
        self.thinker.think(coach.review(self.round.history()), self._show_mistake)

    def _show_mistake(self, mistake: coach.Mistake | None) -> None:
        if mistake is None:
            self.say(tr("It was decided too early for the coach to prove where."))
            return
        self._reviewed = mistake.index
        self.table.lay_out(self.round.history()[mistake.index])
        self._mark({mistake.played: REGRETTED, mistake.better: ADVISED})
        words = phrase("Move {number} lost it. The bright line was better: Undo to try it.")
        self.say(tr(words, number=mistake.index + 1))
