"""The stones in 3D. Each piece tells scenes/mahjong/stone.gdshaderinc how it looks and moves."""

from collections.abc import Iterable, Mapping
from enum import IntEnum

from godot import Node3D, export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Triple
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.moves import Matched, Shuffled
from py_scripts.mahjong.rules.puzzle_board import Mark, PuzzleBoard
from py_scripts.mahjong.rules.table import Face, Place
from py_scripts.mahjong.view.geometry import base_of, meeting_point
from py_scripts.mahjong.view.rooms import WHOLE_TOP, Room, rooms

AnyBoard = Board | PuzzleBoard

HERE = 0.0, 0.0, 0.0
MARK_CODES = {"gold": 1, "key": 2, "lock": 3, "ember": 4}
HIGH = 64  # a code's second number counts in these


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
    REFIT = 6  # its face slides into a new room
    HOP = 7


class Stones(Node3D):
    meeting_seconds = export(0.0)  # until two matched stones touch
    first_drop_seconds = export(0.0)  # from the opening, which lets the terrace rise
    layer_seconds = export(0.0)  # from one layer's drop to the next
    ripple_seconds = export(0.0)  # from one half stone to the next, in a wave

    marble = onready(Pieces, "Marble")
    halos = onready(Pieces, "Halos")
    badges = onready(Pieces, "Badges")

    def __init__(self) -> None:
        self.faces: dict[Place, Face] = {}
        self.looks: dict[Place, Look] = {}
        self.marks: dict[Place, Mark] = {}
        self.meeting: Triple = HERE  # where the last pair flew together
        self._free: set[Place] = set()
        self._rooms: dict[Place, Room] = {}
        self._pieces: dict[Place, Piece] = {}
        self._leaving: list[Piece] = []
        self._opening_locks: list[Piece] = []

    def lay_out(self, board: AnyBoard, is_dropped: bool) -> float:
        """Returns the seconds until the last stone starts to drop."""
        self._reset(board)
        delays = {
            place: self.first_drop_seconds + self.layer_seconds * place.z + self._ripple(place)
            for place in (self.faces if is_dropped else ())
        }
        for place, delay in delays.items():
            self._move(place, Motion.DROP, delay)
        self._draw_all()
        return max(delays.values(), default=0.0)

    def take_back(self, board: AnyBoard) -> None:
        before = self.faces
        self._reset(board)
        for place, face in self.faces.items():
            if place not in before:
                self._move(place, Motion.DROP)
            elif face != before[place]:
                self._move(place, Motion.FLIP, old_face=before[place])
        self._draw_all()

    def highlight(self, looks: Mapping[Place, Look]) -> None:
        """Every other stone looks just free or blocked."""
        changes = [
            (place, look)
            for place, old in self.looks.items()
            if (look := looks.get(place) or self._plain_look(place)) is not old
        ]
        for place, look in changes:
            self._move(place, Motion.REST, look=look)
        if changes:
            self._draw_all()

    def match(self, board: AnyBoard, matched: Matched) -> None:
        """Flies the pair together, and lights up what that frees."""
        self.meeting = x, y, z = meeting_point(matched.first, matched.second, self.faces)
        since = self.marble.now - self.marble.motion_seconds
        self._leaving = [piece for piece in self._leaving if piece.start > since]
        for place, side in zip(sorted(matched[:2]), (-0.5, 0.5), strict=True):
            way = _way(base_of(place), (x + side, y, z))
            self._move(place, Motion.LEAVE, way=way, look=Look.SELECTED)
            self._leaving.append(self._pieces.pop(place))
            del self.faces[place], self.looks[place]
        old_marks, old_rooms = self.marks, self._rooms
        locks = [place for place, mark in old_marks.items() if mark.kind == "lock"]
        marks = _marks_of(board)
        for place in [place for place in locks if place not in marks]:
            self._move(place, Motion.LEAVE, self.meeting_seconds, (0, 1.2, 0))
            self._opening_locks.append(self._pieces[place])
        self._free = self._free.difference(matched[:2]).union(matched.freed)
        self.marks, self._rooms = marks, rooms(self.faces)
        changed = {*matched.freed, *marks, *old_marks}
        changed.update(place for place, _ in old_rooms.items() ^ self._rooms.items())
        changed.update(place for place, look in self.looks.items() if look > Look.FREE)
        for place in changed & self.looks.keys():
            look = self.looks[place]
            old_room, plain = old_rooms.get(place, WHOLE_TOP), self._plain_look(place)
            if old_marks.get(place) != self.marks.get(place):
                self._move(place, Motion.HOP, look=plain)
            elif look is not plain or old_room != self._rooms.get(place, WHOLE_TOP):
                self._move(place, Motion.REFIT, way=(old_room.code, 0, 0), look=plain)
        self._draw_all()

    def shuffle(self, board: AnyBoard, shuffled: Shuffled) -> None:
        before, origins = self.faces, {new: old for old, new in shuffled.moved}
        self._reset(board)
        for place in self.faces:
            origin = origins.get(place, place)
            way = _way(base_of(place), base_of(origin))
            self._move(place, Motion.FLIP, self._ripple(place), way, old_face=before[origin])
        self._draw_all()

    def refuse(self, place: Place, blockers: Iterable[Place]) -> None:
        self._move(place, Motion.SHAKE)
        for blocker in blockers:
            self._move(blocker, Motion.BLUSH)
        self._draw_all()

    def wave(self, motion: Motion, delay: float) -> None:
        for place in self.faces:
            self._move(place, motion, delay + self._ripple(place))
        self._draw_all()

    def _reset(self, board: AnyBoard) -> None:
        self.faces, self._free, self.marks = board.stones, set(board.free), _marks_of(board)
        self.looks = {place: self._plain_look(place) for place in self.faces}
        self._pieces, self._leaving, self._opening_locks = {}, [], []
        self._rooms = rooms(self.faces)
        for place in self.faces:
            self._move(place, Motion.REST, LONG_AGO)

    def _plain_look(self, place: Place) -> Look:
        return Look.FREE if place in self._free else Look.BLOCKED

    def _ripple(self, place: Place) -> float:
        return self.ripple_seconds * min(place.x + place.y, 60)

    def _move(
        self,
        place: Place,
        motion: Motion,
        delay: float = 0.0,
        way: Triple = HERE,
        look: Look | None = None,
        old_face: Face = 0,
    ) -> None:
        old_look, mark, room = self.looks[place], self.marks.get(place), self._rooms.get(place)
        self.looks[place] = look = old_look if look is None else look
        code = (
            self.faces[place] + (HIGH * MARK_CODES[mark.kind] if mark else 0),
            old_face + (HIGH * mark.left if mark else 0),
            look + 8 * old_look + HIGH * motion,
            room.code if room else 0,
        )
        start = LONG_AGO if delay == LONG_AGO else self.marble.now + delay
        self._pieces[place] = Piece(base_of(place), code, start, way)

    def _draw_all(self) -> None:
        pieces = [*self._pieces.values(), *self._leaving]
        self.marble.fill(pieces)
        marked = [it for it in pieces if it.color[0] >= HIGH]
        lit = (it for it in pieces if it.color[0] < HIGH and _is_lit(int(it.color[2])))
        self.halos.fill([*marked, *lit])
        badged = [it for it in marked if it.color[0] // HIGH != MARK_CODES["gold"]]
        if badged or self._opening_locks or self.badges.shown:
            self.badges.fill([*badged, *self._opening_locks])


def _is_lit(code: int) -> bool:
    """Whether a piece's look, or the one that it is fading from, has a halo."""
    return max(code % 8, code // 8 % 8) >= Look.HINTED


def _marks_of(board: AnyBoard) -> dict[Place, Mark]:
    return board.marks if isinstance(board, PuzzleBoard) else {}


def _way(start: Triple, end: Triple) -> Triple:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]
