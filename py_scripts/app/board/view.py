"""Runs a view that is not yet split into parts on a Session. It goes with the last such view."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from godot import Theme, Vector2, Vector3, export, onready, signal

from py_scripts.app.board import game_view
from py_scripts.app.board.confetti import Confetti
from py_scripts.app.board.input import BoardInput
from py_scripts.app.board.input import Stroke as Stroke
from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.board.thinker import Thinker
from py_scripts.app.descriptions import Action, LevelCard, Menus, Page, Picker, Stat, Verdict
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.storage import Storage
from py_scripts.app.words import grouped, tr
from py_scripts.core.channel import Channel
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Settled, Undone
from py_scripts.core.events import Role as Role
from py_scripts.core.game import Game, Move, State
from py_scripts.core.host import Host
from py_scripts.core.options import Options
from py_scripts.core.round import Round
from py_scripts.core.session import Session
from py_scripts.core.text import phrase

Event = TypeVar("Event")


class _Input:
    def __init__(self, view: Any) -> None:
        self.moves, self.requests = Channel[Any](), Channel[str]()
        self.new_rounds, self.remarks = Channel[str](), Channel[str]()
        self.strokes, self.step_back, self.places = view.strokes, view.step_back, view.places


class GameView(game_view.GameView, Generic[State, Move, Event]):
    changed = signal()
    described = signal()
    next_requested = signal(str)

    hud_theme = export(Theme)

    game: Game[State, Move, Event]
    pages: ClassVar[Sequence[Page]] = ()
    pickers: ClassVar[Sequence[Picker]] = ()
    first_options: ClassVar[str] = ""
    self_test_options: ClassVar[str] = ""
    self_test_moves: ClassVar[int] = 20
    replay_seconds: ClassVar[float] = 0.6
    has_levels: ClassVar[bool] = False
    has_restart_tool: ClassVar[bool] = False

    storage = onready(Storage, "/root/Storage")
    feedback = onready(Feedback, "/root/Feedback")
    confetti = onready(Confetti, "Confetti")
    thinker = onready(Thinker, "Thinker")

    def __init__(self) -> None:
        self.session: Session
        self.is_paused = self._is_ahead = self._is_due = False
        self.remark = ""

    def _ready(self) -> None:
        self.cursor.places = self.places
        self.cursor.moved.connect(self.gestures.hovered.emit)
        self.cursor.chosen.connect(self.choose)

    def legacy_host(self, table: Any) -> Any:
        members = {
            "self_test_options": self.self_test_options,
            "self_test_moves": self.self_test_moves,
            "personal_options": lambda _: self.personal_options(),
            "next_options": lambda _: self.next_options(),
            "needs_attention": property(lambda _: self.needs_attention),
        }
        return type("OldHost", (Host,), members)(table)

    def bind_legacy(self, session: Session) -> None:
        self.session = session
        source: BoardInput[Any, Any] = _Input(self)  # type: ignore[assignment]
        board: Any = Scoreboard(source)
        board.stats, board.tools, board.verdict = self.stats, self.tools, self.verdict
        board.caption, board.say = lambda: self.remark or self.caption(), self.say
        cards = (lambda options, _: self.level_cards(options)) if self.has_levels else None
        menus = Menus(self.pages, self.pickers, cards, self.replay_seconds, self.has_restart_tool)
        vars(self).update(input=source, scoreboard=board, menus=menus)
        self.described.connect(lambda: board.changed.send(None))
        self.next_requested.connect(source.new_rounds.send)
        self.changed.connect(self._touch)

    def _touch(self) -> None:
        with self.session._call():
            self.session._keep()
            self.session.events.send(Hinted(None, None))  # type: ignore[arg-type]

    def hear(self, event: object) -> None:
        self.effects.hear(event) if not isinstance(event, Opened | Undone) else None
        match event:
            case Opened() | Undone():
                self.gestures.cancel()
                self.scoreboard.ending = None
                self._is_ahead, self._is_due = self.round.score >= self.best_score, True
                self._start_afresh()
                self.show_state()
            case Moved():
                if event.board is not event.before:
                    self._start_afresh()
                self._is_due = True
                self.animate(event.events)
            case Ended():
                self.scoreboard.ending = event
                if event.is_first and self.session.seat:
                    self.note_finish()
            case Settled():
                if event.is_paused != self.is_paused:
                    self.set_paused(event.is_paused)
                elif self._is_due:
                    self._go_on()
                else:
                    self.described.emit()

    def show_state(self) -> None: ...
    def animate(self, events: Sequence[Event]) -> None: ...
    def show_hint(self, move: Move) -> None: ...
    def carry_on(self) -> None: ...
    def note_finish(self) -> None: ...

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        return ()

    def verdict(self) -> Verdict | None:
        return None

    def stats(self) -> Sequence[Stat]:
        score = Stat(phrase("Score"), grouped(self.round.score))
        return score, Stat(phrase("Best"), grouped(max(self.best_score, self.round.score)))

    def caption(self) -> str:
        return ""

    def tools(self) -> Sequence[Action]:
        return self.undo_tool(), self.hint_tool()

    def places(self) -> Sequence[Vector3]:
        return ()

    def choose(self, at: Vector2) -> None:
        self.gestures.press(at)
        self.gestures.release(at)

    def level_cards(self, options: Options) -> Sequence[LevelCard]:
        return ()

    def next_options(self) -> str:
        return ""

    def personal_options(self) -> str:
        return ""

    def step_back(self) -> bool:
        return False

    @property
    def round(self) -> Round[State, Move, Event]:
        return self.session.round  # type: ignore[return-value]

    @property
    def role(self) -> Role:
        return self.session.role

    @property
    def needs_attention(self) -> bool:
        return False

    @property
    def is_waiting(self) -> bool:
        return not self.is_paused and not self.round.is_over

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
        if ending := self.scoreboard.ending:
            return ending.is_new_best
        is_counted = self.round.is_dealt and self.role is not Role.EXHIBIT
        return is_counted and self.round.score > self.best_score

    def has_just_passed_best(self) -> bool:
        was_ahead, self._is_ahead = self._is_ahead, self._is_ahead or self.is_new_best
        return self._is_ahead and not was_ahead

    @property
    def is_calm(self) -> bool:
        return self.effects.is_calm

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.gestures.cancel()
        self.cursor.visible = not is_paused
        if is_paused and self.thinker.is_busy:
            self._start_afresh()
        self._go_on()

    def play(self, move: Move) -> None:
        self.session.make(move)

    def undo(self) -> None:
        with self.session._call():
            self.take_back()
            self.session.events.send(Undone(None, None))
            self.session._keep()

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
        self.effects.sound(effect, semitones)

    def vibrate(self, milliseconds: int) -> None:
        if self.role is not Role.EXHIBIT:
            self.effects.vibrate(milliseconds)

    def shake(self, strength: float = 0.08) -> None:
        self.effects.shake(strength)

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
        self._is_due = False
        self.carry_on()
        self.cursor.settle()
        self.described.emit()


AnyView = GameView[Any, Any, Any]
