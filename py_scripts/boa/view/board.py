"""The maze, the snake and the food, kept in step with what the timeline shows."""

from math import sin

from godot import Node3D, Tween, Vector2, Vector3, export, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Dressed, Resized, Skipped
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import Triple
from py_scripts.app.board.uniforms import Uniforms, materials_of
from py_scripts.boa.rules import events as rules
from py_scripts.boa.rules.board import DIRECTIONS, Board, Cell, Maze
from py_scripts.boa.rules.chain import LONGEST_CHAIN
from py_scripts.boa.rules.run import Run
from py_scripts.boa.view.face import meals_in_reach
from py_scripts.boa.view.marks import Marks
from py_scripts.boa.view.masonry import RIM_WIDTH
from py_scripts.boa.view.props import Motion, Props
from py_scripts.boa.view.scenery import Scenery
from py_scripts.boa.view.serpent import Serpent
from py_scripts.boa.view.spots import point_of, spot_of
from py_scripts.boa.view.timeline import Beat
from py_scripts.core.events import Ended, Opened, Undone

BORDER = Vector3(0.5 + RIM_WIDTH, 0, 0.5 + RIM_WIDTH)
NO_WAVE = -9.0
TOP, CROWN_TOP = 0.7, 2.7  # the heights that the camera shows over the back row


