"""The sound and sparkle of each move: rings, points, the hammer, confetti and triumphs."""

from collections.abc import Sequence

from godot import Node3D, onready

from py_scripts.app.board.cues import Dressed, Skipped
from py_scripts.app.board.effects import BY_SIZE, Effects
from py_scripts.app.board.pieces import Piece, Pieces, Rgba, rgba
from py_scripts.core.events import Ended, Hinted, Moved, Opened, PassedBest, Undone
from py_scripts.merge.rules import moves
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import Event
from py_scripts.merge.rules.puzzle import ROCK
from py_scripts.merge.view import sizes
from py_scripts.merge.view.cues import Picked, Refused
from py_scripts.merge.view.labels import NAMED, packed, short
from py_scripts.merge.view.layout import MIDDLE_HEIGHT, AnyBoard, Layout, Spot, layout_of, point_at
from py_scripts.merge.view.looks import THRILLED
from py_scripts.merge.view.pace import pace
from py_scripts.merge.view.skin import MergeSkin
from py_scripts.merge.view.tiles import Motion, Tile, still_moving

VIBRATION_MS, TRIUMPH_VIBRATION_MS = 50, 200
HELD_UP, GREAT = (1.8, 0.55), (2.7, 1.0)  # a tile's scale, and how grand its sunburst is
# The pop climbs the music's scale as far as 8192, and then by ever smaller steps.
SEMITONES = (-7, -5, -3, 0, 2, 5, 7, 9, 12, 14, 17, 19)


