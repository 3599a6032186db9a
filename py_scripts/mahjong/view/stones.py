"""The stones in 3D. Each piece tells scenes/mahjong/stone.gdshaderinc how it looks and moves."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from operator import attrgetter

from godot import Node3D, Rect2, Vector4, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Triple
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.moves import Matched, Shuffled
from py_scripts.mahjong.rules.table import Face, Place
from py_scripts.mahjong.view.geometry import DEPTH, LEAN, base_of, overhangs, top_of

MEETING_SECONDS = 0.18  # until two matched stones touch
RIPPLE_SECONDS = 0.018  # from one half stone to the next, in a deal or a shuffle
HERE = 0.0, 0.0, 0.0
LAYER = attrgetter("z")


class Look(IntEnum):
    BLOCKED = 0
    FREE = 1
    HOVERED = 2
    HINTED = 3
    SELECTED = 4


class Motion(IntEnum):
    REST = 0
    DROP = 1
    LEAVE = 2
    FLIP = 3
    SHAKE = 4
    BLUSH = 5


class Stones(Node3D):
    marble = onready(Pieces, "Marble")
    shadows = onready(Pieces, "Shadows")
    points = onready(Pieces, "Points")

    def __init__(self) -> None:
        self.faces: dict[Place, Face] = {}
        self.looks: dict[Place, Look] = {}
        self.playable: set[Place] = set()
        self.is_hidden = False
        self._pieces: dict[Place, Piece] = {}
        self._leaving: list[Piece] = []
        self._overhangs: dict[Place, tuple[int, int]] = {}

    def lay_out(self, board: Board, is_dropped: bool) -> None:
        self.faces, self.playable = board.stones, set(board.free)
        self.looks = {place: self._plain_look(place) for place in self.faces}
        self._pieces, self._leaving, self._overhangs = {}, [], overhangs(self.faces)
        for place in self.faces:
            if is_dropped:
                self._move(place, Motion.DROP, RIPPLE_SECONDS * (place.y + 5 * place.z))
            else:
                self._move(place, Motion.REST, LONG_AGO)
        self.points.fill(())
        self._draw_all()

    def take_back(self, board: Board) -> None:
        before = self.faces
        self.lay_out(board, is_dropped=False)
        for place, face in self.faces.items():
            if place not in before:
                self._move(place, Motion.DROP)
            elif face != before[place]:
                self._move(place, Motion.FLIP, old_face=before[place])
        self._draw_all()

    def mark(self, marks: Mapping[Place, Look]) -> None:
        """Every other stone looks just free or blocked."""
        changes = [
            (place, look)
            for place, old in self.looks.items()
            if (look := marks.get(place) or self._plain_look(place)) is not old
        ]
        for place, look in changes:
            self._move(place, Motion.REST, look=look)
        if changes:
            self._draw_all()

    def match(self, matched: Matched) -> Triple:
        """Flies the pair together, and says where they meet."""
        left, right = sorted((matched.first, matched.second))
        (x1, _, z1), (x2, _, z2) = base_of(left), base_of(right)
        x, y, z = (x1 + x2) / 2, top_of(max(self.faces, key=LAYER))[1], (z1 + z2) / 2
        now = self.marble.now
        self._leaving = [p for p in self._leaving if p.start + self.marble.motion_seconds > now]
        for place, side in ((left, -0.5), (right, 0.5)):
            way = way_between(base_of(place), (x + side, y, z))
            self._move(place, Motion.LEAVE, way=way, look=Look.SELECTED)
            self._leaving.append(self._pieces.pop(place))
            del self.faces[place], self.looks[place]
        self.playable = self.playable - {left, right} | set(matched.freed)
        before, self._overhangs = self._overhangs, overhangs(self.faces)
        for place, _ in before.items() ^ self._overhangs.items():
            if place in self.faces:
                self._move(place, Motion.REST)
        for place in matched.freed:
            self._move(place, Motion.REST, MEETING_SECONDS / 2, look=Look.FREE)
        self._draw_all()
        self._float_points((x - LEAN / 2, y + 1, z - DEPTH / 4), matched)
        return x - LEAN / 2, y + 0.5, z

    def shuffle(self, board: Board, shuffled: Shuffled) -> None:
        before, origins = self.faces, {new: old for old, new in shuffled.moved}
        self.lay_out(board, is_dropped=False)
        for place in self.faces:
            origin = origins.get(place, place)
            way = way_between(base_of(place), base_of(origin))
            delay = RIPPLE_SECONDS * (place.x + place.y) / 2
            self._move(place, Motion.FLIP, delay, way, old_face=before[origin])
        self._draw_all()

    def refuse(self, place: Place, blockers: Sequence[Place]) -> None:
        self._move(place, Motion.SHAKE)
        for blocker in blockers:
            self._move(blocker, Motion.BLUSH)
        self._draw_all()

    def veil_around(self, area: Rect2) -> None:
        window = self.get_viewport().get_visible_rect().size.maxf(1)
        low, high = area.position / window, area.end / window
        self.marble.shader.set_shader_parameter("area", Vector4(low.x, low.y, high.x, high.y))

    def set_hidden(self, is_hidden: bool) -> None:
        if is_hidden != self.is_hidden:
            self.is_hidden = is_hidden
            self._draw_all()

    def _plain_look(self, place: Place) -> Look:
        return Look.FREE if place in self.playable else Look.BLOCKED

    def _move(
        self,
        place: Place,
        motion: Motion,
        delay: float = 0.0,
        way: Triple = HERE,
        look: Look | None = None,
        old_face: Face = 0,
    ) -> None:
        old_look, face = self.looks[place], self.faces[place]
        self.looks[place] = look = old_look if look is None else look
        right, front = self._overhangs.get(place, (0, 0))
        code = 10 * old_face + face, old_look, look, 100 * right + 10 * front + motion
        self._pieces[place] = Piece(base_of(place), code, self.marble.now + delay, way)

    def _float_points(self, at: Triple, matched: Matched) -> None:
        now = self.points.now
        rising = [p for p in self.points.shown if p.start + self.points.motion_seconds > now]
        figure = matched.points, matched.combo, 0
        self.points.fill([*rising, Piece(at, start=now + MEETING_SECONDS, data=figure)])

    def _draw_all(self) -> None:
        pieces, leaving = ({}, []) if self.is_hidden else (self._pieces, self._leaving)
        self.marble.fill([*pieces.values(), *leaving])
        # Only a stack's ends have shade, or it would add up to black.
        ends = [p for (x, y, z), p in pieces.items() if not z or (x, y, z + 1) not in pieces]
        self.shadows.fill([*ends, *leaving])


def way_between(start: Triple, end: Triple) -> Triple:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]
