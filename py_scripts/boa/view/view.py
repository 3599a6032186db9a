"""Boa on screen: swipes, Arcade's steps, hints and the way from level to level."""

from collections.abc import Sequence
from functools import partial

from godot import Label, Rect2, Vector2, Vector3, onready

from py_scripts.app.board.view import GameView, Role, Stroke
from py_scripts.app.descriptions import Action, LevelCard, Stat, Verdict
from py_scripts.app.words import tr
from py_scripts.boa.ai.hints import Advice
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import Direction
from py_scripts.boa.rules.events import Event
from py_scripts.boa.rules.levels import LEVEL_COUNT
from py_scripts.boa.rules.run import Move, Run
from py_scripts.boa.view import menus
from py_scripts.boa.view.arena import HEIGHT, Arena
from py_scripts.boa.view.director import Director, face_of
from py_scripts.boa.view.driver import Driver
from py_scripts.boa.view.keys import Keys, direction_of
from py_scripts.boa.view.marks import Marks, open_ways, route_arrows
from py_scripts.boa.view.scoreboard import figures, headline, summary
from py_scripts.boa.view.serpent import Serpent, way_of
from py_scripts.core.options import Options
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase

STEP_SECONDS = 0.13  # the glide of a step that a swipe made
OVERLAP = 1.08  # Arcade's glide outlasts its step, so that the snake never halts between two
SWIPE = 56
SIGN_HEIGHT = 30