class MergeEffects(Node3D):
    effects = onready(Effects, "../Effects")
    rings = onready(Pieces, "Rings")
    points = onready(Pieces, "Points")
    mallet = onready(Pieces, "Mallet")
    rays = onready(Pieces, "Rays")
    hero = onready(Pieces, "Hero")

    def __init__(self) -> None:
        self.skin: MergeSkin
        self.layout = Layout(4)
        self.marks: dict[Cell, Piece] = {}
        self._waves: list[Piece] = []

    def _ready(self) -> None:
        pace().give_to(self.mallet.shader, self.rays.shader, self.hero.shader)

    def hear(self, event: object) -> None:
        match event:
            case Moved():
                self._accompany_move(event)
            case Refused():
                self.effects.sound("invalid")
            case Picked(None):
                self._mark(())
            case Picked(cell) if cell and cell not in self.marks:  # a hint's pair stays
                self._mark([cell])
            case Hinted(advice=advice):
                self._mark(advice.move.cells if advice.move else ())
            case PassedBest():
                self._cheer("burst")
            case Ended():
                self._end(event)
            case Dressed(skin):
                self.skin = skin
                self.skin.paint_tiles(self.hero.shader)
            case Opened():
                self.layout = layout_of(event.round)
                self._clear()
            case Undone() | Skipped():
                self._clear()

    def _accompany_move(self, moved: Moved) -> None:
        for pieces in (self.rays, self.hero):  # a player who plays on needs to see the board
            if pieces.shown:
                pieces.fill(())
        for event in moved.events:
            self._accompany(event, moved)
        self._mark(())
        if isinstance(moved.board, Board) and moved.board.status == "stuck":
            self.effects.sound("notice")

    def _accompany(self, event: Event, moved: Moved) -> None:
        effects, soon = self.effects, pace().absorb_seconds
        match event:
            case moves.Merged():
                self._merge(event, sizes.size_of(moved.events), moved.board)
            case moves.Smashed(cell, value):
                self._smash(cell, value)
            case moves.Swapped():
                effects.sound("swap")
            case moves.Shuffled():
                effects.sound("shuffle")
            case moves.Earned():
                effects.sound("charge")
            case moves.FloorRose():
                effects.sound("rise", delay=soon)
                self._spread(self.layout.middle, rgba(self.skin.accent), sizes.WAVES[-1], soon)
            case moves.Crumbled(cell):
                effects.sound("crumble")
                self._burst("pop", cell, self.skin.colors_of(ROCK), soon)
            case moves.Thawed(cell):
                effects.sound("thaw")
                self._burst("pop", cell, self.skin.colors_of(4), 0)
            case moves.Pocketed((_, col), value):
                effects.sound("charge", delay=pace().landing_seconds)
                pocket = self.layout.in_pocket(col)
                self._burst("burst", pocket, self.skin.colors_of(value), pace().landing_seconds)

    def _merge(self, merged: moves.Merged, size: int, board: AnyBoard) -> None:
        cell, colors, soon = merged.cell, self.skin.colors_of(merged.value), pace().absorb_seconds
        self.effects.sound("merge", semitones_of(merged.value))
        self.effects.vibrate(TRIUMPH_VIBRATION_MS if size == sizes.TRIUMPH else VIBRATION_MS)
        self._spread(cell, colors[0], sizes.WAVES[size], soon)
        if size == sizes.TRIUMPH:
            self._hold_up(board, merged.value, soon)
            self._burst("blast", cell, colors, soon)
            self._cheer("fireworks", "triumph")
            return
        if size:
            self._burst(BY_SIZE[size - 1], cell, colors, soon)
        if size == sizes.BLAST and merged.value > sizes.GREAT_TILE:
            self.effects.sound("fanfare")
        is_scored = not self.layout.goals or "score" in self.layout.goals
        if is_scored and merged.points < NAMED:
            label, start = packed(f"+{short(merged.points)}"), self.points.now + soon
            # Older points go, since the new tile may be under them.
            self.points.fill([Piece(point_at(cell, MIDDLE_HEIGHT), label, start)])

    def _smash(self, cell: Cell, value: int) -> None:
        self.effects.sound("hammer")
        self.effects.vibrate(VIBRATION_MS)
        self._burst("burst", cell, self.skin.colors_of(value), pace().blow_seconds)
        at, hand = point_at(cell, MIDDLE_HEIGHT), 1 if cell[1] < self.layout.side / 2 else -1
        self.mallet.fill(Piece(at, start=self.mallet.now, data=(it, hand, 0)) for it in (1, 0))

    def _end(self, ended: Ended) -> None:
        if ended.status != "won" and not ended.is_new_best:
            self.effects.sound("over", delay=pace().landing_seconds)
        elif not self.hero.shown:
            if "pockets" not in self.layout.goals and (best := max(ended.board.tiles)) > ROCK:
                self._hold_up(ended.board, best, pace().landing_seconds)
            self._cheer("fireworks")

    def _hold_up(self, board: AnyBoard, value: int, delay: float) -> None:
        """Shows a tile large over the board, in a sunburst."""
        middle = self.layout.middle
        cell = board.grid.cells[board.tiles.index(value)] if value in board.tiles else middle
        below_middle = middle[0] + 0.2, middle[1]  # a tile is placed by its foot
        scale, grandeur = GREAT if value >= sizes.GREAT_TILE else HELD_UP
        tile = Tile(value, cell, below_middle, Motion.HERO, self.hero.now + delay, scale)
        self.hero.fill([tile.piece(THRILLED)])
        at, light = point_at(middle, MIDDLE_HEIGHT), rgba(self.skin.accent)
        self.rays.fill([Piece(at, light, self.rays.now + delay, (grandeur, 0, 0))])

    def _cheer(self, burst: str, sound: str = "fanfare") -> None:
        last = self.layout.side - 1
        spots = (0, 0), (last, last), (0, last), (last, 0), (0, last / 2)
        places = [point_at((row + 1, col), 1.8) for row, col in spots]  # in front of a sunburst
        colors = [rgba(color) for color in self.skin.tops[:7]]
        self.effects.sound(sound)
        self.effects.burst(burst, places, colors, pace().landing_seconds)

    def _burst(self, name: str, spot: Spot, colors: Sequence[Rgba], delay: float) -> None:
        self.effects.burst(name, [point_at(spot, 2 * MIDDLE_HEIGHT)], colors, delay)

    def _spread(self, spot: Spot, color: Rgba, reach: float, delay: float) -> None:
        start = self.rings.now + delay
        self._waves.append(Piece(point_at(spot, MIDDLE_HEIGHT), color, start, (reach, 0, 0)))

    def _mark(self, cells: Sequence[Cell]) -> None:
        now, color = self.rings.now, rgba(self.skin.accent)
        self.marks = {cell: Piece(point_at(cell, MIDDLE_HEIGHT), color, now) for cell in cells}
        self._waves = still_moving(self._waves, self.rings)
        self.rings.fill([*self.marks.values(), *self._waves])

    def _clear(self) -> None:
        self._waves = []
        self._mark(())
        for pieces in (self.points, self.mallet, self.rays, self.hero):
            pieces.fill(())


def semitones_of(value: int) -> float:
    step = value.bit_length() - 3
    beyond = max(0, step - len(SEMITONES) + 1)
    return SEMITONES[step - beyond] + 5 * beyond / (beyond + 4)
