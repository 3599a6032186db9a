"""What touches mean on the table: choosing two stones, panning and zooming."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Vector2, Vector3

from py_scripts.app.board.input import BoardInput, Stroke
from py_scripts.app.words import tr
from py_scripts.core.channel import Channel
from py_scripts.core.events import Hinted, Moved, Opened, Undone
from py_scripts.core.text import phrase
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.faces import are_alike, suit_of
from py_scripts.mahjong.rules.moves import Match, Move, Shuffle
from py_scripts.mahjong.rules.table import Face, Place
from py_scripts.mahjong.view import geometry
from py_scripts.mahjong.view.stones import AnyBoard, Look

OBSTACLES = {
    "covered": phrase("Another stone lies on it."),
    "hemmed in": phrase("Both of its sides are blocked."),
    "locked": phrase("Take every key first."),
}


class Refusal(NamedTuple):
    place: Place
    blockers: Sequence[Place]


class TableInput(BoardInput[AnyBoard, Move]):
    def __init__(self) -> None:
        super().__init__()
        self.highlights: Channel[dict[Place, Look]] = Channel()
        self.refusals: Channel[Refusal] = Channel()
        self.selected: Place | None = None
        self.hinted: tuple[Place, ...] = ()
        self._hovered: Place | None = None
        self._faces: dict[Place, Face] = {}
        self._free: list[Place] = []
        self._bare_taps = 0  # in a row; counted because a quick match also ends on bare table

    def _ready(self) -> None:
        super()._ready()
        self.gestures.tapped.connect(self._tap)
        self.gestures.hovered.connect(lambda at: self._hover(self._stone_at(at)))
        self.gestures.mouse_exited.connect(lambda: self._hover(None))
        self.gestures.double_tapped.connect(self._fit)
        self.gestures.panned.connect(self.camera.pan_by)
        self.gestures.pinched.connect(self.camera.zoom_by)
        self.cursor.moved.connect(self._bring_into_view)

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Opened | Moved | Undone):
            self._faces, self._free = self.board.stones, self.board.free
            self.selected, self.hinted, self._hovered = None, (), None
            self._highlight()
        elif isinstance(event, Hinted) and isinstance(match := event.advice.move, Match):
            self.selected, self.hinted = None, (match.first, match.second)
            if not all(self.camera.area.has_point(self.pixel_of(it)) for it in self.hinted):
                self.camera.fit()
            self._highlight()

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        if isinstance(move, Match):
            return [[self.pixel_of(place)] for place in (move.first, move.second)]
        return ["Shuffle" if isinstance(move, Shuffle) else "Hint"]

    def places(self) -> Sequence[Vector3]:
        return [Vector3(*geometry.top_of(place)) for place in self._free]

    def step_back(self) -> bool:
        selected, self.selected = self.selected, None
        self._highlight()
        return selected is not None

    def pixel_of(self, place: Place) -> Vector2:
        return self.camera.to_screen(Vector3(*geometry.top_of(place)))

    def _stone_at(self, pixel: Vector2) -> Place | None:
        if self.camera.zoom > 1 and not self.camera.area.has_point(pixel):
            return None  # stones there are veiled, and a finger has just missed a button
        point, back = self.camera.to_board(pixel), self.camera.basis.z
        return geometry.pick(point.x, point.z, back.z / back.y, self._faces, self._free)

    def _tap(self, at: Vector2) -> None:
        place = self._stone_at(at)
        self._bare_taps = 0 if place else self._bare_taps + 1
        if place is None or not self.is_waiting:
            return
        if obstacle := self.board.obstacle(place):
            self.effects.sound("invalid")
            self.refusals.send(Refusal(place, self.board.blockers(place)))
            self.remarks.send(tr(OBSTACLES[obstacle]))
            return
        self.effects.sound("select")
        self.effects.vibrate(10)
        first = self.selected
        if first and first != place and are_alike(self._faces[first], self._faces[place]):
            self.moves.send(self.board.match_of((self._index(first), self._index(place))))
        else:
            self.selected = None if place == first else place
            self._highlight()
            self.remarks.send(self._count_of_twins())

    def _index(self, place: Place) -> int:
        return self.board.table.stone_at[place]

    def _count_of_twins(self) -> str:
        """A large table in suits hides stones, so say whether the chosen one leaves a choice."""
        if not (self.selected and isinstance(self.board, Board)):
            return ""
        face = self._faces[self.selected]
        alike = list(self._faces.values()).count(face)
        return tr("Stones like this one: {count}", count=alike) if suit_of(face) else ""

    def _hover(self, place: Place | None) -> None:
        self._hovered = place if place in self._free else None
        self._highlight()

    def _highlight(self) -> None:
        looks = {self._hovered: Look.HOVERED} if self._hovered else {}
        looks |= dict.fromkeys(self.hinted, Look.HINTED)
        self.highlights.send(looks | {self.selected: Look.SELECTED} if self.selected else looks)

    def _bring_into_view(self, pixel: Vector2) -> None:
        inner = self.camera.area.grow(-self.camera.pixels_per_unit * geometry.DEPTH / 2)
        self.camera.pan_by(pixel.clamp(inner.position, inner.end) - pixel)

    def _fit(self, _at: Vector2) -> None:
        if self._bare_taps > 1:
            self.camera.fit()
