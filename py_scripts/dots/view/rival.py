"""The rival across the board, who watches each line and shows what it thinks of it."""

from functools import cached_property
from typing import NamedTuple

from godot import Vector2, Vector3, export, onready

from py_scripts.app.board.cues import Skipped
from py_scripts.app.board.pieces import Piece, Pieces
from py_scripts.core.events import Ended, Moved, Opened, Undone
from py_scripts.dots.events import Gave, Ran, Reviewed, Seated
from py_scripts.dots.rules.board import Board
from py_scripts.dots.view.dial import Dial
from py_scripts.dots.view.face import face_named
from py_scripts.dots.view.garden import ground_at
from py_scripts.dots.view.layout import Layout
from py_scripts.dots.view.part import Part
from py_scripts.dots.view.places import middle_of

SPHERES, HEIGHT = 12, 2.3  # as rival.gdshader shapes them
LONG_RUN = 3  # boxes


class Reaction(NamedTuple):
    joy: float = 0  # from -1 to 1
    shock: float = 0
    cunning: float = 0
    hops: int = 0
    cry: str = ""


GREETING = Reaction(joy=0.5, hops=1)
ENDINGS = {  # by the side that won
    0: Reaction(joy=-1),
    1: Reaction(joy=1, hops=5),
    None: Reaction(joy=0.6, hops=2),
}


def to_run(ran: Ran, is_own: bool) -> Reaction:
    if is_own:
        return Reaction(joy=min(1, 0.3 + 0.17 * ran.boxes), hops=1)
    if ran.boxes < LONG_RUN:
        return Reaction(joy=-0.2 * ran.boxes)
    if ran.is_over:
        return Reaction(joy=-0.75)
    return Reaction(shock=min(1, 0.15 * ran.boxes + 0.1), cry="gasp" * (ran.boxes == LONG_RUN))


def to_gift(gave: Gave, is_own: bool) -> Reaction:
    if is_own:
        return Reaction(0.5, cunning=1) if gave.is_deal else Reaction(-min(0.7, 0.15 * gave.boxes))
    if gave.is_deal:
        return Reaction(shock=1, hops=1, cry="gasp")
    return Reaction(joy=1, hops=2, cry="glee") if gave.boxes >= LONG_RUN else Reaction(joy=0.55)


def to_standing(board: Board, player: int) -> Reaction:
    lead = board.scores[player] - board.scores[1 - player]
    return Reaction(joy=min(0.6, max(-0.55, 2 * lead / len(board.grid.boxes))))


class Rival(Part):
    mood_seconds = export(0.0)
    hop_seconds = export(0.0)
    arrival_seconds = export(0.0)
    cry_delay = export(0.0)

    figure = onready(Pieces, "Figure")

    def __init__(self) -> None:
        super().__init__()
        self.face, self.reaction = "", Reaction()
        self._due: Reaction | None = None  # to the move that is about to be shown
        self._voice = 0.0  # in semitones

    @cached_property
    def _dials(self) -> dict[str, Dial]:
        names = "mood", "gaze", "bounce", "arrival"
        return {name: Dial(self, name, [self.figure.shader]) for name in names}

    def _ready(self) -> None:
        self.figure.fill([Piece((0, 0, 0))] * SPHERES)
        self._dials["mood"].set(Vector3.ZERO)

    def place(self, layout: Layout) -> None:
        size = max(0.001, layout.rival.height / HEIGHT)
        self.position, self.scale = Vector3(*ground_at(layout.rival)), Vector3.ONE * size

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Seated():
                self._wear(event.sitters[event.far].face)
            case Opened() | Undone() if self.face:
                is_entrance = isinstance(event, Opened) and event.is_entrance
                self._dials["gaze"].set(Vector2.ZERO)
                self._dials["arrival"].sweep(self.effects.paced(self.arrival_seconds) * is_entrance)
                self._react(GREETING if is_entrance else to_standing(event.board, self.seated.far))
            case Ran():
                self._due = to_run(event, event.player == self.seated.far)
            case Gave():
                self._due = to_gift(event, event.player == self.seated.far)
            case Moved() if self.face:
                self._watch(Vector3(*middle_of(event.board.grid, event.move)))
                self._react(self._due or to_standing(event.board, self.seated.far))
            case Ended() if self.face:
                self._dials["gaze"].set(Vector2.ZERO)
                self._react(ENDINGS[self.seated.winning_side(event.status)])
            case Reviewed():
                self._react(Reaction())
            case Skipped():
                self._dials["bounce"].set(0.0)
        if isinstance(event, Opened | Moved):
            self._due = None

    def _wear(self, face: str) -> None:
        if face and face != self.face:
            worn = face_named(face)
            for name, value in worn.features.items():
                self.figure.shader.set_shader_parameter(name, value)
            self._voice = worn.voice
        self.face = face
        self._dials["arrival"].set(float(bool(face)))

    def _watch(self, place: Vector3) -> None:
        way = (place - self.position).normalized()
        self._dials["gaze"].turn(Vector2(way.x, -way.z), self.effects.paced(self.mood_seconds))

    def _react(self, reaction: Reaction) -> None:
        self.reaction = reaction
        self._dials["mood"].turn(Vector3(*reaction[:3]), self.effects.paced(self.mood_seconds))
        if reaction.hops:
            self._dials["bounce"].set(0.0)
            seconds = self.effects.paced(self.hop_seconds) * reaction.hops
            self._dials["bounce"].turn(float(reaction.hops), seconds)
        if reaction.cry:
            self.effects.sound(reaction.cry, self._voice, self.effects.paced(self.cry_delay))
