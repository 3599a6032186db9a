"""The jewels on the board, with a puzzle's gems, ice and bombs: how they land, glow and clear."""

from collections.abc import Iterator, Mapping
from math import dist

from godot import export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba
from py_scripts.core.events import Ended
from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.grid import Cell
from py_scripts.tentrix.view.grip import Grip
from py_scripts.tentrix.view.jewels import (
    AT_REST,
    FROM_NOTHING,
    Jewels,
    blocks_of,
    centre_of,
    moving,
)
from py_scripts.tentrix.view.layout import Point
from py_scripts.tentrix.view.part import Part, Pose
from py_scripts.tentrix.view.signs import Motion, Sign, sign
from py_scripts.tentrix.view.skin import faded
from py_scripts.tentrix.view.turn import Turn

LIT = 2.0  # as a block's alpha: it is about to clear
SIGN_SIZES = {Sign.GEM: 1.0, Sign.BOMB: 1.1, Sign.ICE: 1.3}  # in the order in which they are drawn


class TenTrixBoard(Part):
    entrance_delay = export(0.0, group="Seconds")
    burst_delay = export(0.0, group="Seconds")
    burst_step = export(0.0, group="Seconds")  # from one cell of a clear to the next
    bloom_delay = export(0.0, group="Seconds")  # until jewels well up in an emptied board
    bloom_life = export(0.0, group="Seconds")
    mosaic_delay = export(0.0, group="Seconds")  # until a board that is won fills up
    ring_step = export(0.0, group="Seconds")  # from one ring of cells to the next, in all three

    blocks = onready(Jewels, "Blocks")
    bursts = onready(Pieces, "Bursts")
    tokens = onready(Pieces, "Tokens")

    def __init__(self) -> None:
        super().__init__()
        self.lit: Mapping[Cell, Rgba] = {}  # the blocks that the held piece would clear
        self._blocks: dict[Cell, Piece] = {}
        self._is_won = False

    def dress(self) -> None:
        self.blocks.shader.shader = self.bursts.shader.shader = self.skin.finish
        self.blocks.shadows.shader.set_shader_parameter("glow", self.skin.glow)

    def lay_out(self, is_entrance: bool) -> None:
        wait = self.entrance_delay if is_entrance else LONG_AGO
        start, self.lit, self._is_won = self.blocks.now + wait, {}, False
        colors = {colour: self.skin.block(colour) for colour in set(self.board.colours.values())}
        self._blocks = {
            cell: Piece(centre_of(cell), colors[colour], start + self._ring(cell), FROM_NOTHING)
            for cell, colour in self.board.colours.items()
        }
        self._show_blocks()
        self.bursts.fill(())
        self.tokens.fill(self._standing_tokens(self.tokens.now + wait + self.entrance_delay))

    def follow(self, before: Grip) -> None:
        aim, clears, lit = self.grip.aim, self.grip.clears, {}
        if aim and clears and (shape := self.board.tray[aim.slot]):
            lit = dict.fromkeys(clears.blocks, faded(self.skin.block(shape.colour), LIT))
        if lit != self.lit:
            self.lit = lit
            self._show_blocks()

    def animate(self, turn: Turn) -> None:
        move, shape, cells, _ = turn.placed
        color, came_from = self.skin.block(shape.colour), self.pose_of(move.slot, shape)
        landing = blocks_of(shape, color, Pose(turn.middle), came_from, self.blocks.now)
        self._blocks.update(zip(cells, landing, strict=True))
        if turn.cleared:
            bursts = [*moving(self.bursts), *self._bursts(turn, color)]
            self.bursts.fill([*bursts, *self._bloom()] if turn.has_emptied else bursts)
        if any(turn.struck):
            self.tokens.fill([*self._standing_tokens(LONG_AGO), *self._struck_tokens(turn)])
        self.lit = {}
        self._show_blocks()

    def end(self, ended: Ended) -> None:
        """A board that is won throws off its blocks, and fills with rings of jewels."""
        self._is_won = ended.status == "won"
        if self._is_won:
            now, wait = self.bursts.now, self.mosaic_delay / 2
            leaving = (
                Piece(block.at, faded(block.color, wait + self._ring(cell)), now, AT_REST)
                for cell, block in self._blocks.items()
            )
            clearing = (block for block in moving(self.bursts) if block.data != FROM_NOTHING)
            self.bursts.fill([*clearing, *leaving])
            start = self.tokens.now + wait
            standing = self._standing_tokens(start, Motion.BREAK)
            self.tokens.fill([*standing, *filter(is_leaving, moving(self.tokens))])
            self._show_mosaic(self.blocks.now + self.mosaic_delay)

    def skip(self) -> None:
        self.bursts.fill(())
        if self._is_won:
            self.tokens.fill(())
            self._show_mosaic(LONG_AGO)

    def _show_blocks(self) -> None:
        lit = self.lit
        self.blocks.fill(
            block._replace(color=lit[cell]) if cell in lit else block
            for cell, block in self._blocks.items()
        )

    def _show_mosaic(self, start: float) -> None:
        self._blocks = dict(self._rings(start))
        self._show_blocks()

    def _bursts(self, turn: Turn, color: Rgba) -> Iterator[Piece]:
        """A wave runs outwards from the piece. Each block's wait is given as its alpha."""
        now = self.bursts.now
        for cell in turn.cleared.blocks if turn.cleared else ():
            block = self._blocks.pop(cell)
            way = block.data if cell in turn.placed.cells else AT_REST
            yield Piece(block.at, faded(color, self._wait(cell, turn.middle)), now, way)

    def _bloom(self) -> Iterator[Piece]:
        for _, block in self._rings(self.bursts.now + self.bloom_delay):
            yield block._replace(color=faded(block.color, self.bloom_life))

    def _rings(self, start: float) -> Iterator[tuple[Cell, Piece]]:
        """A jewel in every cell, in diamonds of one colour each that spread from the middle."""
        x, z = self.layout.middle
        rainbow = [self.skin.rainbow(step) for step in range(grid.SIDE + 1)]
        for cell in grid.cells(grid.EVERY_CELL ^ self.board.terrain.holes):
            at = centre_of(cell)
            color = rainbow[max(0, int(abs(at[0] - x) + abs(at[2] - z) - 0.5))]
            yield cell, Piece(at, color, start + self._ring(cell), FROM_NOTHING)

    def _standing_tokens(self, start: float, motion: Motion = Motion.APPEAR) -> list[Piece]:
        terrain = self.board.terrain
        places = {Sign.GEM: terrain.gems, Sign.BOMB: terrain.bombs, Sign.ICE: terrain.ice}
        return [
            sign(kind, middle_of(cell), size, start + self._ring(cell), motion)
            for kind, size in SIGN_SIZES.items()
            for cell in grid.cells(places[kind])
        ]

    def _struck_tokens(self, turn: Turn) -> Iterator[Piece]:
        """Gems fly to the plaque that counts them. Ice and bombs break where they are."""
        now, (x, z), (gems, ice, bombs) = self.tokens.now, self.layout.plaque, turn.struck
        yield from filter(is_leaving, moving(self.tokens))
        for kind, cells in (Sign.BOMB, bombs), (Sign.ICE, ice), (Sign.GEM, gems):
            for cell in cells:
                at, start = middle_of(cell), now + self._wait(cell, turn.middle)
                motion = Motion.FLY if kind is Sign.GEM else Motion.BREAK
                yield sign(kind, at, SIGN_SIZES[kind], start, motion, way=(x - at[0], z - at[1]))

    def _wait(self, cell: Cell, source: Point) -> float:
        return self.burst_delay + dist(middle_of(cell), source) * self.burst_step

    def _ring(self, cell: Cell) -> float:
        """How long a wave from the middle takes to reach a cell."""
        rows, cols = self.layout.size
        steps = abs(2 * cell[0] + 1 - rows) + abs(2 * cell[1] + 1 - cols)
        return steps * self.ring_step * grid.SIDE / (rows + cols)


def middle_of(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def is_leaving(token: Piece) -> bool:
    return token.data[0] >= Motion.FLY