class BoaBoard(Node3D):
    most_stretch = export(1.33)  # rows may be this much deeper than wide, to fill a tall screen
    props_delay = export(0.35)  # in the entrance
    light_seconds = export(1.2)  # for the ripple of a win, or the gloom of a loss

    camera = onready(BoardCamera, "../Camera")
    effects = onready(Effects, "../Effects")
    marks = onready(Marks, "../Marks")
    scenery = onready(Scenery, "Scenery")
    props = onready(Props, "Props")
    serpent = onready(Serpent, "Serpent")

    def __init__(self) -> None:
        self.pitch = 1.0  # a row's depth
        self.light: Uniforms
        self._all: Uniforms
        self._maze: Maze | None = None
        self._top = TOP
        self._rising: Tween | None = None

    def _ready(self) -> None:
        scenery, snake = self.scenery, self.serpent
        lit = scenery.floor, scenery.ground, scenery.blocks, scenery.rim, self.props
        others = self.props.shadows, self.marks, snake.body, snake.shadow, snake.head, snake.halo
        self.light = Uniforms(self, materials_of(lit))
        self._all = Uniforms(self, materials_of([*lit, *others]))

    def point_over(self, cell: Cell) -> Triple:
        x, y, z = point_of(cell, 0.8)
        return x, y, z * self.pitch

    def hear(self, event: object) -> None:
        match event:
            case Dressed(skin):
                self._all.set(**skin.uniforms())
            case Resized() if self._maze:
                self._frame()
            case Opened():
                self._lay_out(event.board, event.is_entrance)
            case Undone():
                self._lay_out(event.board)
            case Beat():
                for each in event.events:
                    self._show(each, event)
                self._show_chain(event.run)
            case Ended():
                self._end(event)
            case Skipped():
                self.light.finish()
                self.serpent.uniforms.finish()

    def _lay_out(self, run: Run, is_entrance: bool = False) -> None:
        board = run.board
        if board.maze is not self._maze:
            self._maze = board.maze
            self.light.set(**self.scenery.build(board, is_entrance))
            self._frame()
        if self._rising:
            self._rising.kill()
            self._rising = None
            self._show_up_to(TOP)
        self.light.set(gloom=0.0, wave=NO_WAVE, lantern=lantern_at(board.snake[0]))
        self.light.play("arrival", (1.0, self._motion(self.props_delay * is_entrance)), start=0.0)
        self.props.lay_out(board, self.props_delay if is_entrance else None)
        self.serpent.lay_out(board)
        self._show_chain(run)
        if is_entrance:
            self.serpent.arrive()
        if run.status in ("stuck", "lost"):
            self.serpent.daze()

    def _show(self, event: rules.Event, beat: Beat) -> None:
        board, serpent = beat.run.board, self.serpent
        match event:
            case rules.Moved(direction, _, after):
                serpent.glide(after, direction, beat.seconds)
                serpent.look(board._replace(snake=after))
                self.light.play("lantern", (lantern_at(after[0]), beat.seconds))
                self.props.follow(board, beat.contact)
                self.props.stir(meals_in_reach(board), Motion.TREMBLE)
            case rules.Ate() | rules.Bit():
                serpent.swallow()
            case rules.Reversed():
                serpent.lay_out(board)
                serpent.pop_up()
                self.light.set(lantern=lantern_at(board.snake[0]))
            case rules.Bumped():
                serpent.knock(event.direction)
                self.props.stir(causes_of(event, board), Motion.WOBBLE)
            case rules.Hurt():
                if way := DIRECTIONS.get(event.cell - serpent.snake[0]):
                    serpent.knock(way)
                serpent.daze()
            case rules.Restarted() | rules.Began():
                self._lay_out(beat.run, is_entrance=True)
            case rules.Trapped():
                serpent.daze()
            case rules.Won():
                serpent.dance()
                self._ripple()

    def _end(self, ending: Ended) -> None:
        if is_triumph(ending):
            self.serpent.gild()
            self._make_room_for_crown(ending.board.board.snake[0])
            self._ripple()
        elif ending.status == "lost":
            self.serpent.fade()
            self.light.play("gloom", (1.0, self._motion(self.light_seconds)))

    def _make_room_for_crown(self, head: Cell) -> None:
        if spot_of(head).imag < self.scenery.low.z + 0.5:
            self._rising = tween = self.create_tween().set_trans(Tween.TRANS_SINE)
            tween.tween_method(self._show_up_to, self._top, CROWN_TOP, self._motion(0.5))

    def _ripple(self) -> None:
        far = self.scenery.low.distance_to(self.scenery.high) + 4
        self.light.play("wave", (far, self._motion(self.light_seconds)), (NO_WAVE, 0), start=-1.0)

    def _show_chain(self, run: Run) -> None:
        links, steps_left = run.chain if run.chain and run.status == "playing" else (0, 0)
        self._all.set(heat=max(0, links - 1) / (LONGEST_CHAIN - 1), steps_left=float(steps_left))

    def _frame(self) -> None:
        low, high = self.scenery.low - BORDER, self.scenery.high + BORDER
        area, tilt = self.camera.area.size, abs(sin(self.camera.rotation.x))
        to_fill = (area.y / max(1, area.x) * (high.x - low.x) - 0.7) / (high.z - low.z)
        self.pitch = min(max(1.0, to_fill), self.most_stretch) / tilt
        self._all.set(pitch=self.pitch)
        self._show_up_to(self._top)

    def _show_up_to(self, top: float) -> None:
        self._top = top
        low, high = self.scenery.low - BORDER, self.scenery.high + BORDER
        self.camera.frame(
            Vector3(low.x, -0.5, low.z * self.pitch), Vector3(high.x, top, high.z * self.pitch)
        )

    def _motion(self, seconds: float) -> float:
        return 0.0 if self.effects.is_calm else seconds


def is_triumph(ending: Ended) -> bool:
    """It earns the crown."""
    return ending.is_new_best or (ending.stars == 3 and not ending.board.number)


def lantern_at(cell: Cell) -> Vector2:
    spot = spot_of(cell)
    return Vector2(spot.real, spot.imag)


def causes_of(bump: rules.Bumped, board: Board) -> list[Cell]:
    """What stopped the snake, and what would open it."""
    maze = board.maze
    openers = {"gate": maze.keys, "frog": maze.rabbits, "door": maze.plates}
    return [board.snake[0], board.ahead(bump.direction), *openers.get(bump.obstacle, ())]
