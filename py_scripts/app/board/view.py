"""What every game's view is. A view shows a round and turns touches into moves; it decides no rule.

It knows nothing of saves, dialogs or the scoreboard, so the same view serves in play, in a replay
and in the how-to-play. docs/adding-a-game.md walks through one.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from godot import Control, Rect2, Theme, Vector2, Vector3, export, onready, signal

from py_scripts.app import settings
from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.confetti import Confetti
from py_scripts.app.board.cursor import BoardCursor
from py_scripts.app.board.gestures import Gestures
from py_scripts.app.board.thinker import Thinker
from py_scripts.app.descriptions import Action, LevelCard, Page, Picker, Stat, Verdict
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.storage import Storage
from py_scripts.app.words import grouped, tr
from py_scripts.core.game import Game, Move, State
from py_scripts.core.options import Options
from py_scripts.core.round import Round
from py_scripts.core.text import phrase

Event = TypeVar("Event")

Stroke = Sequence[Vector2]  # where a finger goes down, moves and lifts; one point is a tap


class Role(Enum):
    PLAY = auto()  # the computer answers and clocks run
    SELF_TEST = auto()  # the same, but clocks stand still
    EXHIBIT = auto()  # only the moves that it is given: a replay or a how-to-play


class GameView(Control, Generic[State, Move, Event]):
    changed = signal()  # the round's log grew
    described = signal()  # the figures, caption or tools may be different
    next_requested = signal(str)  # a new round, with these `key=value`s changed

    hud_theme = export(Theme)  # only for a light background

    game: Game[State, Move, Event]
    pages: ClassVar[Sequence[Page]] = ()
    pickers: ClassVar[Sequence[Picker]] = ()
    first_options: ClassVar[str] = ""
    self_test_options: ClassVar[str] = ""
    self_test_moves: ClassVar[int] = 20
    replay_seconds: ClassVar[float] = 0.6  # from one move to the next
    has_levels: ClassVar[bool] = False
    has_restart_tool: ClassVar[bool] = False  # else Restart is only in the pause menu

    storage = onready(Storage, "/root/Storage")
    feedback = onready(Feedback, "/root/Feedback")
    camera = onready(BoardCamera, "Camera")
    confetti = onready(Confetti, "Confetti")
    thinker = onready(Thinker, "Thinker")
    gestures = onready(Gestures, "Gestures")
    cursor = onready(BoardCursor, "Cursor")

    def __init__(self) -> None:
        self.round: Round[State, Move, Event]
        self.role = Role.PLAY
        self.is_paused = False
        self.is_muted = False
        self._is_ahead = False
        self.remark = ""  # takes the caption's place until the next move

    def _ready(self) -> None:
        self.cursor.places = self.places
        self.cursor.moved.connect(self.gestures.hovered.emit)
        self.cursor.chosen.connect(self.choose)

    # Each game writes these.

    def show_state(self) -> None:
        """Shows `self.state` at once, and forgets any selection or hint."""
        raise NotImplementedError

    def animate(self, events: Sequence[Event]) -> None:
        """Shows how `self.state` came about. Another move may come before it ends."""
        raise NotImplementedError

    def show_hint(self, move: Move) -> None:
        raise NotImplementedError

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        """How a finger makes this move now. A text is the name of a tool to tap."""
        raise NotImplementedError

    def verdict(self) -> Verdict | None:
        """What to tell the player when the round has ended or is stuck."""
        raise NotImplementedError

    # A game may write these.

    def stats(self) -> Sequence[Stat]:
        best = self.round.score if self.is_new_best else self.best_score
        score = Stat(phrase("Score"), grouped(self.round.score))
        return score, Stat(phrase("Best"), grouped(best))

    def caption(self) -> str:
        return ""

    def tools(self) -> Sequence[Action]:
        """The buttons after Pause."""
        return self.undo_tool(), self.hint_tool()

    def places(self) -> Sequence[Vector3]:
        """Where the keyboard's cursor can go."""
        return ()

    def choose(self, at: Vector2) -> None:
        """The keyboard's cursor was pressed here."""
        self.gestures.press(at)
        self.gestures.release(at)

    def carry_on(self) -> None:
        """After each change or pause: starts or stops whatever runs by itself."""

    def level_cards(self, options: Options) -> Sequence[LevelCard]:
        """With `has_levels`: the level map, for these other options."""
        return ()

    def next_options(self) -> str:
        """The `key=value`s in which the round after this finished one differs."""
        return ""

    def personal_options(self) -> str:
        """The `key=value`s that every new round takes from the player's history."""
        return ""

    def note_finish(self) -> None:
        """The player has finished this round for the first time."""

    def step_back(self) -> bool:
        """Back was pressed. True if that put something down, such as a chosen tool."""
        return False

    @property
    def needs_attention(self) -> bool:
        """Time matters now, so the game pauses when the player is away."""
        return False

    @property
    def is_waiting(self) -> bool:
        """It is the player's move."""
        return not self.is_paused and not self.round.is_over

    # The rest is the same for all.

    @property
    def state(self) -> State:
        return self.round.state

    @property
    def is_live(self) -> bool:
        return self.role is not Role.EXHIBIT and not self.is_paused

    @property
    def best_score(self) -> int:
        return self.storage.library.profile.progress.record(self.game.name, self.round.mode).score

    @property
    def is_new_best(self) -> bool:
        is_counted = self.round.is_dealt and self.role is not Role.EXHIBIT
        return is_counted and self.round.score > self.best_score

    def has_just_passed_best(self) -> bool:
        """True for one move of a round, and never if there was no best to pass."""
        was_ahead, self._is_ahead = self._is_ahead, self._is_ahead or self.is_new_best
        return self._is_ahead and not was_ahead

    @property
    def is_calm(self) -> bool:
        """The player asked for reduced motion."""
        return self.storage.setting(settings.REDUCED_MOTION)

    def present(self, played: Round[State, Move, Event]) -> None:
        self.gestures.cancel()
        self.round = played
        self._is_ahead = played.score >= self.best_score
        self._start_afresh()
        self.show_state()
        self._go_on()

    def set_area(self, area: Rect2) -> None:
        """Where on the screen the board may be."""
        self.gestures.cancel()
        self.cursor.position, self.cursor.size = area.position, area.size
        self.camera.set_area(area)

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.gestures.cancel()
        self.cursor.visible = not is_paused
        if is_paused and self.thinker.is_busy:
            self._start_afresh()
        self._go_on()

    def play(self, move: Move) -> None:
        """The move must be legal: ask the state first."""
        logged = len(self.round.log)
        self.follow_up(self.round.play(move), is_change=len(self.round.log) > logged)

    def follow_up(self, events: Sequence[Event], is_change: bool = True) -> None:
        """Shows a move that the round has just made."""
        if is_change:
            self._start_afresh()
        self.animate(events)
        if is_change:
            self.changed.emit()
        self._go_on()

    def undo(self) -> None:
        self.take_back()
        self.present(self.round)
        self.changed.emit()

    def take_back(self) -> None:
        self.round.undo()

    def hint(self) -> None:
        self.thinker.think(self.game.hint(self.state), self.give_hint)

    def note_hint(self) -> None:
        self.round.note_hint()
        self.changed.emit()

    def say(self, remark: str) -> None:
        self.remark = remark
        self.described.emit()

    def sound(self, effect: str, semitones: float = 0) -> None:
        if not self.is_muted:
            self.feedback.play(effect, 2 ** (semitones / 12))

    def vibrate(self, milliseconds: int) -> None:
        if not self.is_muted and self.role is not Role.EXHIBIT:
            self.feedback.vibrate(milliseconds)

    def shake(self, strength: float = 0.08) -> None:
        if not self.is_calm:
            self.camera.shake(strength)

    def undo_tool(self) -> Action:
        return Action("Undo", phrase("Undo"), "undo", self.undo, bool(self.round.line))

    def hint_tool(self) -> Action:
        can_hint = not self.round.is_over and self.is_waiting
        return Action("Hint", phrase("Hint"), "hint", self.hint, can_hint)

    def give_hint(self, move: Move | None) -> None:
        if move is None:
            self.say(tr("There is no move to suggest."))
        else:
            self.show_hint(move)
            self.note_hint()
            self.described.emit()

    def _start_afresh(self) -> None:
        self.thinker.cancel()
        self.remark = ""

    def _go_on(self) -> None:
        self.carry_on()
        self.cursor.settle()
        self.described.emit()


AnyView = GameView[Any, Any, Any]
