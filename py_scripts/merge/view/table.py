"""The board in 3D: its tiles, the rings round them, and what flies above them."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from godot import MeshInstance3D, Node3D, ShaderMaterial, Vector3, onready

from py_scripts.app.board.pieces import Piece, Pieces, Rgba, rgba
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import (
    Event,
    Fell,
    Merged,
    Path,
    Refilled,
    Shuffled,
    Smashed,
    Swapped,
)
from py_scripts.merge.view.labels import NAMED, packed, short
from py_scripts.merge.view.palette import PAINTS, paint_of
from py_scripts.merge.view.tiles import (
    ABSORB_SECONDS,
    MIDDLE_HEIGHT,
    Motion,
    Spot,
    Tile,
    middle_of,
    point_at,
)

Moving = TypeVar("Moving", Tile, Piece)

RIM, SLAB = 0.12, 0.1
BLOW_SECONDS = 0.14  # until the hammer lands
STEEL, WOOD, GOLD = rgba("#dfe6ff"), rgba("#ffa63d"), rgba("#ffc94a")
GLOOM = {"stuck": 0.25, "lost": 0.5}


class MergeTable(Node3D):
    tray = onready(MeshInstance3D, "Tray")
    pieces = onready(Pieces, "Tiles")
    rings = onready(Pieces, "Rings")
    points = onready(Pieces, "Points")
    mallet = onready(Pieces, "Mallet")

    def __init__(self) -> None:
        self.side = 4
        self.tiles: dict[Cell, Tile] = {}  # by the cell that the rules give each one now
        self.lit: Collection[Cell] = ()
        self.marks: dict[Cell, Piece] = {}
        self._leaving: list[Tile] = []
        self._waves: list[Piece] = []
        self._displaced: list[Cell] = []

    def _ready(self) -> None:
        for name, colors in zip(
            ("tops", "bottoms", "inks"), zip(*PAINTS, strict=True), strict=True
        ):
            self.pieces.shader.set_shader_parameter(name, [Vector3(*c[:3]) for c in colors])

    @property
    def bounds(self) -> tuple[Vector3, Vector3]:
        near, far = -0.5 - RIM, self.side - 0.5 + RIM
        return middle_of((near, near)), middle_of((far + SLAB, far))

    def lay_out(self, board: Board) -> None:
        self.side = board.grid.size
        middle = (self.side - 1) / 2
        self.tray.position = Vector3(*point_at((middle, middle))) - Vector3(0, 0, MIDDLE_HEIGHT)
        if isinstance(material := self.tray.material_override, ShaderMaterial):
            material.set_shader_parameter("side", self.side)
        self.tiles = {cell: Tile(board.value_at(cell), cell, cell) for cell in board.grid.cells}
        self._leaving, self._waves = [], []
        self.points.fill(())
        self.mallet.fill(())
        self._show_afresh(board)

    def act_out(self, board: Board, events: Sequence[Event]) -> None:
        now = self.pieces.now
        self._leaving = still_moving(self._leaving, self.pieces)
        self._put_back(now)
        wait = 0.0  # tiles fall once there is room
        for event in events:
            match event:
                case Merged():
                    self._merge(event, now)
                    wait = ABSORB_SECONDS
                case Smashed():
                    self._smash(event, now)
                    wait = BLOW_SECONDS + 0.07
                case Swapped(paths):
                    self._send(paths, (Motion.HOP, Motion.SLIDE), now)
                case Shuffled(paths):
                    self._send(paths, [Motion.HOP] * len(paths), now)
                case Fell(paths):
                    self._drop(paths, now, wait)
                case Refilled(paths):
                    for start, end, value in paths:
                        self.tiles[end] = Tile(value, start, end, Motion.FALL, now + wait)
        self._show_afresh(board)

    def light(self, cells: Collection[Cell]) -> None:
        if cells != self.lit:
            self.lit = cells
            self._show_tiles()

    def mark(self, colors: Mapping[Cell, Rgba]) -> None:
        now = self.rings.now
        self.marks = {
            cell: Piece(point_at(cell, MIDDLE_HEIGHT), color, now) for cell, color in colors.items()
        }
        self._waves = still_moving(self._waves, self.rings)
        self.rings.fill([*self.marks.values(), *self._waves])

    def stir(self, cells: Sequence[Cell], motion: Motion) -> None:
        """A wobble or a nod, one tile after another. A tile that is on its way goes on."""
        now = self.pieces.now
        for order, cell in enumerate(cells):
            if (tile := self.tiles[cell]).spot(now) == cell:
                self.tiles[cell] = tile.sent(cell, motion, now, 0.03 * order)
        self._show_tiles()

    def hold(self, cell: Cell, spot: Spot, giving_way: Cell | None) -> None:
        """A dragged tile. The neighbour that it would swap with goes the other way."""
        self._put_back(self.pieces.now)
        self.tiles[cell] = Tile(self.tiles[cell].value, spot, spot, Motion.HELD)
        self._displaced = [cell]
        if giving_way:
            aside = giving_way[0] + cell[0] - spot[0], giving_way[1] + cell[1] - spot[1]
            self.tiles[giving_way] = Tile(self.tiles[giving_way].value, aside, aside)
            self._displaced.append(giving_way)
        self._show_tiles()

    def let_go(self) -> None:
        if self._displaced:
            self._put_back(self.pieces.now)
            self._show_tiles()

    def _put_back(self, now: float) -> None:
        for cell, motion in zip(self._displaced, (Motion.HOP, Motion.SLIDE), strict=False):
            self.tiles[cell] = self.tiles[cell].sent(cell, motion, now)
        self._displaced = []

    def _merge(self, merged: Merged, now: float) -> None:
        cell = merged.cell
        for joining in (cell, *(path.start for path in merged.paths)):
            self._leaving.append(self.tiles.pop(joining).sent(cell, Motion.ABSORB, now))
        self.tiles[cell] = Tile(merged.value, cell, cell, Motion.DOUBLE, now + ABSORB_SECONDS)
        self._spread_wave(cell, paint_of(merged.value).top, ABSORB_SECONDS)
        if merged.points < NAMED:
            label, start = packed(f"+{short(merged.points)}"), self.points.now + ABSORB_SECONDS
            floating = still_moving(self.points.shown, self.points)
            self.points.fill([*floating, Piece(point_at(cell, MIDDLE_HEIGHT), label, start)])

    def _smash(self, smashed: Smashed, now: float) -> None:
        cell = smashed.cell
        self._leaving.append(self.tiles.pop(cell).sent(cell, Motion.CRUSH, now, BLOW_SECONDS))
        self._spread_wave(cell, STEEL, BLOW_SECONDS)
        at, start = point_at(cell, MIDDLE_HEIGHT), self.mallet.now
        hand = 1 if cell[1] < self.side / 2 else -1
        head, handle = Piece(at, STEEL, start, (1, hand, 0)), Piece(at, WOOD, start, (0, hand, 0))
        self.mallet.fill((head, handle))

    def _send(self, paths: Sequence[Path], motions: Sequence[Motion], now: float) -> None:
        self.tiles |= {
            path.end: self.tiles[path.start].sent(path.end, motion, now)
            for path, motion in zip(paths, motions, strict=True)
        }

    def _drop(self, paths: Sequence[Path], now: float, wait: float) -> None:
        falling = {path.end: self.tiles.pop(path.start) for path in paths}
        for end, tile in falling.items():
            is_new = tile.motion is Motion.DOUBLE and tile.start >= now + wait
            self.tiles[end] = tile.sent(end, Motion.DOUBLE if is_new else Motion.FALL, now, wait)

    def _spread_wave(self, cell: Cell, color: Rgba, delay: float) -> None:
        start = self.rings.now + delay
        self._waves.append(Piece(point_at(cell, MIDDLE_HEIGHT), color, start, (1, 0, 0)))

    def _show_afresh(self, board: Board) -> None:
        self.lit, self._displaced = (), []
        self.pieces.shader.set_shader_parameter("gloom", GLOOM.get(board.status, 0.0))
        self.mark({})
        self._show_tiles()

    def _show_tiles(self) -> None:
        staying = [tile.piece(cell in self.lit) for cell, tile in self.tiles.items()]
        self.pieces.fill([*staying, *(tile.piece() for tile in self._leaving)])


def still_moving(things: Sequence[Moving], among: Pieces) -> list[Moving]:
    ended = among.now - among.motion_seconds
    return [thing for thing in things if thing.start > ended]