class BoaView(GameView[Run, Move, Event]):
    game = GAME
    pages, pickers = menus.PAGES, menus.PICKERS
    first_options, self_test_options = "mode=arcade", "mode=puzzle level=25"
    replay_seconds = 0.22
    has_levels = has_restart_tool = True

    arena = onready(Arena, "Arena")
    serpent = onready(Serpent, "Serpent")
    marks = onready(Marks, "Marks")
    driver = onready(Driver, "Driver")
    keys = onready(Keys, "Keys")
    sign = onready(Label, "Sign")

    def __init__(self) -> None:
        super().__init__()
        self.director = Director(self)

    def _ready(self) -> None:
        super()._ready()
        self.gestures.swiped.connect(lambda way: self.steer(direction_of(way)))
        self.camera.reframed.connect(self._hang_sign)
        self.keys.steer, self.driver.take_step = self.steer, self._take_step
        self.keys.listen(False)

    @property
    def is_driven(self) -> bool:
        """The snake moves by itself."""
        return self.state.is_arcade and self.role is Role.PLAY

    @property
    def glide_seconds(self) -> float:
        if self.role is Role.EXHIBIT:
            return self.replay_seconds * OVERLAP
        return self.driver.pace.step_seconds * OVERLAP if self.is_driven else STEP_SECONDS

    @property
    def needs_attention(self) -> bool:
        return self.is_driven and self.state.status == "playing" and bool(self.round.line)

    def show_state(self) -> None:
        self.director.cut()
        self.driver.reset(self.round.options.number("speed"))
        self.show_level()

    def show_level(self, is_rising: bool = False) -> None:
        board = self.state.board
        self.marks.clear()
        self.confetti.fill(())
        self.arena.lay_out(board, is_rising)
        self.serpent.lay_out(board.snake, face_of(self.state))
        self.sign.text = self.state.level.name
        far_corner = Vector3(board.maze.cols - 0.35, HEIGHT, board.maze.rows - 0.35)
        self.camera.frame(Vector3(-0.65, 0, -0.65), far_corner)

    def set_area(self, area: Rect2) -> None:
        super().set_area(area.grow_individual(0, -SIGN_HEIGHT, 0, 0))

    def animate(self, events: Sequence[Event]) -> None:
        self.driver.steering.notice(events)
        self.director.show(events)
        if self.is_driven and self._is_numbered and self.state.stars:
            # An Arcade round has one record for all its levels, so each level keeps its own stars.
            stars = Record(stars=self.state.stars)
            self.storage.library.note_record(GAME.name, f"puzzle-{self.state.number}", stars)

    def steer(self, direction: Direction) -> None:
        if self.is_paused or self.state.status != "playing":
            return
        if not self.is_driven:
            self.play(direction)
        elif not self.director.is_dazed:  # a swipe too late to avoid a crash starts nothing
            self.driver.swipe(direction, self.state.board)
            self.carry_on()

    def carry_on(self) -> None:
        is_playing = self.is_live and self.state.status == "playing"
        self.keys.listen(is_playing)
        self.driver.run(is_playing and self.is_driven)
        if self.is_driven and self.driver.steering.is_waiting:
            is_ready = is_playing and not self.director.is_behind
            self.marks.point(open_ways(self.state.board) if is_ready else ())

    def set_paused(self, is_paused: bool) -> None:
        if self.is_paused and not is_paused and self.needs_attention:
            self.driver.pace.resume()
            self.marks.ring(self.state.board.snake[0])
        super().set_paused(is_paused)

    def hint(self) -> None:
        self.thinker.think(GAME.guide.advise(self.state), self._advise)

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        if move == "retry" or move == "next":
            return [move.title()]
        area, way = self.camera.area, way_of(move) * SWIPE / 2
        middle = area.end - Vector2(SWIPE, SWIPE) * 0.7
        return [[middle - Vector2(way.real, way.imag), middle + Vector2(way.real, way.imag)]]

    def stats(self) -> Sequence[Stat]:
        return figures(self.state, self.best_score, self._is_numbered)

    def caption(self) -> str:
        return headline(self.state)

    def tools(self) -> Sequence[Action]:
        way_on = self._way_on()
        if self.state.is_arcade:
            return [way_on] if way_on else []
        return self.undo_tool(), way_on or self.hint_tool()

    def verdict(self) -> Verdict | None:
        run = self.state
        undo = [] if run.is_arcade else [self.undo_tool()]
        text = summary(run, is_new_best=self.round.is_over and self.is_new_best)
        match run.status:
            case "stuck":
                cost = tr("A retry costs one life.") if run.lives > 1 else tr("No life to spare.")
                return Verdict(headline(run), cost, main=self._way_on(), others=undo)
            case "lost":
                others = [*undo, *self._continue_tools()]
                return Verdict(
                    headline(run), text, others=others, delay=1.2, again=phrase("Restart")
                )
            case "won":
                return Verdict(headline(run), text, run.stars or None, self._way_on(), delay=1.2)
        return None

    def level_cards(self, options: Options) -> Sequence[LevelCard]:
        return menus.level_cards(self._stars_of)

    def next_options(self) -> str:
        run = self.state
        has_more = self._is_numbered and not run.is_arcade and run.number < LEVEL_COUNT
        return f"mode=puzzle level={run.number + 1}" if has_more and run.status == "won" else ""

    @property
    def _is_numbered(self) -> bool:
        """The level is one of the pack's."""
        return bool(self.state.level.par) and not self.round.options.daily

    def _take_step(self) -> None:
        if step := self.driver.steering.next_step(self.state.board):
            self.play(step)
        else:
            self.carry_on()

    def _advise(self, advice: Advice) -> None:
        if advice.verdict == "unknown":
            self.say(tr("No route was found, but there may be one."))
            return
        self.marks.point(route_arrows(self.state.board, advice.route))
        self.note_hint()
        no_route = tr("No route wins from here. Undo some steps.")
        self.say(tr("Follow the arrows.") if advice.route else no_route)

    def _way_on(self) -> Action | None:
        run = self.state
        if run.status == "stuck":
            label = phrase("Retry") if run.lives > 1 else phrase("Give up")
            return Action("Retry", label, "heart", partial(self.play, "retry"))
        if run.has_next:
            return Action("Next", phrase("Next level"), "next", partial(self.play, "next"))
        if changes := self.next_options():
            go_on = partial(self.next_requested.emit, changes)
            return Action("Next", phrase("Next level"), "next", go_on)
        return None

    def _continue_tools(self) -> list[Action]:
        """A new Arcade round, from the level that this one reached."""
        options, reached = self.round.options, self.state.number
        if reached == options.number("level"):
            return []
        changes = f"mode=arcade speed={options.number('speed')} level={reached}"
        go_on = partial(self.next_requested.emit, changes)
        return [Action("Continue", phrase("Continue"), "play", go_on)]

    def _stars_of(self, level: int) -> int:
        return self.storage.library.profile.progress.record(GAME.name, f"puzzle-{level}").stars

    def _hang_sign(self) -> None:
        area, top = self.camera.area, self.camera.to_screen(Vector3(0, HEIGHT, -0.65)).y
        self.sign.position = Vector2(area.position.x, top - SIGN_HEIGHT).round()
        self.sign.size = Vector2(area.size.x, SIGN_HEIGHT)
