"""The tiles on the tray. It acts out the rules' events, and decides nothing."""

from collections.abc import Sequence
from functools import cached_property

from godot import Node3D, Vector3, onready

from py_scripts.app.board.cues import Dressed, Skipped
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import LONG_AGO, Pieces
from py_scripts.app.board.uniforms import Uniforms
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Undone
from py_scripts.merge.rules import moves
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import Event, Path
from py_scripts.merge.view import looks
from py_scripts.merge.view.badges import badged_looks, pin_badges
from py_scripts.merge.view.cues import Held, LetGo, Lit, Refused
from py_scripts.merge.view.layout import (
    WELL_TOP,
    AnyBoard,
    Layout,
    Spot,
    layout_of,
    point_at,
)
from py_scripts.merge.view.margins import Margins
from py_scripts.merge.view.pace import pace
from py_scripts.merge.view.sizes import RIPPLES, size_of
from py_scripts.merge.view.tiles import Motion, Tile, still_moving

NO_CHUTE = -100.0
ABOVE_CHUTE = 0.06  # in rows, so that no part of a waiting tile shows


class MergeBoard(Node3D):
    effects = onready(Effects, "../Effects")
    pieces = onready(Pieces, "Tiles")
    shadows = onready(Pieces, "Shadows")
    badges = onready(Pieces, "Badges")

    def __init__(self) -> None:
        self.layout = Layout(4)
        self.margins = Margins(self.layout)
        self.tiles: dict[Cell, Tile] = {}  # by the cell that the rules give each one now
        self.looks: dict[Cell, int] = {}
        self.lit: Sequence[Cell] = ()
        self._leaving: list[Tile] = []
        self._displaced: list[Cell] = []
        self._is_gloomy = False

    def _ready(self) -> None:
        pace().give_to(self.pieces.shader, self.shadows.shader)

    @cached_property
    def uniforms(self) -> Uniforms:
        return Uniforms(self, [self.pieces.shader])

    def hear(self, event: object) -> None:
        match event:
            case Lit(cells) if cells != self.lit and not self._is_gloomy:
                self.lit = cells
                self._draw_tiles()
            case Held():
                self._hold(*event)
            case LetGo() if self._displaced:
                self._put_back(self.pieces.now)
                self._draw_tiles()
            case Refused(move):
                self._stir(move.cells, Motion.WOBBLE)
            case Moved():
                self._act_out(event.board, event.events)
            case Hinted(board, advice) if move := advice.move:
                is_tap = move.action == "tap"
                self._stir(board.cluster(move.cells[0]) if is_tap else move.cells, Motion.NOD)
            case Dressed(skin):
                skin.paint_tiles(self.pieces.shader)
                skin.give(self.badges.shader, "accent", "warning")
            case Opened():
                self._open(event)
            case Undone(board, before):
                changed = [
                    it for it in board.grid.cells if board.value_at(it) != before.value_at(it)
                ]
                self._lay_out(board, dict.fromkeys(changed, 0.0))
            case Ended():
                self._end(event.status == "won" or event.is_new_best, pace().gloom_seconds)
            case Skipped():
                self.uniforms.put("ripple", 1.0)
                self.uniforms.put("gloom", float(self._is_gloomy))

    def _open(self, opened: Opened) -> None:
        self.layout = layout_of(opened.round)
        for each in (self.pieces, self.shadows):
            each.shader.set_shader_parameter("chute", NO_CHUTE if self.layout.start else WELL_TOP)
        cells, last = opened.board.grid.cells if opened.is_entrance else (), self.layout.side - 1
        delays = {(row, col): (last - row + col) * pace().stagger_seconds for row, col in cells}
        self._lay_out(opened.board, delays)

    def _lay_out(self, board: AnyBoard, delays: dict[Cell, float]) -> None:
        """The tiles that have a delay drop in after it. The others are there at once."""
        now = self.pieces.now
        self.tiles = {
            cell: Tile(value, cell, cell, Motion.ARRIVE, now + delays.get(cell, LONG_AGO))
            for cell in board.grid.cells
            if (value := board.value_at(cell))
        }
        self.margins, self._leaving, self._is_gloomy = Margins(self.layout), [], False
        self.margins.follow(board, now + (max(delays.values(), default=0.0) or LONG_AGO))
        self.uniforms.put("gloom", 0.0)
        self.uniforms.put("ripple", 1.0)
        self._show(board, pace().landing_seconds if delays else LONG_AGO)

    def _act_out(self, board: AnyBoard, events: Sequence[Event]) -> None:
        now, wait = self.pieces.now, 0.0  # tiles fall once there is room
        self._leaving = still_moving(self._leaving, self.pieces)
        self._put_back(now)
        for event in events:
            match event:
                case moves.Merged(cell=cell):
                    wait = pace().absorb_seconds
                    for joining in (cell, *(path.start for path in event.paths)):
                        self._leaving.append(self.tiles.pop(joining).sent(cell, Motion.ABSORB, now))
                    self.tiles[cell] = Tile(event.value, cell, cell, Motion.DOUBLE, now + wait)
                    self._ripple(cell, RIPPLES[size_of(events)], wait)
                case moves.Smashed(cell):
                    self._crush(cell, now, pace().blow_seconds)
                    wait = pace().blow_seconds + pace().stagger_seconds
                case moves.Crumbled(cell):
                    self._crush(cell, now, wait)
                case moves.Pocketed(cell):
                    self.margins.take(self.tiles.pop(cell), cell[1], now, wait)
                case moves.Swapped(paths):
                    self._send(paths, (Motion.HOP, Motion.SLIDE), now)
                case moves.Shuffled(paths):
                    self._send(paths, [Motion.HOP] * len(paths), now)
                case moves.Fell(paths):
                    self._drop(paths, now, wait)
                case moves.Refilled(paths):
                    self._deal(paths, now + wait)
        self._leaving += self.margins.follow(board, now + wait)
        self._show(board, wait + pace().fall_seconds)

    def _crush(self, cell: Cell, now: float, delay: float) -> None:
        self._leaving.append(self.tiles.pop(cell).sent(cell, Motion.CRUSH, now, delay))

    def _send(self, paths: Sequence[Path], motions: Sequence[Motion], now: float) -> None:
        self.tiles |= {
            path.end: self.tiles[path.start].sent(path.end, motion, now)
            for path, motion in zip(paths, motions, strict=True)
        }

    def _drop(self, paths: Sequence[Path], now: float, wait: float) -> None:
        falling = {path.end: self.tiles.pop(path.start) for path in paths}
        for end, tile in falling.items():
            is_new = tile.motion in (Motion.DOUBLE, Motion.DEAL) and tile.start >= now + wait
            self.tiles[end] = tile.sent(end, tile.motion if is_new else Motion.FALL, now, wait)

    def _deal(self, paths: Sequence[Path], start: float) -> None:
        for (row, col), end, value in paths:
            if self.layout.start:
                queued = self.layout.in_queue(col, -1 - row)
                self.tiles[end] = Tile(value, queued, end, Motion.DEAL, start)
            else:
                self.tiles[end] = Tile(value, (row - ABOVE_CHUTE, col), end, Motion.FALL, start)

    def _stir(self, cells: Sequence[Cell], motion: Motion) -> None:
        """A wobble or a nod, one tile after another. A tile that is on its way goes on."""
        now = self.pieces.now
        for order, cell in enumerate(cells):
            if (tile := self.tiles.get(cell)) and tile.spot(now) == cell:
                self.tiles[cell] = tile.sent(cell, motion, now, order * pace().stagger_seconds)
        self._draw_tiles()

    def _hold(self, cell: Cell, spot: Spot, giving_way: Cell | None) -> None:
        """A dragged tile. The neighbour that it would swap with goes the other way."""
        self._put_back(self.pieces.now)
        self.tiles[cell] = Tile(self.tiles[cell].value, spot, spot, Motion.HELD)
        self._displaced = [cell]
        if giving_way:
            aside = giving_way[0] + cell[0] - spot[0], giving_way[1] + cell[1] - spot[1]
            self.tiles[giving_way] = Tile(self.tiles[giving_way].value, aside, aside)
            self._displaced.append(giving_way)
        self._draw_tiles()

    def _put_back(self, now: float) -> None:
        for cell, motion in zip(self._displaced, (Motion.HOP, Motion.SLIDE), strict=False):
            self.tiles[cell] = self.tiles[cell].sent(cell, motion, now)
        self._displaced = []

    def _ripple(self, spot: Spot, strength: float, delay: float) -> None:
        x, _, z = point_at(spot)
        self.pieces.shader.set_shader_parameter("ripple_from", Vector3(x, z, strength))
        self.uniforms.put("ripple", 0.0)
        self.uniforms.fade("ripple", 1.0, self.effects.paced(pace().ripple_seconds), delay)

    def _end(self, is_glad: bool, seconds: float) -> None:
        """The tiles leap for a win or a new best. Else all but the highest slump."""
        self._is_gloomy, delay = not is_glad, pace().landing_seconds
        if is_glad:
            self.looks = {cell: looks.delighted(look) for cell, look in self.looks.items()}
            self._ripple(self.layout.middle, RIPPLES[-1], delay)
        else:
            by_value = sorted(self.tiles, key=lambda cell: self.tiles[cell].value)
            self.lit = [] if self.layout.start else by_value[-1:]
            self.uniforms.fade("gloom", 1.0, self.effects.paced(seconds), delay)
        if is_glad or not self.layout.start:
            self.badges.fill(())
        self._draw_tiles()

    def _show(self, board: AnyBoard, landing: float) -> None:
        self.lit, self._displaced = (), []
        self.looks = {cell: looks.look_of(board, cell) for cell in self.tiles}
        targets = [tile for key, tile in self.margins.tiles.items() if key[0] == "target"]
        wanted = badged_looks(board, self.layout)
        marked = [self.tiles[cell] for cell, look in self.looks.items() if look in wanted]
        pin_badges(self.badges, board, marked + targets, landing)
        if isinstance(board, Board) and board.status == "stuck":
            self.looks = {
                cell: looks.WORRIED + (it & looks.DULL) for cell, it in self.looks.items()
            }
        self._draw_tiles()

    def _draw_tiles(self) -> None:
        shown = self.margins.pieces()
        for cell, tile in self.tiles.items():
            look = self.looks[cell]
            shown.append(
                tile.piece(looks.delighted(look) + looks.LIT if cell in self.lit else look)
            )
        for tile in self._leaving:
            shown.append(tile.piece(looks.THRILLED if tile.motion is Motion.ABSORB else looks.SAD))
        self.pieces.fill(shown)
        self.shadows.fill_like(self.pieces)
