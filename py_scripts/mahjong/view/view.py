"""Number Mahjong on screen: choosing pairs, hints, the clock and the end of a round."""

from collections.abc import Sequence
from functools import partial

from godot import Timer, Vector3, onready

from py_scripts.app.board.view import GameView, Role, Stroke
from py_scripts.app.descriptions import Action, LevelCard, Stat, Verdict
from py_scripts.app.words import tr
from py_scripts.core.options import Options
from py_scripts.core.text import phrase
from py_scripts.mahjong.ai.solver import Advice, advise
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.board import COMBO_MS, Board
from py_scripts.mahjong.rules.layouts import LEVELS, Layout, all_layouts, layout
from py_scripts.mahjong.rules.moves import (
    Event,
    Hint,
    Match,
    Matched,
    Move,
    Shuffle,
    Shuffled,
    Stuck,
    Won,
)
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view import effects, menus, scoreboard
from py_scripts.mahjong.view.clock import PlayClock
from py_scripts.mahjong.view.fingers import Fingers
from py_scripts.mahjong.view.geometry import top_of
from py_scripts.mahjong.view.stones import Look, Stones


class MahjongView(GameView[Board, Move, Event]):
    game = GAME
    pages = menus.PAGES
    self_test_options = "level=20"
    has_levels = True

    stones = onready(Stones, "Stones")
    clock = onready(PlayClock, "Clock")
    combo_end = onready(Timer, "ComboEnd")

    def __init__(self) -> None:
        super().__init__()
        self.fingers: Fingers
        self.selected: Place | None = None
        self.hinted: tuple[Place, ...] = ()
        self._hovered: Place | None = None
        self._is_lost = False  # as the solver has proved
        self._shown_round: object = None

    def _ready(self) -> None:
        super()._ready()
        self.fingers = Fingers(self.camera, self.stones)
        self.fingers.listen(self.gestures, self._tap, self._hover)
        self.cursor.moved.connect(self.fingers.bring_into_view)
        self.clock.timeout.connect(self.described.emit)
        self.combo_end.timeout.connect(self.described.emit)

    def _exit_tree(self) -> None:
        self._keep_clock()

    def show_state(self) -> None:
        self._forget()
        self.fingers.frame(self._ground)
        if self.round is self._shown_round:
            self.stones.take_back(self.state)
            return
        self._shown_round = self.round
        self.stones.lay_out(self.state, is_dropped=self.role is not Role.EXHIBIT)
        self.camera.fit()
        self.clock.take_up(self.round)

    def animate(self, events: Sequence[Event]) -> None:
        self._forget()
        for event in events:
            if isinstance(event, Matched):
                effects.burst(self, event, self.stones.match(event))
            elif isinstance(event, Shuffled):
                self.sound("slide")
                self.fingers.frame(self._ground)
                self.stones.shuffle(self.state, event)
            elif isinstance(event, Stuck):
                effects.sound_after(self, effects.AFTER_MATCH, "stuck")
            elif isinstance(event, Won):
                effects.celebrate(self, self._ground)
        self._mark()

    def hint(self) -> None:
        if self.hinted:  # paid for already
            self.show_hint(Match(self.hinted[0], self.hinted[1]))
        else:
            self.say(tr("Thinking…"))
            self.thinker.think(advise(self.state), self._follow_advice)

    def show_hint(self, move: Move) -> None:
        if isinstance(move, Match):
            self.selected, self.hinted = None, (move.first, move.second)
            if not all(self.camera.area.has_point(self.fingers.pixel_of(p)) for p in self.hinted):
                self.camera.fit()
            self.sound("slide")
            self._mark()

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        if isinstance(move, Match):
            return [[self.fingers.pixel_of(place)] for place in (move.first, move.second)]
        return ["Shuffle" if isinstance(move, Shuffle) else "Hint"]

    def places(self) -> Sequence[Vector3]:
        return [Vector3(*top_of(place)) for place in self.stones.playable]

    def stats(self) -> Sequence[Stat]:
        return scoreboard.figures(self.state, self._level, self._now)

    def caption(self) -> str:
        if self._is_lost:
            return tr("No way to win from here")
        if self.round.status == "stuck":
            return tr("No free pair is left")
        return tr(self._layout.name) if self._layout else ""

    def tools(self) -> Sequence[Action]:
        hint = self.hint_tool()._replace(is_enabled=self.state.can_hint)
        return self.undo_tool(), self._shuffle_tool(), hint

    def verdict(self) -> Verdict | None:
        if self.round.is_over:
            record = self.storage.library.profile.progress.record(GAME.name, self.round.mode)
            text = scoreboard.summary(self.state, record)
            return Verdict(tr("Table cleared!"), text, self.state.stars, self._next(), delay=1.4)
        if self.round.status == "playing" and not self._is_lost:
            return None
        text = tr("After a shuffle the table can always be cleared.")
        undo, delay = [self.undo_tool()] if self.round.line else [], 0.05 if self._is_lost else 1.1
        return Verdict(self.caption(), text, None, self._shuffle_tool(), undo, delay)

    def level_cards(self, options: Options) -> Sequence[LevelCard]:
        record = partial(self.storage.library.profile.progress.record, GAME.name)
        return [menus.level_card(each, record(f"level-{each.level}")) for each in all_layouts()]

    def next_options(self) -> str:
        return f"level={self._level % LEVELS + 1}"

    def step_back(self) -> bool:
        selected, self.selected = self.selected, None
        self._mark()
        return selected is not None

    def take_back(self) -> None:
        self.sound("slide", 5)
        super().take_back()

    @property
    def needs_attention(self) -> bool:
        return self.role is Role.PLAY and not self.round.is_over and self._now > 0

    def carry_on(self) -> None:
        is_timed = self.is_live and self.role is Role.PLAY and not self.round.is_over
        self.clock.set_running(is_timed)
        self.stones.set_hidden(self.is_paused)
        self.combo_end.stop()
        if is_timed and self.state.combo_at(self._now):
            self.combo_end.start((self.state.matched_at + COMBO_MS + 20 - self._now) / 1000)
        if self.is_paused:
            self._keep_clock()

    @property
    def _level(self) -> int:
        return self.round.options.number("level")

    @property
    def _now(self) -> int:
        return self.clock.milliseconds if self.role is Role.PLAY else self.state.clock

    @property
    def _layout(self) -> Layout | None:
        """None for a position that was set up. A replay's boards are not dealt, so ask the size."""
        level = layout(self._level)
        return level if len(level.places) == self.state.size else None

    @property
    def _ground(self) -> list[Place]:
        return [*(self._layout.places if self._layout else ()), *self.state.table.places]

    def _keep_clock(self) -> None:
        if self._shown_round and self.needs_attention:
            self.clock.keep(self.round)

    def _forget(self) -> None:
        self.selected, self.hinted, self._hovered, self._is_lost = None, (), None, False

    def _mark(self) -> None:
        marks = {self._hovered: Look.HOVERED} if self._hovered else {}
        marks |= dict.fromkeys(self.hinted, Look.HINTED)
        self.stones.mark(marks | {self.selected: Look.SELECTED} if self.selected else marks)

    def _hover(self, place: Place | None) -> None:
        self._hovered = place if place in self.stones.playable else None
        self._mark()

    def _tap(self, place: Place | None) -> None:
        if place is None or not self.is_waiting:
            return
        if obstacle := self.state.obstacle(place):
            self.sound("invalid")
            self.stones.refuse(place, self.state.blockers(place))
            self.say(tr(scoreboard.OBSTACLES[obstacle]))
            return
        self.sound("select")
        self.vibrate(10)
        first, faces = self.selected, self.stones.faces
        if first and first != place and faces[first] == faces[place]:
            self.play(Match(first, place, self._now))
        else:
            self.selected = None if place == first else place
            self._mark()
            if self.remark:
                self.say("")

    def _follow_advice(self, advice: Advice) -> None:
        if advice.match:
            self.play(Hint(self._now))
            self.show_hint(advice.match)
        elif advice.verdict == "lost":
            self._is_lost = True
            self.say("")
            self.changed.emit()  # brings up the verdict
        else:
            self.say(tr("No sure match was found. It may still be won."))

    def _shuffle_tool(self) -> Action:
        def shuffle() -> None:
            self.play(Shuffle(self._now))

        can_shuffle = not self.round.is_over and self.state.can_shuffle
        return Action("Shuffle", phrase("Shuffle"), "shuffle", shuffle, can_shuffle)

    def _next(self) -> Action | None:
        go_on = partial(self.next_requested.emit, self.next_options())
        return (
            None
            if self.round.options.daily
            else Action("Next", phrase("Next level"), "next", go_on)
        )
